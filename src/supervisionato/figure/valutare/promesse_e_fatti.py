"""Le probabilità dichiarate da due modelli, contro le frequenze osservate."""

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ...esempi import logit
from ...esempi.valutare import pagamenti
from ...italiano import numero
from ...logistica import sigmoide


@con_stile
def promesse_e_fatti() -> Figura:
    """La curva di calibrazione di un modello sincero e di uno con i punteggi triplicati."""
    p, y = pagamenti(20_000)
    ax = pannello(x="probabilità dichiarata (%)", y="frodi su cento pagamenti", misure=(3.5, 3.1))
    ax.set(xlim=(-3, 103), ylim=(-3, 103), xticks=range(0, 101, 20), yticks=range(0, 101, 20))
    ax.plot([0, 100], [0, 100], color=GRIGIO, linewidth=1, linestyle=":")
    frasi = []
    for nome, dichiarate, colore, tratto, posto in (
        ("sincero", p, BLU, "o-", (62, 84)),
        ("spavaldo", sigmoide(3 * logit(p)), ARANCIO, "s--", (80, 44)),
    ):
        fascia = np.digitize(dichiarate, [0.1, 0.3, 0.5, 0.7, 0.9])
        promesse, fatti = (
            100 * np.bincount(fascia, valori) / np.bincount(fascia) for valori in (dichiarate, y)
        )
        ax.plot(promesse, fatti, tratto, color=colore)
        scrivi(ax, *posto, nome, colore)
        frasi.append(
            f"Dove il modello {nome} dichiara in media {numero(promesse[-2])} su cento, le frodi "
            f"sono {numero(fatti[-2])}."
        )
    return Figura((ax, " ".join(frasi)))
