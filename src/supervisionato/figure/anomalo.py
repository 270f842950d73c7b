"""Un prezzo sbagliato, e le perdite che gli danno meno peso."""

import numpy as np
from sklearn.linear_model import LinearRegression, QuantileRegressor

from ..esempi import prezzo_sbagliato
from ..lineare import HUBER
from .stile import ARANCIO, BLU, GRIGIO, VERDE, con_stile, pannello, punti, scrivi
from .svg import Figura


@con_stile
def prezzo_anomalo() -> Figura:
    """La retta dei minimi quadrati insegue un prezzo sbagliato; quella dell'errore assoluto no."""
    metri, prezzi = prezzo_sbagliato()
    X = metri[:, None]
    ax = pannello(x="superficie (m²)", y="prezzo (migliaia di €)", ylim=(0, 1080))
    ax.plot(X, LinearRegression().fit(X, prezzi).predict(X), color=ARANCIO)
    ax.plot(X, QuantileRegressor(alpha=0).fit(X, prezzi).predict(X), "--", color=VERDE)
    punti(ax, metri, prezzi)
    scrivi(ax, 116, prezzi.max(), "prezzo sbagliato", BLU, ha="right")
    scrivi(ax, 122, 560, "errori al quadrato", ARANCIO, ha="right")
    scrivi(ax, 132, 120, "errori assoluti", VERDE, ha="right")
    return Figura(
        (
            ax,
            "Nove case sono quasi allineate, una ha un prezzo altissimo. La retta degli errori al "
            "quadrato si inclina verso di essa; quella degli errori assoluti resta sulle altre.",
        )
    )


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
