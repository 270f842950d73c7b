"""La crescita dei comuni, seguita con un logaritmo, un quadrato e un prodotto."""

import numpy as np

from ..._numerica.tipi import Array

CRESCITA = "crescita (%)"
MINIMO = 20  # la media di un gruppo più piccolo è troppo incerta per disegnarla


def medie_per_fasce(gruppi: Array, x: Array, y: Array) -> tuple[list[float], list[float]]:
    """Le medie di x e di y in ogni gruppo abbastanza numeroso."""
    valori, quanti = np.unique(gruppi, return_counts=True)
    scelte = [gruppi == valore for valore in valori[quanti >= MINIMO]]
    return [x[righe].mean() for righe in scelte], [y[righe].mean() for righe in scelte]
