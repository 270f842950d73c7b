"""Le distanze: fra le case, e fra punti presi a caso."""

import numpy as np

from .._numerica.tipi import Array


def case_vicine() -> tuple[Array, Array, Array]:
    """La casa da stimare, due case vendute (m², stanze) e l'escursione delle due colonne.

    Sommando le differenze così come sono vince la prima; dividendole per l'escursione, la seconda:

    >>> nuova, vendute, escursione = case_vicine()
    >>> differenze = abs(vendute - nuova)
    >>> differenze.sum(axis=1)
    array([10, 15])
    >>> (differenze / escursione).sum(axis=1).round(2)
    array([0.55, 0.09])

    Lo stesso accade con la distanza euclidea:

    >>> np.hypot(*differenze.T).round(2), np.hypot(*(differenze / escursione).T).round(2)
    (array([ 8.25, 15.  ]), array([0.5 , 0.09]))
    """
    return np.array([100, 3]), np.array([[108, 1], [115, 3]]), np.array([200 - 40, 5 - 1])


def somma_di_dadi(dadi: int) -> tuple[float, float]:
    """La media e la deviazione standard del totale di tanti dadi.

    >>> for dadi in (1, 10, 1000):
    ...     media, scarto = somma_di_dadi(dadi)
    ...     print(f"{media:g} ± {scarto:.1f} ({scarto / media:.1%})")
    3.5 ± 1.7 (48.8%)
    35 ± 5.4 (15.4%)
    3500 ± 54.0 (1.5%)
    """
    facce = np.arange(1, 7)
    return float(dadi * facce.mean()), float(np.sqrt(dadi * facce.var()))


def distanze_a_caso(dimensione: int) -> Array:
    """Le distanze fra un punto e altri mille, tutti presi a caso nel cubo di lato 1."""
    punti = np.random.default_rng(0).random((1001, dimensione))
    distanze: Array = np.linalg.norm(punti[1:] - punti[0], axis=1)
    return distanze
