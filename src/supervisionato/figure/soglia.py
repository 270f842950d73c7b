"""I due errori di un filtro al variare della soglia."""

import numpy as np

from ..esempi import errori_alla_soglia, posta
from .stile import ARANCIO, BLU, con_stile, pannello, scrivi
from .svg import Figura


@con_stile
def due_errori() -> Figura:
    """Gli spam che passano e i messaggi buoni scartati, per ogni soglia da 0 a 1."""
    p, y = posta()
    soglie = np.linspace(0, 1, 201)
    passati, scartati = np.transpose([errori_alla_soglia(p, y, soglia) for soglia in soglie])
    ax = pannello(x="soglia", y="errori su 1 000 messaggi", xlim=(0, 1), ylim=(0, 560))
    ax.set(xticks=[0.1, 0.5, 0.9])
    ax.plot(soglie, scartati, color=BLU)
    ax.plot(soglie, passati, "--", color=ARANCIO)
    scrivi(ax, 0.07, 500, "posta buona scartata", BLU, ha="left")
    scrivi(ax, 0.9, 360, "spam che passa", ARANCIO, ha="right")
    return Figura(
        (
            ax,
            "Alzando la soglia i messaggi buoni scartati scendono fino a zero e gli spam che "
            "passano salgono. Le due curve si incrociano vicino a 0,5.",
        )
    )
