from collections.abc import Mapping

import numpy as np
from matplotlib.axes import Axes

from ..._grafica.colori import GRIGIO, INCHIOSTRO, TENUE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi
from ..._numerica.tipi import Array
from ...italiano import numero


def _strisce(titolo: str, x: str, righe: Mapping[str, Array]) -> tuple[Axes, str]:
    """Una striscia di punti per ogni riga, con un trattino sulla media."""
    ax = pannello(titolo, x, misure=(3.4, 2.7), ylim=(0.6 - len(righe), 0.65), yticks=[])
    ax.spines["left"].set_visible(False)
    frasi = []
    for riga, (nome, valori) in enumerate(righe.items()):
        ax.axhline(-riga, color=TENUE, linewidth=0.8)
        punti(ax, valori, np.linspace(-0.15, 0.15, len(valori)) - riga, markersize=4.5)
        ax.vlines(valori.mean(), -riga - 0.24, -riga + 0.24, INCHIOSTRO, zorder=3)
        scrivi(ax, 0, 0.42 - riga, nome, ha="left", transform=ax.get_yaxis_transform())
        frasi.append(f"{nome}, da {numero(valori.min(), 2)} a {numero(valori.max(), 2)}")
    return ax, f"{titolo}, turno per turno: {'; '.join(frasi)}."


@con_stile
def turno_per_turno(auc: Mapping[str, Array]) -> Figura:
    """L'AUC di ogni modello in ogni turno, e il vantaggio del primo su ciascuno degli altri."""
    primo, *altri = auc
    vantaggi = {f"contro {nome}": auc[primo] - auc[nome] for nome in altri}
    ax, descrizione = _strisce(f"Il vantaggio della {primo}", "differenza di AUC", vantaggi)
    righe = -np.arange(len(altri))
    ax.vlines(np.zeros(len(altri)), righe - 0.32, righe + 0.32, GRIGIO, "dashed", linewidth=1.2)
    return Figura(_strisce("I risultati", "AUC", auc), (ax, descrizione))
