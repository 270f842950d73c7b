import numpy as np

from ..._grafica.colori import ARANCIO, BLU
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ...esempi.valutare import QUOTA_DI_FRODI, pagamenti, quote_di_allarmi
from ...italiano import numero, percento


@con_stile
def precisione_e_sensibilita() -> Figura:
    """Una sola curva ROC dà due curve di precisione, secondo quanto sono rare le frodi."""
    p, y = pagamenti(20_000)
    falsi, trovate = quote_di_allarmi(p, y, np.quantile(p[y == 1], np.linspace(0, 0.96, 49)))
    ax = pannello(x="sensibilità", y="precisione", misure=(3.6, 2.8), xlim=(0, 1), ylim=(0, 1.04))
    ax.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1])
    a_meta = []
    for quota, colore, tratto, posto in (
        (QUOTA_DI_FRODI, BLU, "-", (0.72, 0.85)),
        (0.01, ARANCIO, "--", (0.25, 0.1)),
    ):
        precisione = quota * trovate / (quota * trovate + (1 - quota) * falsi)
        ax.plot(trovate, precisione, tratto, color=colore)
        scrivi(ax, *posto, f"frodi: {percento(quota)}", colore)
        valore = numero(np.interp(0.5, trovate[::-1], precisione[::-1]), 2)
        a_meta.append(f"{valore} con una quota di frodi pari a {numero(quota, 2)}")
    return Figura(
        (
            ax,
            "La precisione cala al crescere della sensibilità. Con sensibilità 0,5 vale "
            f"{', e '.join(a_meta)}.",
        )
    )
