"""Il metodo di Newton, o IRLS: la macchina comune a logistica, Poisson e perdite robuste."""

import numpy as np

from ._numerica.guardia import Guardia, invertibile
from .famiglia import Famiglia


def newton(
    X: np.ndarray,  # con la colonna di uni
    y: np.ndarray,
    famiglia: Famiglia,
    z0: np.ndarray | float = 0,  # l'offset
    P: np.ndarray | None = None,  # la penalità
) -> tuple[np.ndarray, bool | None]:
    """I pesi di minima perdita, e se esistono."""
    n = X.shape[1]
    P = np.zeros((n, n)) if P is None else P
    w, guardia = np.zeros(n), Guardia(X, y, famiglia, P)
    while not guardia.ferma:
        z = z0 + X @ w
        errore, d = famiglia.derivate(z, y)
        gradiente = X.T @ errore + P @ w
        H = X.T @ (d[:, None] * X) + P
        passo = np.linalg.solve(invertibile(H), -gradiente)
        w = w + guardia.accorcia(passo, w, z, errore, d)
    return w, guardia.esiste
