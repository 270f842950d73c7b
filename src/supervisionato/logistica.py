"""Dal punteggio alla probabilità: la sigmoide e la softmax."""

import numpy as np
from numpy.typing import ArrayLike

from .tipi import Array


def sigmoide(z: ArrayLike) -> Array:
    """σ(z) = 1 / (1 + exp(−z)), calcolata in modo che nessun esponenziale trabocchi.

    >>> sigmoide([-800, -2, 0, 2, 800]).round(2)
    array([0.  , 0.12, 0.5 , 0.88, 1.  ])
    """
    p: Array = np.exp(-np.logaddexp(0, -np.asarray(z, dtype=float)))
    return p


def softmax(z: ArrayLike) -> Array:
    """Trasforma ogni riga di punteggi in probabilità che sommano a 1.

    Togliere il massimo non cambia il risultato, e tiene piccoli gli esponenziali:

    >>> softmax([1000, 1001]).round(4)
    array([0.2689, 0.7311])
    """
    z = np.asarray(z, dtype=float)
    potenze = np.exp(z - z.max(axis=-1, keepdims=True))
    p: Array = potenze / potenze.sum(axis=-1, keepdims=True)
    return p
