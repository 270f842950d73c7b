"""Gli errori di una retta disegnati come quadrati."""

import numpy as np
from matplotlib.patches import Rectangle
from numpy.polynomial import Polynomial

from ..._grafica.colori import ARANCIO, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi
from ...esempi import regola_dell_agente, tre_case
from ...italiano import numero


@con_stile
def errori_al_quadrato() -> Figura:
    """Tre rette sulle tre case: ogni errore è il lato di un quadrato."""
    metri, prezzi = tre_case()
    estremi = np.array([45, 115])
    pannelli = []
    for titolo, retta in (
        ("1 500 € al m²", Polynomial([90, 1.5])),
        ("2 000 € al m²", regola_dell_agente),
        ("2 500 € al m²", Polynomial.fit(metri, prezzi, 1)),
    ):
        ax = pannello(titolo, "superficie (m²)", "prezzo (migliaia di €)", misure=(2.6, 2.95))
        ax.set(xlim=(45, 115), ylim=(140, 280), xticks=metri, yticks=prezzi, aspect=0.5)
        ax.plot(estremi, retta(estremi), color=INCHIOSTRO)
        errori = (retta(metri) - prezzi).round(6)
        for x, y, errore in zip(metri, prezzi, errori, strict=True):
            if errore:
                ax.add_patch(Rectangle((x, y), -errore / 2, errore, color=ARANCIO, alpha=0.5))
                lato = "left" if errore > 0 else "right"
                scrivi(ax, x + np.sign(errore) * 4, y, numero(errore**2), ARANCIO, ha=lato)
        punti(ax, metri, prezzi)
        media = numero(np.mean(errori**2))
        scrivi(ax, 115, 185, f"media {media}", ARANCIO, ha="right", weight="bold")
        pannelli.append(
            (
                ax,
                f"Le tre case e la retta da {titolo}: i quadrati degli errori hanno media {media}.",
            )
        )
    return Figura(*pannelli)
