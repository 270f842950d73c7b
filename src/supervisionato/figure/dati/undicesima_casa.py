"""Una curva che indovina dieci prezzi e manca l'undicesimo."""

import numpy as np
from numpy.polynomial import Polynomial

from ..._grafica.colori import ARANCIO, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi
from ...esempi import undici_vendite


@con_stile
def undicesima_casa() -> Figura:
    """Una retta e un polinomio di grado 9 su dieci vendite, alla prova dell'undicesima."""
    metri, prezzi = undici_vendite()
    x = np.linspace(40, 130, 200)
    pannelli = []
    for grado, titolo, esito in (
        (1, "Una retta", "La retta passa vicino a dieci vendite e anche all’undicesima."),
        (
            9,
            "Una curva flessibile",
            "La curva tocca dieci vendite, ma manca l’undicesima.",
        ),
    ):
        curva = Polynomial.fit(metri[:10], prezzi[:10], grado)
        ax = pannello(titolo, "superficie (m²)", "prezzo (migliaia di €)", ylim=(0, 400))
        ax.plot(x, curva(x), color=INCHIOSTRO)
        punti(ax, metri[:10], prezzi[:10])
        ax.plot([metri[10]] * 2, [prezzi[10], curva(metri[10])], ":", color=ARANCIO)
        punti(ax, metri[10:], prezzi[10:], color=ARANCIO, marker="D", markersize=7)
        scrivi(ax, 128, 375, "l’undicesima", ARANCIO, ha="right")
        pannelli.append((ax, f"Prezzo e superficie. {esito}"))
    return Figura(*pannelli)
