from ..._grafica.colori import ARANCIO, BLU
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ...esempi import errori_per_grado


@con_stile
def due_curve_di_errore() -> Figura:
    """L'errore di addestramento e quello di test al crescere del grado."""
    addestramento, test = errori_per_grado()
    ax = pannello(x="grado (flessibilità)", y="errore tipico (migliaia di €)", misure=(3.6, 2.9))
    ax.set(ylim=(-3, 80), xticks=range(0, 15, 2))
    ax.plot(addestramento, "o-", color=BLU, markersize=5)
    ax.plot(test, "s--", color=ARANCIO, markersize=5)
    scrivi(ax, 0, 6, "addestramento", BLU, ha="left")
    scrivi(ax, 11.5, 47, "test", ARANCIO, ha="right")
    return Figura(
        (
            ax,
            "L’errore di addestramento scende a ogni grado, fino a zero. Quello di test scende "
            f"fino al grado {test.argmin()}, poi risale ed esce dal grafico.",
        )
    )
