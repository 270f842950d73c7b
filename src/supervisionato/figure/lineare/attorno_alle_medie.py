"""Gli scarti dalle medie, da cui si ricava la retta dei minimi quadrati."""

import numpy as np

from ..._grafica.colori import ARANCIO, GRIGIO, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi
from ...esempi import cinque_case
from ...lineare import RegressioneLineare


@con_stile
def attorno_alle_medie() -> Figura:
    """Cinque case, la croce delle due medie e la retta che passa per il suo centro."""
    stanze, prezzi = cinque_case()
    ax = pannello(x="stanze", y="prezzo (migliaia di €)", misure=(3.6, 2.9))
    ax.set(xlim=(0.5, 5.5), ylim=(70, 300), xticks=stanze, yticks=[100, 180, 260])
    ax.axvline(stanze.mean(), color=GRIGIO, linestyle="--", linewidth=1)
    ax.axhline(prezzi.mean(), color=GRIGIO, linestyle="--", linewidth=1)
    ax.vlines(stanze, prezzi.mean(), prezzi, color=ARANCIO)
    estremi = np.array([0.5, 5.5])
    ax.plot(estremi, RegressioneLineare().fit(stanze, prezzi).predict(estremi), color=INCHIOSTRO)
    punti(ax, stanze, prezzi, markersize=8)
    scrivi(ax, 0.6, 193, "prezzo medio", GRIGIO, ha="left")
    scrivi(ax, 3.1, 85, "stanze medie", GRIGIO, ha="left")
    scrivi(ax, 4.5, 165, "scarti", ARANCIO)
    return Figura(
        (
            ax,
            "Due linee tratteggiate segnano le medie di stanze e prezzi. Due case stanno in basso "
            "a sinistra, due in alto a destra e una al centro, per il quale passa la retta.",
        )
    )
