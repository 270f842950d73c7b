"""Fig. 4.5: dal punteggio alla probabilità, dalla probabilità alla classe."""

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, due_classi, pannello, scrivi
from ...italiano import numero
from ...logistica import sigmoide


@con_stile
def due_passi() -> Figura:
    """Fig. 4.5: la sigmoide dà la probabilità, la soglia decide la classe."""
    z, soglia = np.array([-2, 2]), 0.5
    p = sigmoide(z)
    classi = (p >= soglia).astype(int)

    modello = pannello(
        "1. Il modello stima", "punteggio z", "probabilità di spam", xlim=(-6, 6), ylim=(-0.1, 1.1)
    )
    modello.set(xticks=[-4, -2, 0, 2, 4], yticks=[0, 0.5, 1])
    tutti = np.linspace(-6, 6, 100)
    modello.plot(tutti, sigmoide(tutti), color=INCHIOSTRO)
    for zi, pi in zip(z.tolist(), p.tolist(), strict=True):
        modello.plot([zi, zi, -6], [-0.1, pi, pi], ":", color=GRIGIO, linewidth=1.2)
        scrivi(modello, -5.7, pi + 0.08, numero(pi, 2), ha="left")
    due_classi(modello, np.column_stack([z, p]), classi, markersize=9)
    scrivi(modello, 6.3, 0.72, "sigmoide", ha="right", size=10)

    scelta = pannello(
        "2. La soglia decide", "probabilità di spam", "classe", xlim=(0, 1), ylim=(-0.1, 1.1)
    )
    scelta.set(xticks=[0, soglia, 1], yticks=[0, 1])
    scelta.plot([0, soglia], [0, 0], color=BLU)
    scelta.plot([soglia, 1], [1, 1], color=ARANCIO)
    scelta.axvline(soglia, linestyle="--", color=GRIGIO, linewidth=1.2)
    due_classi(scelta, np.column_stack([p, classi]), classi, markersize=9)
    for pi, classe in zip(p, classi, strict=True):
        scrivi(scelta, pi, 0.87 if classe else 0.12, numero(pi, 2))
    scrivi(scelta, 0.02, 0.28, "posta buona", BLU, ha="left", size=10)
    scrivi(scelta, 0.98, 0.71, "spam", ARANCIO, ha="right")
    scrivi(scelta, soglia + 0.03, 0.4, "soglia", GRIGIO, ha="left")
    return Figura(
        (
            modello,
            "La sigmoide, una curva a S che sale da 0 a 1, porta il punteggio −2 alla probabilità "
            f"{numero(p[0], 2)} e il punteggio 2 alla probabilità {numero(p[1], 2)}.",
        ),
        (
            scelta,
            f"Uno scalino: sotto la soglia {numero(soglia, 1)} la classe è 0, posta buona; dalla "
            "soglia in su è 1, spam.",
        ),
    )
