"""L'entropia incrociata e l'errore quadratico davanti a un errore grave."""

import numpy as np

from ..colori import ARANCIO, BLU
from ..esempi import gradini
from ..logistica import sigmoide
from .stile import con_stile, pannello, scrivi
from .svg import Figura


@con_stile
def due_perdite(*, in_gradini: bool = False) -> Figura:
    """Le due perdite su uno spam; `in_gradini` usa i logaritmi decimali al posto dei naturali."""
    z = np.linspace(-6, 4, 100)
    p = sigmoide(z)
    entropia = gradini(p) if in_gradini else -np.log(p)
    nome = "perdita (gradini)" if in_gradini else "perdita"
    ax = pannello(x="punteggio dato a uno spam", y=nome, xlim=(-6, 4), ylim=(0, entropia.max()))
    ax.plot(z, entropia, color=BLU)
    ax.plot(z, (1 - p) ** 2, "--", color=ARANCIO)
    scrivi(ax, -4, 0.82 * entropia.max(), "entropia incrociata", BLU, ha="left")
    scrivi(ax, -5.8, 0.5, "quadrato", ARANCIO, ha="left")
    return Figura(
        (
            ax,
            "La perdita su uno spam. Verso i punteggi molto negativi l’entropia incrociata "
            "continua a salire come una retta, mentre l’errore al quadrato si appiattisce a 1.",
        )
    )
