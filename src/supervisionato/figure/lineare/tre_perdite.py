"""Le perdite che danno meno peso a un valore anomalo."""

import numpy as np

from ..._grafica.colori import ARANCIO, GRIGIO, VERDE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ...robusta import HUBER


@con_stile
def tre_perdite() -> Figura:
    """La perdita quadratica, quella assoluta e quella di Huber con δ = 1."""
    r = np.linspace(-4, 4, 81)
    ax = pannello(x="residuo r", y="perdita", xlim=(-4, 4), ylim=(0, 6), misure=(3.4, 2.6))
    ax.plot(r, r**2 / 2, color=ARANCIO)
    ax.plot(r, abs(r), "--", color=VERDE)
    ax.plot(r, HUBER.perdita(r, np.zeros_like(r)), color=GRIGIO, linewidth=3)
    scrivi(ax, 3, 5.5, "r²/2", ARANCIO, ha="right")
    scrivi(ax, -0.6, 1.5, "|r|", VERDE)
    scrivi(ax, 4, 1.2, "Huber", GRIGIO, ha="right")
    return Figura(
        (
            ax,
            "Tre perdite in funzione del residuo: una parabola, una V, e la curva di Huber, che "
            "coincide con la parabola vicino a zero e prosegue parallela alla V.",
        )
    )
