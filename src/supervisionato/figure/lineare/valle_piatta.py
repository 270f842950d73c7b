import numpy as np

from ..._grafica.colori import ARANCIO, BLU, TENUE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi
from ...esempi import colonna_doppia


@con_stile
def valle_piatta() -> Figura:
    """Con la superficie in m² e in cm² il costo è minimo lungo una retta intera."""
    X, prezzi = colonna_doppia()
    griglia = np.stack(np.meshgrid([-1500, 2800], [-0.08, 0.38]), axis=-1)
    errore = (griglia @ X.T + 50_000 - prezzi).mean(axis=-1)
    ax = pannello(x="peso dei m² (€/m²)", y="peso dei cm² (€/cm²)", misure=(3.6, 2.9))
    w1, w2 = griglia[..., 0], griglia[..., 1]
    livelli = 60_000 * np.array([-4, -3, -2, -1, 1, 2, 3, 4])
    ax.contour(w1, w2, errore, livelli, colors=TENUE, linewidths=1.2, linestyles="solid")
    ax.contour(w1, w2, errore, [0], colors=BLU)
    punti(ax, [2000, 1000, -1000], [0, 0.1, 0.3], color=ARANCIO, markersize=8)
    scrivi(ax, 150, 0.215, "fondo: errore zero", BLU, ha="left")
    scrivi(ax, -1300, -0.03, "stime basse", ha="left")
    scrivi(ax, 2700, 0.34, "stime alte", ha="right")
    return Figura(
        (
            ax,
            "Nel piano dei due pesi le curve di livello sono rette parallele. Quella centrale ha "
            "errore zero e contiene le coppie 2000 e 0; 1000 e 0,10; −1000 e 0,30.",
        )
    )
