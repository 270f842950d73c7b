import numpy as np
from myst_nb import glue

from supervisionato import esempi, figure, laboratori
from supervisionato.italiano import breve, numeri, numero, percento

totale, scarto = esempi.somma_di_dadi(1000)
glue("dadi_totale", numero(totale))
glue("dadi_scarto", numero(scarto))
