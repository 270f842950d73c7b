import numpy as np
from myst_nb import glue
from numpy.polynomial import Polynomial

from supervisionato import esempi, figure, laboratori
from supervisionato.italiano import breve, numeri, numero, percento

metri, prezzi = esempi.undici_vendite()
glue("undicesima", numero(1000 * prezzi[10]))
for nome, grado in (("retta", 1), ("curva", 9)):
    stima = Polynomial.fit(metri[:10], prezzi[:10], grado)(metri[10])
    glue(nome, numero(1000 * round(stima)))
glue("fortunato", percento(esempi.almeno_un_fortunato(1000, 10)))
