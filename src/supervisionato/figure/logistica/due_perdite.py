"""L'entropia incrociata e l'errore quadratico davanti a un errore grave."""

import numpy as np

from ..._grafica.colori import ARANCIO, BLU
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ...logistica import sigmoide


@con_stile
def due_perdite() -> Figura:
    """Quanto fanno pagare le due perdite per uno spam, secondo il suo punteggio."""
    z = np.linspace(-6, 4, 100)
    p = sigmoide(z)
    entropia = -np.log(p)
    ax = pannello(
        x="punteggio dato a uno spam", y="quanto si paga", xlim=(-6, 4), ylim=(0, entropia.max())
    )
    ax.plot(z, entropia, color=BLU)
    ax.plot(z, (1 - p) ** 2, "--", color=ARANCIO)
    scrivi(ax, -4, 0.82 * entropia.max(), "entropia incrociata", BLU, ha="left")
    scrivi(ax, -5.8, 1.4, "quadrato", ARANCIO, ha="left")
    return Figura(
        (
            ax,
            "Quanto si paga per uno spam. Verso i punteggi molto negativi l’entropia incrociata "
            "continua a salire come una retta, mentre l’errore al quadrato si appiattisce a 1.",
        )
    )
