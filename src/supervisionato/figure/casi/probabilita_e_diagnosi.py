from collections.abc import Sequence

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, due_classi, pannello, scrivi
from ..._numerica.tipi import Array


@con_stile
def probabilita_e_diagnosi(p: Array, y: Array, soglie: Sequence[float]) -> Figura:
    """La probabilità data a ogni campione, su una riga per i benigni e una per i maligni."""
    ax = pannello(x="probabilità di «maligno»", misure=(3.6, 2.5), ylim=(-0.4, 1.6), yticks=[])
    ax.set(xticks=[*soglie, 1])
    ax.spines["left"].set_visible(False)
    ax.vlines(soglie, -0.4, 1.6, GRIGIO, "dashed", linewidth=1.2)
    sparsi = y + np.random.default_rng(0).uniform(-0.25, 0.25, len(y))
    due_classi(ax, np.column_stack([p, sparsi]), y, markersize=5)
    scrivi(ax, 1, 1.48, "maligni", ARANCIO, ha="right")
    scrivi(ax, 1, 0, "benigni", BLU, ha="right")
    netti = np.sum((p < 0.1) | (p > 0.9))
    return Figura(
        (
            ax,
            "I campioni benigni si affollano vicino a probabilità 0 e i maligni vicino a 1. "
            f"Su {len(p)}, quelli sotto 0,1 o sopra 0,9 sono {netti}; gli altri stanno in mezzo.",
        )
    )
