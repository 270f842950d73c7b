"""Le perdite che resistono alle etichette anomale: quella di Huber e quella assoluta."""

import numpy as np

from ._numerica.coordinate import Coordinate
from ._numerica.tipi import Array
from .famiglia import Famiglia
from .newton import newton


def _perdita(z: Array, y: Array) -> Array:
    r: Array = abs(z - y)
    return np.where(r <= 1, r**2 / 2, r - 0.5)


def _derivate(z: Array, y: Array) -> tuple[Array, Array]:
    # Oltre la soglia la curvatura sarebbe zero: gliene lasciamo un filo, perché H sia invertibile.
    return np.clip(z - y, -1, 1), np.where(abs(z - y) <= 1, 1, 1e-8)


HUBER = Famiglia(_perdita, _derivate)  # con soglia δ = 1


def minimo_di_huber(X: Array, y: Array, delta: float) -> tuple[Array, float]:
    """I pesi e l'intercetta di minima perdita di Huber, che con δ = 0 diventa quella assoluta.

    Con una soglia enorme è la retta dei minimi quadrati. Si parte da lì e si stringe la soglia un
    po' alla volta, finché arriva a δ o è trascurabile rispetto ai residui.
    """
    coordinate = Coordinate(X)
    Z = coordinate.Z
    theta = Z.T @ y
    r = y - Z @ theta
    soglia = abs(r).max()
    arrotondamento = 1e-13 * np.median(abs(y[y != 0])) if y.any() else 0
    while soglia > max(delta, 1e-9 * np.median(abs(r)), arrotondamento):
        soglia = max(soglia / 10, delta)
        passo, _ = newton(Z, r / soglia, HUBER)
        theta += soglia * passo
        r = y - Z @ theta
    w, b = coordinate.parametri(theta)
    return w, float(b)
