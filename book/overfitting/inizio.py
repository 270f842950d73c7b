import numpy as np
from myst_nb import glue

from supervisionato import esempi, figure, laboratori
from supervisionato.italiano import numero, percento

addestramento, test = esempi.errori_per_grado()
for grado in (1, 2, 14):
    glue(f"addestramento_{grado}", numero(1000 * round(addestramento[grado])))
    glue(f"test_{grado}", numero(1000 * round(test[grado])))
