"""Dalla probabilità al punteggio."""

import numpy as np
from numpy.typing import ArrayLike

from .._numerica.tipi import Array


def logit(p: ArrayLike) -> Array:
    """Il logaritmo degli odds, che la sigmoide riporta alla probabilità.

    >>> logit([0.01, 0.2, 0.5, 0.8, 0.99]).round(2)
    array([-4.6 , -1.39,  0.  ,  1.39,  4.6 ])

    La perdita su un nome maschile a cui il modello dà queste probabilità:

    >>> from supervisionato.logistica import entropia_incrociata
    >>> entropia_incrociata(logit([0.9, 0.5, 0.1, 0.01]), 1).round(2)
    array([0.11, 0.69, 2.3 , 4.61])
    """
    p = np.asarray(p, dtype=float)
    punteggi: Array = np.log(p / (1 - p))
    return punteggi
