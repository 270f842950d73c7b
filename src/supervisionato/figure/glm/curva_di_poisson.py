import numpy as np

from ..._grafica.colori import ARANCIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, scrivi
from ...esempi import farmacia
from ._conteggi import modello_di_poisson, nuvola


@con_stile
def curva_di_poisson() -> Figura:
    """La regressione di Poisson sugli stessi conteggi."""
    clienti = farmacia().clienti
    x = np.linspace(0, 2, 50)[:, None]
    ax = nuvola("", "clienti in un giorno", clienti, (0, 42))
    ax.plot(x, modello_di_poisson(clienti).predict(x), color=ARANCIO)
    scrivi(ax, 1.5, 28, "media prevista", ARANCIO, ha="right")
    return Figura((ax, "La curva esponenziale resta positiva e segue il centro della nuvola."))
