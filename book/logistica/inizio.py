import numpy as np
from myst_nb import glue
from sklearn.linear_model import LogisticRegression

from supervisionato import esempi, figure, laboratori
from supervisionato.italiano import breve, numero, percento
from supervisionato.logistica import sigmoide, softmax

p, y = esempi.posta()
glue("spam", numero(y.sum()))
for nome, soglia in (("media", 0.5), ("alta", 0.9)):
    passati, scartati = esempi.errori_alla_soglia(p, y, soglia)
    glue(f"passati_{nome}", numero(passati))
    glue(f"scartati_{nome}", numero(scartati))
