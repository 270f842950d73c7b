from collections.abc import Mapping

import numpy as np

from ..._grafica.colori import ARANCIO, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi
from ..._numerica.tipi import Array
from ...esempi.regolarizzazione import CASA, prezzo_giusto
from ...italiano import numero


@con_stile
def cento_stime(modelli: Mapping[str, Array]) -> Figura:
    """Per ogni modello, una striscia con i prezzi che le agenzie danno alla stessa `CASA`."""
    [giusto] = prezzo_giusto(CASA)
    ax = pannello(x="stima (migliaia di €)", misure=(3.6, 1 + 0.85 * len(modelli)))
    ax.set(xlim=(200, 500), xticks=[250, 350, 450], ylim=(0.6 - len(modelli), 0.85), yticks=[])
    ax.spines["left"].set_visible(False)
    ax.vlines(giusto, -len(modelli), 0.6, INCHIOSTRO, "dashed", linewidth=1)
    scrivi(ax, giusto, 0.75, "prezzo giusto")
    frasi = []
    for riga, (nome, prezzi) in enumerate(modelli.items()):
        altezze = np.linspace(-0.2, 0.2, len(prezzi)) - riga
        punti(ax, prezzi, altezze, markersize=3.5)
        ax.vlines(prezzi.mean(), -riga - 0.27, -riga + 0.27, ARANCIO, linewidth=3, zorder=3)
        scrivi(ax, 200, 0.38 - riga, nome, ha="left")
        frasi.append(f"{nome}, da {numero(prezzi.min())} a {numero(prezzi.max())}")
    return Figura((ax, f"Le stime di una casa che vale {numero(giusto)}: {'; '.join(frasi)}."))
