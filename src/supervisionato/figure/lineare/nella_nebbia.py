import numpy as np
from matplotlib.axes import Axes

from ..._grafica.colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO, TENUE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, freccia, pannello, punti, scrivi
from ...esempi import costo_dell_intercetta as costo


def _viandante(ax: Axes, b: float) -> None:
    """Un omino con i piedi sul terreno, ai due lati di `b`."""
    piedi = np.array([b - 2, b + 2])
    valle, monte = costo(piedi)
    anca, spalla = monte + 300, monte + 680
    ax.plot([piedi[0], b, piedi[1]], [valle, anca, monte], color=BLU)
    ax.plot([b, b], [anca, spalla + 80], color=BLU)
    ax.plot([b - 4, b, b + 3], [spalla - 150, spalla, spalla - 280], color=BLU)
    punti(ax, [b], [spalla + 220], markersize=10)


@con_stile
def nella_nebbia() -> Figura:
    """Un viandante sul fianco della valle del costo, di cui conosce solo il tratto più vicino."""
    ax = pannello(x="posizione (intercetta b)", y="altitudine (costo)", misure=(3.6, 2.9))
    ax.set(xlim=(-15, 58), ylim=(-250, 3500), xticks=[10, 30, 50], yticks=[0, 1600])
    valle, vicino = np.linspace(-15, 58, 40), np.linspace(46, 54, 9)
    ax.plot(valle, costo(valle), "--", color=GRIGIO, linewidth=1.1)
    for da, a, quota in ((0, 32, 2200), (-9, 36, 1650), (-3, 30, 1100)):
        ax.plot([da, a], [quota] * 2, color=TENUE, alpha=0.6, lw=17, solid_capstyle="round")
    scrivi(ax, 14, 1650, "nebbia")
    ax.plot(vicino, costo(vicino), color=INCHIOSTRO, linewidth=3.5)
    _viandante(ax, 50)
    freccia(ax, (50, 1250), (39, 500), ARANCIO, linewidth=2)
    scrivi(ax, 48, 250, "un passo", ARANCIO)
    scrivi(ax, 10, 270, "fondo", GRIGIO)
    return Figura(
        (
            ax,
            "Il costo disegna una valle, quasi tutta nascosta dalla nebbia. Un viandante sul "
            "versante destro sente il terreno scendere verso sinistra, e va da quella parte.",
        )
    )
