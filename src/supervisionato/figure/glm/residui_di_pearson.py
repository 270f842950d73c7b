import numpy as np

from ..._grafica.colori import INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile
from ...esempi import farmacia
from ._conteggi import modello_di_poisson, nuvola


@con_stile
def residui_di_pearson() -> Figura:
    """I residui divisi per la radice della media, con arrivi indipendenti e a ondate."""
    stagione, clienti, a_ondate = farmacia()
    pannelli = []
    for titolo, y, esito in (
        ("Arrivi indipendenti", clienti, "restano quasi tutti fra −2 e 2, in ogni stagione"),
        ("Arrivi a ondate", a_ondate, "escono dalla fascia fra −2 e 2, di più in alta stagione"),
    ):
        mu = modello_di_poisson(y).predict(stagione[:, None])
        ax = nuvola(titolo, "residuo : radice della media", (y - mu) / np.sqrt(mu), (-6, 11))
        ax.set(yticks=[-2, 2, 6, 10])
        ax.hlines([-2, 2], 0, 2, INCHIOSTRO, "dashed", linewidth=1.2)
        pannelli.append((ax, f"{titolo}: i residui, divisi per l’oscillazione attesa, {esito}."))
    return Figura(*pannelli)
