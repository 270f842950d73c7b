import numpy as np

from ..._grafica.colori import ARANCIO, BLU
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ..._numerica.tipi import Array
from ...italiano import numero, percento


@con_stile
def errori_per_variazione(variazione: Array, sbagliati: Array) -> Figura:
    """La quota di risposte sbagliate secondo quanto è cambiata davvero la popolazione."""
    confini = [-10, -5, 0, 5, 10]
    fascia = np.digitize(100 * variazione, confini)
    fasce = np.unique(fascia)
    quote = np.array([sbagliati[fascia == f].mean() for f in fasce])
    ax = pannello(x="variazione degli abitanti (%)", y="errori su cento comuni", misure=(3.6, 2.7))
    ax.set(ylim=(0, 70), yticks=[0, 20, 40, 60])
    ax.set_xticks(np.arange(5) + 0.5, [numero(c, segno=True) for c in confini])
    ax.bar(fasce, 100 * quote, 0.94, color=[ARANCIO if f < 3 else BLU for f in fasce])
    for f, quota in zip(fasce, quote, strict=True):
        scrivi(ax, f, 100 * quota + 4.5, numero(100 * quota))
    return Figura(
        (
            ax,
            "La quota di errori, dai comuni calati di oltre il 10% a quelli cresciuti di oltre il "
            f"10%, a passi di cinque punti: {', '.join(percento(quota) for quota in quote)}.",
        )
    )
