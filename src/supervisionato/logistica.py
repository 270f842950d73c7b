"""La regressione logistica: dal punteggio alla probabilità, con due classi o più."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ._numerica import controlli
from ._numerica.avvisi import avvisa
from ._numerica.coordinate import Coordinate
from ._numerica.tipi import Array
from .famiglia import Famiglia
from .incertezza import Incertezza, Stima
from .modello import Classificatore
from .multinomiale import newton_multinomiale, softmax
from .newton import newton

__all__ = ["RegressioneLogistica", "entropia_incrociata", "sigmoide", "softmax"]

CLASSI_MASSIME = 50
PESI_MASSIMI = 5000  # l'hessiana ne ha il quadrato


def sigmoide(z: ArrayLike) -> Array:
    """σ(z) = 1 / (1 + exp(−z)), anche per punteggi enormi.

    >>> sigmoide([-800, -2, 0, 2, 800]).round(2)
    array([0.  , 0.12, 0.5 , 0.88, 1.  ])
    """
    with np.errstate(over="ignore"):  # se l'esponenziale trabocca, 1/∞ = 0 è la risposta giusta
        p: Array = 1 / (1 + np.exp(-np.asarray(z, dtype=float)))
    return p


def entropia_incrociata(z: ArrayLike, y: ArrayLike) -> Array:
    """La perdita del punteggio z se l'etichetta è y (0 o 1), senza passare per la probabilità.

    >>> entropia_incrociata([-800, 0, 800], 1).round(4).tolist()
    [800.0, 0.6931, 0.0]
    """
    z = np.asarray(z, dtype=float)
    perdita: Array = np.maximum(z, 0) - z * y + np.log1p(np.exp(-abs(z)))
    return perdita


def _derivate(z: Array, y: Array) -> tuple[Array, Array]:
    p = sigmoide(z)
    return p - y, p * (1 - p)


BERNOULLI = Famiglia(entropia_incrociata, _derivate, (0, 1))


class RegressioneLogistica(Incertezza, Classificatore):
    """La sigmoide per due classi, la softmax per più di due (fino a 50, con al più 5 000 pesi).

    Se non si indica `C` non c'è penalità; con `C` minimizza C Σℓ + ½‖w‖², come scikit-learn con
    `alpha` = 1/C. Dopo `fit`, `classes_` elenca le classi in ordine, e `coef_` ha una riga di pesi
    per ciascuna; con due classi c'è solo la riga della seconda, che vince anche i pareggi.

    >>> filtro = RegressioneLogistica(C=1).fit([-2, -1, 1, 2], ["no", "no", "sì", "sì"])
    >>> filtro.coef_.round(2), filtro.predict_proba([1]).round(2), filtro.predict([1]).tolist()
    (array([[1.01]]), array([[0.27, 0.73]]), ['sì'])

    Con due classi e senza penalità i pesi hanno errori standard: "classici", quelli predefiniti,
    oppure "sandwich". Tutti e due valgono per campioni grandi.
    """

    _tipi = ("classici", "sandwich")

    def __init__(self, C: float = np.inf) -> None:
        self.C = C

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        controlli.positivo("C", self.C, anche_infinito=True)
        X, nomi = controlli.copia(X), controlli.intestazione(X)
        classi, k = controlli.classi(y, len(X), al_piu=CLASSI_MASSIME)
        w, b, esiste = self._pesi(X, k, len(classi))
        if esiste is False:
            avvisa(
                "le classi sono separabili, in tutto o in parte, e non esiste una stima finita: "
                "non fidarti né dei pesi né delle probabilità, spinte verso 0 e 1 anche dove la "
                "risposta è sbagliata. Per frenarli indica una penalità, per esempio C=1"
            )
        if len(classi) > 2:
            self._stima = "i pesi vengono da un modello con più di due classi"
        elif np.isfinite(self.C):
            self._stima = "i pesi sono penalizzati"
        elif not esiste:
            self._stima = "i pesi non sono finiti, o non sono stati raggiunti"
        else:
            errore, d = _derivate(X @ w + b, k)
            self._stima = Stima(X, -errore, d, len(X) - len(w) - 1)
        self.coef_, self.intercept_, self.classes_ = np.atleast_2d(w.T), np.atleast_1d(b), classi
        self._ricorda_le_colonne(X.shape[1], nomi)
        return self

    def _pesi(self, X: Array, k: Array, K: int) -> tuple[Array, Array, bool | None]:
        """I pesi, le intercette e se il minimo esiste; k numera le K classi da zero."""
        if (pesi := min(X.shape) * (K if K > 2 else 1)) > PESI_MASSIMI:
            raise ValueError(f"servirebbero {pesi} pesi: il modello ne regge al più {PESI_MASSIMI}")
        coordinate = Coordinate(X, penalita=1 / self.C)
        if K == 2:
            theta, esiste = newton(coordinate.Z, k.astype(float), BERNOULLI, P=coordinate.P)
        else:
            theta, esiste = newton_multinomiale(coordinate.Z, np.eye(K)[k], coordinate.P)
        return *coordinate.parametri(theta), esiste

    def decision_function(self, X: ArrayLike) -> Array:
        """I punteggi z: uno per esempio con due classi, altrimenti uno per classe."""
        z: Array = controlli.domande(self, X) @ self.coef_.T + self.intercept_
        return z[:, 0] if z.shape[1] == 1 else z

    def predict_proba(self, X: ArrayLike) -> Array:
        z = self.decision_function(X)
        return np.column_stack([sigmoide(-z), sigmoide(z)]) if z.ndim == 1 else self._quote(z)

    def _quote(self, z: Array) -> Array:
        """Dai punteggi di tre o più classi alle probabilità."""
        return softmax(z)

    def predict(self, X: ArrayLike) -> Array:
        z = self.decision_function(X)
        classi: Array = self.classes_[(z >= 0).astype(int) if z.ndim == 1 else z.argmax(axis=1)]
        return classi
