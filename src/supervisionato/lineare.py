"""La regressione lineare: i minimi quadrati, anche con una penalità, e le perdite robuste."""

# Il libro stampa minimi_quadrati, e su un telefono un if si legge meglio di una riga lunga.
# ruff: noqa: SIM108

from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from ._numerica import controlli
from ._numerica.coordinate import Coordinate
from ._numerica.rango import controlla_il_rango
from ._numerica.tipi import Array
from .famiglia import Famiglia
from .incertezza import Incertezza, Stima, attorno
from .modello import Regressore
from .robusta import minimo_di_huber

QUADRATICA = Famiglia(
    perdita=lambda z, y: (z - y) ** 2,
    derivate=lambda z, y: (2 * (z - y), np.full_like(z, 2)),
)


def minimi_quadrati(
    X: np.ndarray,  # m righe, n colonne
    y: np.ndarray,
) -> tuple[np.ndarray, float]:
    """I pesi w e l'intercetta b."""
    centro, uni = X.mean(axis=0), np.ones(len(X))
    X_tilde = np.column_stack([uni, X - centro])
    Q, R = np.linalg.qr(X_tilde)
    rango = controlla_il_rango(R, X)
    if rango.pieno:
        theta = np.linalg.solve(R, Q.T @ y)
    else:  # le soluzioni sono infinite
        theta = rango.una_soluzione(Q.T @ y)
    w = theta[1:]
    b = theta[0] - centro @ w
    return w, float(b)


def ridge(X: Array, y: Array, alpha: float) -> tuple[Array, float]:
    """I pesi e l'intercetta che minimizzano Σ (ŷ − y)² + α‖w‖².

    Le equazioni normali sono (ZᵀZ + P)θ = Zᵀy, e nelle `Coordinate` quella matrice è l'identità.
    """
    coordinate = Coordinate(X, penalita=alpha)
    w, b = coordinate.parametri(coordinate.Z.T @ (y - y.mean()))
    return w, float(b + y.mean())


class RegressioneLineare(Incertezza, Regressore):
    """Prevede ŷ = wᵀx + b. Dopo `fit`, w è in `coef_` e b in `intercept_`.

    >>> retta = RegressioneLineare().fit([80, 60, 100], [210, 160, 260])
    >>> retta.coef_.round(6), retta.predict([90]).round(6)
    (array([2.5]), array([235.]))

    Con `alpha` positivo è la regressione ridge: minimizza Σ (ŷ − y)² + α‖w‖², come scikit-learn.
    Le perdite "huber" e "assoluta" resistono alle etichette anomale. La prima vuole la soglia
    `delta`, nell'unità di misura di y.

    >>> robusta = RegressioneLineare("assoluta").fit([1, 2, 3, 4, 5], [2, 4, 6, 80, 10])
    >>> robusta.coef_.round(6)
    array([2.])

    Gli errori standard sono di due tipi: "classici", quelli predefiniti, suppongono che il rumore
    abbia ovunque la stessa varianza; "sandwich" non lo suppone, ma vuole molti esempi.

    >>> retta = RegressioneLineare().fit([60, 80, 100, 120], [160, 215, 250, 315])
    >>> retta.intervalli().round(1)
    array([[-67.3,  87.3],
           [  1.7,   3.3]])
    """

    _tipi = ("classici", "sandwich")
    _con_la_dispersione = _con_la_t = "classici"

    def __init__(
        self,
        perdita: Literal["quadratica", "huber", "assoluta"] = "quadratica",
        delta: float | None = None,
        alpha: float = 0,
    ) -> None:
        self.perdita, self.delta, self.alpha = perdita, delta, alpha

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self._controlla_gli_iperparametri()
        X, nomi = controlli.copia(X), controlli.intestazione(X)
        y = controlli.risposte(y, len(X))
        if self.perdita != "quadratica":
            w, b = minimo_di_huber(X, y, self.delta or 0)
            self._stima = "i pesi vengono da una perdita robusta"
        elif self.alpha:
            w, b = ridge(X, y, self.alpha)
            self._stima = "i pesi sono penalizzati"
        else:
            w, b = minimi_quadrati(X, y)
            self._stima = Stima(X, y - (X @ w + b), np.ones(len(y)), len(y) - len(w) - 1)
        self.coef_, self.intercept_ = w, b
        self._ricorda_le_colonne(X.shape[1], nomi)
        return self

    def predict(self, X: ArrayLike) -> Array:
        previsioni: Array = controlli.domande(self, X) @ self.coef_ + self.intercept_
        return previsioni

    def intervalli_di_previsione(self, X: ArrayLike, livello: float = 0.95) -> Array:
        """Riga per riga, gli estremi fra cui cade una nuova etichetta con probabilità `livello`.

        Suppone un rumore gaussiano, con la stessa varianza ovunque.
        """
        stima, coordinate = self._stima_valida("classici")
        Z = coordinate.centra(controlli.domande(self, X)) @ coordinate.T
        # Al rumore della nuova etichetta si somma l'incertezza della retta in quel punto.
        varianze = stima.dispersione * (1 + np.sum(Z**2, axis=1))
        return attorno(self.predict(X), np.sqrt(varianze), livello, stima.gradi)

    def _controlla_gli_iperparametri(self) -> None:
        controlli.scelta("perdita", self.perdita, "quadratica", "huber", "assoluta")
        controlli.positivo("alpha", self.alpha, anche_zero=True)
        if self.perdita == "huber":
            controlli.positivo("delta, la soglia di Huber,", self.delta)
        elif self.delta is not None:
            raise ValueError('delta ha senso solo con perdita="huber"')
        if self.alpha and self.perdita != "quadratica":
            raise ValueError('alpha ha senso solo con perdita="quadratica"')
