from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from ..._grafica.colori import ARANCIO, BLU, GRIGIO, TENUE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti
from ..._numerica.tipi import Array
from ...italiano import breve, numero


def _con_i_nomi(nomi: Sequence[str], x: str) -> Axes:
    """Un pannello con una riga per nome, dall'alto in basso, e il posto per scriverli."""
    ax = pannello(x=x, misure=(3.7, 0.7 + 0.26 * len(nomi)), ylim=(len(nomi) - 0.4, -0.6))
    _, sotto, _, altezza = ax.get_position().bounds
    ax.set_position((0.47, sotto, 0.49, altezza))
    ax.set_yticks(range(len(nomi)), nomi)
    ax.tick_params(axis="y", length=0)
    ax.spines["left"].set_visible(False)
    return ax


@con_stile
def fattori_con_margine(nomi: Sequence[str], fattori: Array, intervalli: Array) -> Figura:
    """Gli odds ratio con i loro intervalli, che sono grigi se contengono 1."""
    ax = _con_i_nomi(nomi, "fattore")
    tacche = [0.5, 1, 2, 4, 8]
    ax.set_xticks(np.log(tacche), [breve(tacca) for tacca in tacche])
    ax.axvline(0, color=TENUE, linewidth=1.2)
    voci = []
    for riga, (nome, fattore, (da, a)) in enumerate(zip(nomi, fattori, intervalli, strict=True)):
        colore = ARANCIO if da > 1 else BLU if a < 1 else GRIGIO
        ax.plot(np.log([da, a]), [riga, riga], color=colore)
        punti(ax, [np.log(fattore)], [riga], color=colore, markersize=5)
        voci.append(f"{nome}: {numero(fattore, 2)}, fra {numero(da, 2)} e {numero(a, 2)}")
    return Figura((ax, f"I fattori del modello, con i loro intervalli. {'; '.join(voci)}."))
