"""Fig. 4.7: il voto dei cinque vicini."""

import numpy as np
from matplotlib.patches import Circle

from ..._grafica.colori import GRIGIO, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import CLASSI, con_stile, due_classi, lavagna, punti, scrivi

NOMI = ("cerchi", "triangoli")


@con_stile
def cinque_vicini() -> Figura:
    """Fig. 4.7: un punto nuovo, il cerchio dei cinque vicini e il voto che ne risulta."""
    cerchi = [(1.15, 1.85), (1.2, 1.2), (1.62, 2.12), (0.3, 1.0), (0.45, 1.65), (0.25, 2.2)]
    cerchi += [(0.75, 2.35), (0.7, 0.72), (0.72, 1.25)]
    triangoli = [(2.02, 1.62), (2.1, 1.05), (2.75, 1.4), (3.1, 1.9), (2.65, 2.2), (3.15, 1.05)]
    triangoli += [(2.7, 0.75), (3.05, 2.4)]
    X, y = np.array(cerchi + triangoli), np.repeat([0, 1], [len(cerchi), len(triangoli)])
    nuovo = (1.7, 1.55)

    distanze = np.linalg.norm(X - nuovo, axis=1)
    ordine = np.argsort(distanze)
    voti = np.bincount(y[ordine[:5]])
    vince, primo = voti.argmax(), y[ordine[0]]

    ax = lavagna((3.4, 2.7))
    raggio = distanze[ordine[4:6]].mean()
    ax.add_patch(Circle(nuovo, raggio, fill=False, color=GRIGIO, linestyle="--", linewidth=1.3))
    for i in ordine[:5]:
        spessore = 2.5 if i == ordine[0] else 1
        ax.plot(*np.transpose([nuovo, X[i]]), color=CLASSI[y[i]][0], linewidth=spessore)
    due_classi(ax, X, y, markersize=10)
    punti(ax, nuovo[:1], nuovo[1:], color=INCHIOSTRO, marker="*", markersize=17)
    scrivi(ax, 1.62, 1.2, "nuovo", size=10)
    esito = f"vincono i {NOMI[vince]}, {voti.max()} a {voti.min()}"
    scrivi(ax, 1.7, 0.42, f"k = 5: {esito}", CLASSI[vince][0], weight="bold")
    scrivi(ax, 1.7, 0.16, f"k = 1: vincono i {NOMI[primo]}", CLASSI[primo][0])
    return Figura(
        (
            ax,
            "Un punto nuovo sta fra un gruppo di cerchi, a sinistra, e uno di triangoli, a destra. "
            f"Una circonferenza racchiude i suoi cinque vicini: {esito}. Il più vicino di tutti, "
            f"però, è uno dei {NOMI[primo]}.",
        )
    )
