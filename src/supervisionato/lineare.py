"""La discesa del gradiente sull'errore quadratico medio."""

import numpy as np

from .tipi import Array


def _con_gli_uni(X: Array) -> Array:
    return np.column_stack([X, np.ones(len(X))])


def discesa(X: Array, y: Array, eta: float, passi: int) -> Array:
    """Il percorso della discesa che parte da zero: una riga (pesi, intercetta) per ogni tappa.

    >>> from supervisionato.esempi import standardizza, tre_case
    >>> metri, prezzi = tre_case()
    >>> discesa(standardizza(metri), prezzi, eta=0.25, passi=3)[:, -1]
    array([  0.  , 105.  , 157.5 , 183.75])
    """
    X = _con_gli_uni(X)
    theta = np.zeros(X.shape[1])
    percorso = [theta]
    for _ in range(passi):
        gradiente = 2 / len(y) * X.T @ (X @ theta - y)
        theta = theta - eta * gradiente
        percorso.append(theta)
    return np.array(percorso)


def curvature(X: Array) -> Array:
    """Gli autovalori dell'hessiana, dal più piccolo al più grande.

    La discesa converge se η è minore di 2 diviso l'ultimo:

    >>> from supervisionato.esempi import standardizza, tre_case
    >>> metri, _ = tre_case()
    >>> [round(float(2 / curvature(x)[-1]), 5) for x in (metri, standardizza(metri))]
    [0.00015, 1.0]
    """
    X = _con_gli_uni(X)
    return np.linalg.eigvalsh(2 / len(X) * X.T @ X)
