import numpy as np

from ..._grafica.colori import ARANCIO, BLU, INCHIOSTRO, TENUE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ..._numerica.tipi import Array
from ...italiano import percento


@con_stile
def frequenze_previste(y: Array, poisson: Array, binomiale: Array) -> Figura:
    """Le frequenze dei conteggi 0, 1, 2… contro le probabilità medie di due modelli."""
    k = np.arange(len(poisson))
    osservate = np.mean(y[:, None] == k, axis=0)
    ax = pannello(x="visite in un anno", y="casi su cento", misure=(3.6, 2.9), xticks=k[::2])
    ax.bar(k, 100 * osservate, color=TENUE)
    ax.plot(k, 100 * poisson, "s--", color=ARANCIO, markersize=5)
    ax.plot(k, 100 * binomiale, "o-", color=BLU, markersize=5)
    scrivi(ax, 0.7, 100 * binomiale[0], "binomiale negativa", BLU, ha="left")
    scrivi(ax, 3.5, 100 * poisson[3], "Poisson", ARANCIO, ha="left")
    scrivi(ax, k[-1] + 0.4, 8, "barre: dati veri", INCHIOSTRO, ha="right")
    return Figura(
        (
            ax,
            f"Quota di casi con zero visite: {percento(osservate[0])} nei dati, "
            f"{percento(poisson[0])} secondo Poisson, {percento(binomiale[0])} secondo la "
            "binomiale negativa, che segue i dati anche sugli altri conteggi.",
        )
    )
