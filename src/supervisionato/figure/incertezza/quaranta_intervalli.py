import numpy as np

from ..._grafica.colori import ARANCIO, BLU, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi
from ..._numerica.distribuzioni import valore_critico
from ...esempi import incertezza as affitti


@con_stile
def quaranta_intervalli() -> Figura:
    """Gli intervalli al 95% di quaranta campioni; spiccano quelli che mancano la pendenza vera."""
    pendenze, errori = affitti.molti_campioni(affitti.ANNUNCI, 40)
    margini = valore_critico(0.95, affitti.ANNUNCI - 2) * errori
    mancati = abs(pendenze - affitti.PENDENZA) > margini
    posti = np.arange(1, len(pendenze) + 1)
    ax = pannello(x="campione", y="pendenza (€ al m²)", misure=(3.8, 2.9))
    ax.set(xlim=(-1, 47), xticks=[1, 20, 40], yticks=[6, 8, 10, 12, 14])
    for quali, colore, spessore in ((~mancati, BLU, 1.3), (mancati, ARANCIO, 2.4)):
        capi = np.column_stack([pendenze - margini, pendenze + margini, np.nan * margini])[quali]
        ax.plot(np.repeat(posti[quali], 3), capi.ravel(), color=colore, linewidth=spessore)
    punti(ax, posti[mancati], pendenze[mancati], color=ARANCIO, marker="s")
    ax.plot([-1, 41.5], [affitti.PENDENZA] * 2, "--", color=INCHIOSTRO, linewidth=1.2)
    scrivi(ax, 42, affitti.PENDENZA, "vera", ha="left")
    return Figura(
        (
            ax,
            f"Di {len(pendenze)} intervalli, {np.sum(~mancati)} attraversano la linea della "
            f"pendenza vera e {mancati.sum()} la mancano.",
        )
    )
