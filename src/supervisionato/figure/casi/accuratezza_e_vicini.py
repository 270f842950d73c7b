from collections.abc import Sequence

from ..._grafica.colori import ARANCIO, BLU
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ..._numerica.tipi import Array
from ...italiano import numero


@con_stile
def accuratezza_e_vicini(k: Sequence[int], grezze: Array, standardizzate: Array) -> Figura:
    """L'accuratezza al variare di k, con le colonne originali e con quelle standardizzate."""
    ax = pannello(x="numero dei vicini k", y="risposte giuste su cento", misure=(3.6, 2.7))
    ax.set(ylim=(50, 102), xticks=k[::2])
    ax.plot(k, 100 * standardizzate, "o-", color=BLU, markersize=5)
    ax.plot(k, 100 * grezze, "s--", color=ARANCIO, markersize=5)
    scrivi(ax, k[-1], 100 * standardizzate.min() - 5, "colonne standardizzate", BLU, ha="right")
    scrivi(ax, k[-1], 100 * grezze.min() - 5, "colonne originali", ARANCIO, ha="right")
    return Figura(
        (
            ax,
            f"Per ogni k, le giuste su cento sono almeno {numero(100 * standardizzate.min())} "
            f"con le colonne standardizzate, al più {numero(100 * grezze.max())} con le originali.",
        )
    )
