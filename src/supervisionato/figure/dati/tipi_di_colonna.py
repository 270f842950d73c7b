"""Fig. 4.3: i tre tipi di colonna e le operazioni che ciascuno permette."""

from matplotlib.axes import Axes
from matplotlib.patches import FancyBboxPatch

from ..._grafica.colori import ARANCIO, GRIGIO, INCHIOSTRO, TENUE, VERDE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, lavagna, scrivi

OPERAZIONI = ("uguale o diverso", "minore o maggiore", "differenza e media")


def _scheda(tipo: str, colonna: str, valori: list[str], permesse: int) -> tuple[Axes, str]:
    ax = lavagna((2.5, 2.0))
    ax.add_patch(FancyBboxPatch((0.12, 0.12), 2.26, 1.76, "round,pad=0.08", fc="none", ec=TENUE))
    scrivi(ax, 1.25, 1.74, tipo, weight="bold", size=13)
    scrivi(ax, 1.25, 1.5, colonna, GRIGIO)
    for x, valore in zip((0.5, 1.25, 2.0), valori, strict=True):
        scrivi(ax, x, 1.22, valore, size=12)
    ax.plot([0.2, 2.3], [1.02, 1.02], color=TENUE, linewidth=1)
    for riga, operazione in enumerate(OPERAZIONI):
        y = 0.8 - 0.27 * riga
        if riga < permesse:
            ax.plot([0.26, 0.31, 0.41], [y, y - 0.05, y + 0.07], color=VERDE)
        else:
            ax.plot(0.33, y, "x", color=ARANCIO, markeredgewidth=2, markersize=8)
            ax.plot([0.53, 2.1], [y, y], color=ARANCIO, linewidth=0.9, zorder=4)
        scrivi(ax, 0.55, y, operazione, INCHIOSTRO if riga < permesse else GRIGIO, ha="left")
    vietate = "; ".join(OPERAZIONI[permesse:]) or "nessuna"
    return ax, (
        f"Colonna {tipo.lower()}: {colonna}, con i valori {', '.join(valori)}. "
        f"Operazioni permesse: {'; '.join(OPERAZIONI[:permesse])}. Vietate: {vietate}."
    )


@con_stile
def tipi_di_colonna() -> Figura:
    """Fig. 4.3: i tre tipi di colonna e le operazioni che ciascuno permette."""
    return Figura(
        _scheda("Categorica", "città", ["Milano", "Roma", "Napoli"], permesse=1),
        _scheda("Ordinale", "classe energetica", ["A", "B", "C"], permesse=2),
        _scheda("Numerica", "superficie", ["60 m²", "80 m²", "100 m²"], permesse=3),
    )
