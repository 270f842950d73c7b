from ..._grafica.colori import GRIGIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti
from ..._numerica.tipi import Array
from ...italiano import numero


@con_stile
def residui_e_previsioni(previsti: Array, osservati: Array) -> Figura:
    """I residui di una regressione in funzione delle previsioni."""
    residui = osservati - previsti
    ax = pannello(x="valore previsto", y="osservato meno previsto", misure=(3.6, 2.9))
    ax.axhline(0, color=GRIGIO, linewidth=1)
    punti(ax, previsti, residui, markersize=4.5)
    return Figura(
        (
            ax,
            f"I residui di {len(residui)} pazienti formano una nuvola attorno allo zero, da "
            f"{numero(residui.min())} a {numero(residui.max())}.",
        )
    )
