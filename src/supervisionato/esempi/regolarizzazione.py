"""Un mercato inventato, in cui ogni agenzia ha poche vendite e molte colonne."""

import numpy as np

from .._numerica.tipi import Array
from ..lineare import ridge

AGENZIE, VENDITE = 100, 20
PREZZO_MEDIO, RUMORE = 250, 30  # in migliaia di euro, come i pesi
# Superficie, stanze, distanza dal centro, età dell'edificio; poi otto colonne che non contano.
PESI = np.array([40, 20, -25, -15, 0, 0, 0, 0, 0, 0, 0, 0], dtype=float)
SOMIGLIANZA = 0.8  # la correlazione fra superficie e stanze
# Una casa grande, centrale e recente.
CASA = np.array([[1, 1, -1, -1, 1, -1, 1, -1, 1, -1, 1, -1]], dtype=float)


def prezzo_giusto(X: Array) -> Array:
    """I prezzi senza il rumore."""
    prezzi: Array = X @ PESI + PREZZO_MEDIO
    return prezzi


def vendite(seme: int, quante: int = VENDITE) -> tuple[Array, Array]:
    """Le colonne e i prezzi di un'agenzia. Nel mercato ogni colonna ha media 0 e varianza 1."""
    rng = np.random.default_rng(seme)
    X = rng.normal(size=(quante, len(PESI)))
    X[:, 1] = SOMIGLIANZA * X[:, 0] + np.sqrt(1 - SOMIGLIANZA**2) * X[:, 1]
    return X, prezzo_giusto(X) + rng.normal(0, RUMORE, quante)


def stime(case: Array, alpha: float = 0, colonne: int = len(PESI)) -> Array:
    """I prezzi delle `case` per la ridge sulle prime `colonne`, in una riga per agenzia."""
    righe = []
    for seme in range(AGENZIE):
        X, y = vendite(seme)
        w, b = ridge(X[:, :colonne], y, alpha)
        righe.append(case[:, :colonne] @ w + b)
    return np.array(righe)
