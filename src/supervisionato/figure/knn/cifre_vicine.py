"""Due cifre scritte a mano, con le loro cinque vicine."""

import numpy as np
from matplotlib.axes import Axes

from ... import cifre
from ..._grafica.colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, lavagna, scrivi, trattini
from ..._numerica.tipi import Array


def _disegna(ax: Axes, immagine: Array, x: float, colore: str) -> None:
    """Uno strato di quadratini trasparenti per ogni tono: dove si sovrappongono è più scuro."""
    lato = 0.06
    for tono in (2, 6, 10, 14):
        righe, colonne = np.nonzero(immagine.reshape(8, 8) >= tono)
        centri = x + lato * (colonne - 3.5), 0.85 - lato * righe
        trattini(ax, *centri, lato, color=colore, alpha=0.4, lw=72 * lato, solid_capstyle="butt")


@con_stile
def cifre_vicine() -> Figura:
    """La prima cifra su cui le cinque vicine concordano e la prima su cui il voto sbaglia."""
    X, y = cifre.carica()
    vicine = cifre.vicine(X, k=5)
    concordi = (y[vicine] == y[:, None]).sum(axis=1)
    pannelli = []
    for titolo, riga in (
        ("Risposta giusta", np.argmax(concordi == 5)),
        ("Risposta sbagliata", np.argmax(concordi <= 1)),
    ):
        ax = lavagna((3.65, 1.35))
        scrivi(ax, 0.07, 1.15, titolo, ha="left", weight="bold")
        _disegna(ax, X[riga], 0.28, INCHIOSTRO)
        scrivi(ax, 0.28, 0.22, str(y[riga]), weight="bold")
        ax.plot([0.62, 0.62], [0.1, 0.95], color=GRIGIO, linewidth=1)
        for posto, vicina in enumerate(vicine[riga]):
            x, colore = 0.97 + 0.54 * posto, BLU if y[vicina] == y[riga] else ARANCIO
            _disegna(ax, X[vicina], x, colore)
            scrivi(ax, x, 0.22, str(y[vicina]), colore)
        elenco = ", ".join(map(str, y[vicine[riga]]))
        pannelli.append((ax, f"{titolo}: la cifra è {y[riga]}, le sue vicine sono {elenco}."))
    return Figura(*pannelli)
