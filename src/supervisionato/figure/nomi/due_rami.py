import numpy as np

from ..._grafica.colori import ARANCIO, BLU
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ...logistica import entropia_incrociata, sigmoide


@con_stile
def due_rami() -> Figura:
    """Quanto si paga per un nome maschile e per uno femminile, secondo la probabilità."""
    z = np.linspace(-5, 5, 100)
    ax = pannello(
        x="probabilità data a «maschile»", y="quanto si paga", ylim=(0, 5), xticks=[0, 0.5, 1]
    )
    ax.plot(sigmoide(z), entropia_incrociata(z, 1), "--", color=ARANCIO)
    ax.plot(sigmoide(z), entropia_incrociata(z, 0), color=BLU)
    scrivi(ax, 0.05, 4.4, "se è maschile", ARANCIO, ha="left")
    scrivi(ax, 0.92, 3.3, "se è femminile", BLU, ha="right")
    return Figura(
        (
            ax,
            "Due curve speculari. Per un nome maschile si paga zero a probabilità 1 e sempre di "
            "più verso 0; per un nome femminile accade il contrario.",
        )
    )
