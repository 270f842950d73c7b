import numpy as np
from matplotlib.axes import Axes

from ..._grafica.colori import ARANCIO, BLU, INCHIOSTRO, VERDE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi
from ..._numerica.tipi import Array


@con_stile
def vini_sbagliati(X: Array, y: Array, originali: Array, standardizzate: Array) -> Figura:
    """I vini secondo prolina e colore, e gli errori del k-NN con le colonne nelle due scale."""
    vitigni = (("primo", BLU, "o"), ("secondo", ARANCIO, "^"), ("terzo", VERDE, "s"))
    posti = ((1400, 3.8), (950, 1), (620, 12.2))

    def grafico(titolo: str, sbagliati: Array) -> tuple[Axes, str]:
        ax = pannello(titolo, "prolina", "intensità del colore", xlim=(200, 1750), ylim=(0, 13))
        ax.set(xticks=[500, 1000, 1500], yticks=[0, 5, 10])
        for classe, (nome, colore, forma) in enumerate(vitigni):
            punti(ax, *X[y == classe].T, color=colore, marker=forma, markersize=5)
            scrivi(ax, posti[classe][0], posti[classe][1], nome, colore)
        anelli = X[sbagliati].T
        punti(ax, *anelli, color=INCHIOSTRO, fillstyle="none", markeredgewidth=1, markersize=11)
        per_vitigno = (
            f"{np.sum(sbagliati & (y == classe))} del {nome}"
            for classe, (nome, _, _) in enumerate(vitigni)
        )
        return ax, (
            f"{titolo}. Su {len(y)} vini di tre vitigni il modello ne sbaglia {sbagliati.sum()}: "
            f"{', '.join(per_vitigno)}."
        )

    return Figura(
        grafico("Colonne originali", originali != y),
        grafico("Colonne standardizzate", standardizzate != y),
    )
