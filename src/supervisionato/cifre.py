"""Le cifre scritte a mano che si installano con scikit-learn, riconosciute con il k-NN."""

import numpy as np
from sklearn.datasets import load_digits
from sklearn.neighbors import NearestNeighbors

from ._numerica.tipi import Array


def carica() -> tuple[Array, Array]:
    """Le immagini, una per riga (8 × 8 caselle, da 0 a 16), e la cifra che ciascuna rappresenta.

    >>> X, y = carica()
    >>> X.shape, int(X.max())
    ((1797, 64), 16)
    """
    X, y = load_digits(return_X_y=True)
    return X, y


def vicine(X: Array, k: int) -> Array:
    """Per ogni immagine, i numeri di riga delle k più simili fra le altre, dalla più vicina.

    >>> vicine(np.array([[0], [1], [5]]), k=1).ravel()
    array([1, 0, 1])
    """
    return np.asarray(NearestNeighbors(n_neighbors=k).fit(X).kneighbors(return_distance=False))
