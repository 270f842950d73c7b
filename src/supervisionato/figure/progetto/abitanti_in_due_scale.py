import numpy as np

from ..._grafica.colori import BLU, GRIGIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello
from ..._numerica.tipi import Array
from ...italiano import numero, percento


@con_stile
def abitanti_in_due_scale(abitanti: Array) -> Figura:
    """Quanti comuni hanno una data popolazione, con l'asse ordinario e con quello logaritmico."""
    misure = (3.4, 2.6)
    ordinaria = pannello("Gli abitanti", "milioni di abitanti", "migliaia di comuni", misure=misure)
    conti, bordi = np.histogram(abitanti / 1e6, 30)
    ordinaria.stairs(conti / 1000, bordi, fill=True, color=BLU)
    ordinaria.set_yticks([0, 4, 8])
    ordinaria.annotate(
        "Roma",
        (bordi[-1], 0),
        (0, 22),
        textcoords="offset points",
        ha="center",
        arrowprops={"arrowstyle": "-|>", "color": GRIGIO},
    )
    logaritmica = pannello("Il loro logaritmo", "abitanti", "comuni", misure=misure)
    logaritmica.stairs(*np.histogram(np.log10(abitanti), 30), fill=True, color=BLU)
    logaritmica.set_xticks([2, 4, 6], ["100", numero(10_000), "1 milione"])
    logaritmica.set_xticks([3, 5], minor=True)
    logaritmica.tick_params(axis="x", which="both", length=4)
    return Figura(
        (
            ordinaria,
            f"Con l’asse ordinario il {percento(conti[0] / conti.sum())} dei comuni finisce nella "
            "prima barra, e le altre non si vedono.",
        ),
        (
            logaritmica,
            "Con l’asse logaritmico i comuni formano una campana, centrata attorno ai "
            f"{numero(np.median(abitanti))} abitanti.",
        ),
    )
