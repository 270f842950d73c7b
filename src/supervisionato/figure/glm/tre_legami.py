"""Fig. 4.6: un punteggio lineare, tre modi di leggerlo."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from ..._grafica.colori import BLU, GRIGIO, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, freccia, lavagna, pannello, punti, scrivi
from ..._numerica.tipi import Array
from ...logistica import sigmoide


def _punteggio() -> tuple[Axes, str]:
    ax = lavagna((3.4, 0.95))
    riquadro = {"boxstyle": "round,pad=0.5", "facecolor": "none", "edgecolor": GRIGIO}
    scrivi(ax, 1.7, 0.72, "z = w₁x₁ + … + wₙxₙ + b", size=13, bbox=riquadro)
    for lato in (-1, 0, 1):
        classe = "solo-affiancati" if lato else None
        freccia(ax, (1.7 + 0.6 * lato, 0.5), (1.7 + 1.6 * lato, 0.02), gid=classe)
    return ax, "Un solo punteggio lineare z, che entra in tutti e tre i modelli che seguono."


def _modello(titolo: str, dati: str, costo: str, z: Array, media: Array, y: Array) -> Axes:
    ax = pannello(titolo, "punteggio z", dati, misure=(2.6, 2.75), xticks=[-2, 0, 2])
    ax.set_position((0.17, 0.29, 0.78, 0.49))
    ax.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    punti(ax, z, y, markersize=4.5, alpha=0.8)
    ax.plot(z, media, color=INCHIOSTRO)
    ax.figure.text(0.02, 0.03, f"costo: {costo}", color=BLU, size=10.5)
    return ax


@con_stile
def tre_legami() -> Figura:
    """Fig. 4.6: identità, sigmoide ed esponenziale, ciascuna con i suoi dati e il suo costo."""
    rng = np.random.default_rng(1)
    z = np.linspace(-3, 3, 36)
    p, mu = sigmoide(z), np.exp(z)
    return Figura(
        _punteggio(),
        (
            _modello(
                "Identità", "un numero qualsiasi", "errore quadratico", z, z, rng.normal(z, 0.8)
            ),
            "Identità: la previsione è una retta, i dati sono numeri qualsiasi, il costo è "
            "l’errore quadratico.",
        ),
        (
            _modello(
                "Sigmoide", "un sì (1) o un no (0)", "entropia incrociata", z, p, rng.binomial(1, p)
            ),
            "Sigmoide: la previsione è una curva a S fra 0 e 1, i dati valgono 0 oppure 1, il "
            "costo è l’entropia incrociata.",
        ),
        (
            _modello(
                "Esponenziale", "un conteggio: 0, 1, 2…", "di Poisson", z, mu, rng.poisson(mu)
            ),
            "Esponenziale: la previsione è sempre positiva e sale sempre più in fretta, i dati "
            "sono conteggi, il costo è quello di Poisson.",
        ),
    )
