"""Le distanze che si concentrano al crescere della dimensione."""

import numpy as np

from ..esempi import distanze_a_caso
from ..italiano import numero
from .stile import ARANCIO, BLU, con_stile, pannello, punti, scrivi
from .svg import Figura


@con_stile
def concentrazione() -> Figura:
    """Le distanze di mille punti a caso da un punto dato, con 2, 20 e 1 000 colonne."""
    pannelli = []
    for n in (2, 20, 1000):
        distanze = distanze_a_caso(n)
        distanze /= distanze.mean()
        quanti, bordi = np.histogram(distanze, np.linspace(0, 2.2, 45))
        titolo = f"{numero(n)} colonne"
        ax = pannello(titolo, "distanza ÷ media", "quanti punti", misure=(2.6, 2.3), yticks=[])
        ax.set(xlim=(-0.1, 2.2), ylim=(0, 1.35 * quanti.max()), xticks=[0, 1, 2])
        ax.stairs(quanti, bordi, fill=True, color=BLU)
        minima = distanze.min()
        ax.plot([minima] * 2, [0, 1.1 * quanti.max()], color=ARANCIO, linewidth=1.2)
        punti(ax, [minima], [1.1 * quanti.max()], color=ARANCIO, marker="v")
        scrivi(
            ax, 0, 1.26 * quanti.max(), f"il più vicino: {numero(minima, 2)}", ARANCIO, ha="left"
        )
        pannelli.append(
            (
                ax,
                f"Istogramma con {titolo}: le distanze vanno da {numero(minima, 2)} a "
                f"{numero(distanze.max(), 2)} volte la distanza media.",
            )
        )
    return Figura(*pannelli)
