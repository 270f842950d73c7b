import numpy as np
from myst_nb import glue

from supervisionato import figure, laboratori
from supervisionato.esempi import legge_di_poisson, per_fasce
from supervisionato.italiano import breve, numeri, numero, percento

for nome, z in zip("abcde", range(-1, 4)):
    glue(f"potenza_{nome}", breve(round(np.exp(z), 2)))
for media in (2, 100):
    for nome, p in zip(("giusti", "in_piu"), legge_di_poisson(media, media + 5)[[media, -1]]):
        glue(f"p_{nome}_{media}", percento(p, 1))
        glue(f"costo_{nome}_{media}", numero(-np.log(p), 1))
