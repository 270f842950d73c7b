"""Gli stessi residui in tre ordini diversi: le misure non cambiano, il grafico sì."""

from statistics import NormalDist

import numpy as np

from ..._grafica.colori import GRIGIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti
from ...italiano import numero


@con_stile
def tre_grafici_dei_residui() -> Figura:
    """Una nuvola, una curva e un ventaglio, con gli stessi errori e lo stesso R²."""
    rng = np.random.default_rng(1)
    t = np.linspace(-1, 1, 40)
    previsti = 250 + 150 * t
    residui = np.array([NormalDist(0, 20).inv_cdf((i + 0.5) / len(t)) for i in range(len(t))])
    # Ogni forma decide soltanto a quale casa tocca il residuo più basso, a quale il secondo…
    forme = {
        "Nuvola": (rng.normal(size=len(t)), "sono sparsi allo stesso modo ovunque"),
        "Curva": (t**2 + rng.normal(0, 0.1, len(t)), "sono positivi ai lati e negativi al centro"),
        "Ventaglio": (
            (t + 1.1) * rng.uniform(0.4, 1, len(t)) * (-1) ** np.arange(len(t)),
            "si allargano al crescere del prezzo",
        ),
    }
    pannelli = []
    for titolo, (forma, aspetto) in forme.items():
        ax = pannello(titolo, "prezzo previsto", "residuo", misure=(2.7, 2.3), ylim=(-62, 62))
        ax.set(xticks=[100, 250, 400], yticks=[-40, 0, 40])
        ax.axhline(0, color=GRIGIO, linewidth=1)
        punti(ax, previsti, residui[forma.argsort().argsort()], markersize=4.5)
        tipico = numero(np.sqrt(np.mean(residui**2)))
        pannelli.append((ax, f"{titolo}. I residui {aspetto}; l'errore tipico è {tipico}."))
    return Figura(*pannelli)
