from itertools import pairwise

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, TENUE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, freccia, pannello, punti, scrivi
from ...esempi import standardizza, tre_case
from ...gradiente import discesa


@con_stile
def conca() -> Figura:
    """Le curve di livello del costo sulle tre case e il percorso della discesa."""
    metri, prezzi = tre_case()
    x = standardizza(metri)
    b, w = np.meshgrid(np.linspace(-25, 305, 45), np.linspace(-50, 130, 30))
    costo = np.mean((w[..., None] * x + b[..., None] - prezzi) ** 2, axis=-1)
    ax = pannello(x="intercetta b", y="peso w", misure=(3.6, 2.45), aspect="equal")
    ax.contour(b, w, costo, np.arange(30, 240, 40) ** 2, colors=TENUE, linewidths=1.2)
    percorso = discesa(x, prezzi, eta=0.25, passi=30).theta[:, ::-1]
    for da, a in pairwise(percorso[:4]):
        freccia(ax, da, a, ARANCIO)
    punti(ax, percorso[:4, 0], percorso[:4, 1], color=ARANCIO, markersize=5)
    punti(ax, percorso[-1:, 0], percorso[-1:, 1], marker="*", markersize=13)
    scrivi(ax, -15, -22, "partenza", ARANCIO, ha="left")
    scrivi(ax, 224, 41, "fondo", BLU, ha="left")
    return Figura(
        (
            ax,
            "Curve di livello concentriche attorno al minimo del costo. La discesa parte da "
            "peso e intercetta nulli e punta al centro con passi sempre più corti.",
        )
    )
