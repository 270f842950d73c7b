"""La regressione lineare, con la perdita quadratica, quella di Huber o quella assoluta."""

from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from . import controlli
from .base import Base
from .newton import Famiglia, newton
from .tipi import Array

QUADRATICA = Famiglia(
    perdita=lambda z, y: (z - y) ** 2,
    derivate=lambda z, y: (2 * (z - y), np.full_like(z, 2)),
)


def _perdita_di_huber(z: Array, y: Array) -> Array:
    r = abs(z - y)
    return np.where(r <= 1, r**2 / 2, r - 0.5)


def _derivate_di_huber(z: Array, y: Array) -> tuple[Array, Array]:
    # Oltre la soglia la curvatura sarebbe zero: gliene lasciamo un filo, perché H sia invertibile.
    return np.clip(z - y, -1, 1), np.where(abs(z - y) <= 1, 1, 1e-8)


HUBER = Famiglia(_perdita_di_huber, _derivate_di_huber)  # con soglia δ = 1


def _robusta(Z: Array, y: Array, delta: float) -> Array:
    """Il minimo della perdita di Huber, che con δ = 0 diventa quella assoluta.

    Con una soglia enorme è la retta dei minimi quadrati. Si parte da lì e si stringe la soglia un
    po' alla volta, finché arriva a δ o è trascurabile rispetto ai residui.
    """
    theta = Z.T @ y
    r = y - Z @ theta
    soglia = abs(r).max()
    arrotondamento = 1e-13 * np.median(abs(y[y != 0])) if y.any() else 0
    while soglia > max(delta, 1e-9 * np.median(abs(r)), arrotondamento):
        soglia = max(soglia / 10, delta)
        passo, _ = newton(Z, r / soglia, HUBER, np.zeros(len(y)), abbozza=False)
        theta += soglia * passo
        r = y - Z @ theta
    return theta


class RegressioneLineare:
    """Prevede ŷ = wᵀx + b. Dopo `fit`, w è in `coef_` e b in `intercept_`.

    >>> retta = RegressioneLineare().fit([80, 60, 100], [210, 160, 260])
    >>> retta.coef_.round(6), retta.predict([90]).round(6)
    (array([2.5]), array([235.]))

    Le perdite "huber" e "assoluta" resistono alle etichette anomale. La prima vuole la soglia
    `delta`, nell'unità di misura di y.

    >>> robusta = RegressioneLineare("assoluta").fit([1, 2, 3, 4, 5], [2, 4, 6, 80, 10])
    >>> robusta.coef_.round(6)
    array([2.])
    """

    def __init__(
        self,
        perdita: Literal["quadratica", "huber", "assoluta"] = "quadratica",
        delta: float | None = None,
    ) -> None:
        self.perdita, self.delta = perdita, delta

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        controlli.scelta("perdita", self.perdita, "quadratica", "huber", "assoluta")
        if self.perdita == "huber":
            controlli.positivo("delta, la soglia di Huber,", self.delta)
        elif self.delta is not None:
            raise ValueError('delta ha senso solo con perdita="huber"')
        X, intestazione = controlli.tabella(X), controlli.intestazione(X)
        y = controlli.risposte(y, len(X))

        base = Base(X, y)
        if self.perdita != "quadratica":
            w, b = base.parametri(_robusta(base.colonne(X), y, self.delta or 0))
        elif base.unica:
            # Il sistema triangolare Rθ = Qᵀy
            theta = np.linalg.solve(base.R, base.Qty)
            w = theta[1:]
            b = theta[0] - base.centro @ w
        else:
            w, b = base.parametri((base.R @ base.T).T @ base.Qty)
        self.coef_, self.intercept_ = w, float(b)
        self.n_features_in_, self._intestazione = X.shape[1], intestazione
        return self

    def predict(self, X: ArrayLike) -> Array:
        previsioni: Array = controlli.domande(self, X) @ self.coef_ + self.intercept_
        return previsioni
