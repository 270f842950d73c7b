"""Come cambiano da un campione all'altro la pendenza e il suo intervallo."""

import numpy as np
from matplotlib.axes import Axes

from ..._grafica.colori import BLU, TENUE
from ..._grafica.stile import pannello, scrivi
from ..._numerica.tipi import Array
from ...italiano import numero


def istogramma(titolo: str, pendenze: Array, altezza: float) -> tuple[Axes, str]:
    """Le pendenze, con un segmento che si allunga di due errori standard per parte."""
    ax = pannello(titolo, "pendenza (€ al m²)", "campioni su cento", misure=(3.4, 2.6))
    ax.set(xlim=(6, 15), ylim=(0, altezza), xticks=range(6, 16, 2))
    conti, bordi = np.histogram(pendenze, np.arange(6, 15.1, 0.25))
    quote = 100 * conti / len(pendenze)
    ax.stairs(quote, bordi, fill=True, color=TENUE)
    centro, errore, quota = pendenze.mean(), pendenze.std(), quote.max() + 0.06 * altezza
    ax.plot([centro - 2 * errore, centro + 2 * errore], [quota, quota], "|-", color=BLU, mew=2)
    scrivi(ax, centro, quota + 0.1 * altezza, "± 2 errori standard", BLU)
    scrivi(ax, 6.3, 0.97 * altezza, f"errore standard {numero(errore, 1)}", ha="left")
    return ax, (
        f"{titolo}. Le pendenze formano una campana attorno a {numero(centro)}, con un errore "
        f"standard di {numero(errore, 1)}."
    )
