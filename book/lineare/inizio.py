import numpy as np
from myst_nb import glue
from sklearn.linear_model import LinearRegression, QuantileRegressor

from supervisionato import esempi, figure, gradiente, laboratori
from supervisionato.italiano import numeri, numero

metri, prezzi = esempi.tre_case()
minima, massima = gradiente.curvature(metri)
glue("eta_grezzo", numero(2 / massima, 5))
glue("eta_standard", numero(2 / gradiente.curvature(esempi.standardizza(metri))[-1]))
glue("curvatura_minima", numero(minima, 2))
glue("curvatura_massima", numero(massima))
w, b = gradiente.discesa(esempi.standardizza(metri), prezzi, eta=0.25, passi=30).theta[-1]
glue("w_finale", numero(w, 1))
glue("b_finale", numero(b))
glue("w_al_metro", numero(w / metri.std(), 1))

pesi = LinearRegression().fit(*esempi.colonna_doppia()).coef_
glue("peso_m2", numero(pesi[0], 5))
glue("peso_cm2", numero(pesi[1], 2))

metri, sbagliati = esempi.prezzo_sbagliato()
giusti = esempi.undici_vendite()[1][:10]
glue("prezzo_giusto", numero(1000 * giusti[sbagliati.argmax()]))
glue("prezzo_sbagliato", numero(1000 * sbagliati.max()))
for nome, modello, y in (
    ("pendenza_giusta", LinearRegression(), giusti),
    ("pendenza_sbagliata", LinearRegression(), sbagliati),
    ("pendenza_assoluta", QuantileRegressor(alpha=0), sbagliati),
):
    glue(nome, numero(round(1000 * modello.fit(metri[:, None], y).coef_[0], -2)))
