"""Il ciclo di apprendimento del percettrone e quello della regressione logistica."""

from itertools import pairwise

from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch

from ..._grafica.colori import ARANCIO, BLU, GRIGIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, freccia, lavagna, scrivi


def _ciclo(titolo: str, tappe: list[str]) -> Axes:
    """Le tappe dall'alto in basso; l'errore risale dalla terza ai pesi."""
    ax = lavagna((3.2, 3.0))
    scrivi(ax, 0.1, 2.8, titolo, ha="left", weight="bold")
    altezze = [2.35 - 0.65 * i for i in range(len(tappe))]
    for i, (y, tappa) in enumerate(zip(altezze, tappe, strict=True)):
        colore = BLU if i == 2 else GRIGIO
        ax.add_patch(
            FancyBboxPatch((0.2, y - 0.1), 1.9, 0.2, "round,pad=0.08", fc="none", ec=colore)
        )
        scrivi(ax, 1.15, y, tappa)
    for sopra, sotto in pairwise(altezze):
        freccia(ax, (1.15, sopra - 0.18), (1.15, sotto + 0.17))
    ax.plot([2.18, 2.75, 2.75], [altezze[2], altezze[2], altezze[1]], color=ARANCIO, linewidth=1.3)
    freccia(ax, (2.75, altezze[1]), (2.18, altezze[1]), ARANCIO)
    scrivi(ax, 2.72, altezze[2] - 0.15, "errore", ARANCIO)
    scrivi(ax, 2.72, altezze[1] + 0.17, "corregge", ARANCIO)
    return ax


@con_stile
def due_cicli() -> Figura:
    """Dove si misura l'errore: dopo lo scalino nel percettrone, prima nella logistica."""
    inizio = ["caratteristiche", "pesi → punteggio"]
    return Figura(
        (
            _ciclo("Percettrone", [*inizio, "scalino → classe"]),
            "Percettrone: dalle caratteristiche i pesi danno un punteggio e lo scalino una classe. "
            "L’errore sulla classe torna indietro a correggere i pesi.",
        ),
        (
            _ciclo(
                "Regressione logistica", [*inizio, "sigmoide → probabilità", "scalino → classe"]
            ),
            "Regressione logistica: la sigmoide trasforma il punteggio in una probabilità, ed è "
            "l’errore su questa a correggere i pesi. Lo scalino viene dopo, fuori dal ciclo.",
        ),
    )
