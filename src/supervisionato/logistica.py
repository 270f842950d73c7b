"""La regressione logistica: dal punteggio alla probabilità, con due classi o più."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from . import controlli
from .base import Base, blocchi
from .newton import Famiglia, XtDX, newton
from .tipi import Array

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


def entropia_incrociata(z: ArrayLike, y: ArrayLike) -> Array:
    """La perdita del punteggio z se l'etichetta è y (0 o 1), senza passare per la probabilità.

    >>> entropia_incrociata([-800, 0, 800], 1).round(4).tolist()
    [800.0, 0.6931, 0.0]
    """
    z = np.asarray(z, dtype=float)
    perdita: Array = np.maximum(z, 0) - z * y + np.log1p(np.exp(-abs(z)))
    return perdita


def _derivate_binarie(z: Array, y: Array) -> tuple[Array, Array]:
    p = sigmoide(z)
    return p - y, p * (1 - p)


def _perdita_multinomiale(z: Array, y: Array) -> Array:
    perdita: Array = np.logaddexp.reduce(z - np.sum(y * z, axis=1, keepdims=True), axis=1)
    return perdita


def _derivate_multinomiali(z: Array, y: Array) -> tuple[Array, Array]:
    p = softmax(z)
    return p - y, p


def _hessiana_multinomiale(X: Array, p: Array) -> Array:
    """Il blocco delle classi j e k è XᵀDX, con d = pⱼ(1 − pⱼ) se j = k e d = −pⱼpₖ altrimenti."""
    K, n = p.shape[1], X.shape[1]
    H = np.zeros((K, n, K, n))
    for righe in blocchi(len(X), 2048):
        U = (p[righe, :, None] * X[righe, None, :]).reshape(-1, K * n)
        H -= (U.T @ U).reshape(H.shape)
    for k in range(K):
        H[k, :, k, :] = XtDX(X, p[:, k] * (1 - p[:, k]))
    # Sommare gli stessi pesi a tutte le classi non cambia la perdita. Dando curvatura anche a
    # quella direzione H diventa invertibile, e i pesi delle K classi restano a somma zero.
    H += np.einsum("kikj->ij", H)[None, :, None, :] / K**2
    return H.reshape(K * n, K * n)


BERNOULLI = Famiglia(entropia_incrociata, _derivate_binarie, (0, 1))
MULTINOMIALE = Famiglia(
    _perdita_multinomiale, _derivate_multinomiali, (0, 1), _hessiana_multinomiale
)


class RegressioneLogistica:
    """La sigmoide per due classi, la softmax per più di due (fino a 50, con al più 5 000 pesi).

    Di serie non c'è penalità; con `C` minimizza C Σℓ + ½‖w‖², come scikit-learn. Dopo `fit`,
    `classes_` elenca le classi in ordine, e `coef_` ha una riga di pesi per ciascuna; con due
    classi c'è solo la riga della seconda, che vince anche i pareggi.

    >>> filtro = RegressioneLogistica(C=1).fit([-2, -1, 1, 2], ["no", "no", "sì", "sì"])
    >>> filtro.coef_.round(2), filtro.predict_proba([1]).round(2), filtro.predict([1]).tolist()
    (array([[1.01]]), array([[0.27, 0.73]]), ['sì'])
    """

    def __init__(self, C: float = np.inf) -> None:
        self.C = C

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        controlli.positivo("C", self.C, anche_infinito=True)
        X, intestazione = controlli.tabella(X), controlli.intestazione(X)
        classi, k = controlli.classi(y, len(X), al_piu=CLASSI_MASSIME)
        w, b = self._stima(X, k, len(classi))
        self.coef_, self.intercept_ = np.atleast_2d(w.T), np.atleast_1d(b)
        self.classes_ = classi
        self.n_features_in_, self._intestazione = X.shape[1], intestazione
        return self

    def _stima(self, X: Array, k: Array, K: int) -> tuple[Array, Array]:
        if (pesi := min(X.shape) * (K if K > 2 else 1)) > PESI_MASSIMI:
            raise ValueError(f"servirebbero {pesi} pesi: il modello ne regge al più {PESI_MASSIMI}")
        famiglia, y = (BERNOULLI, k.astype(float)) if K == 2 else (MULTINOMIALE, np.eye(K)[k])
        base = Base(X, penalita=1 / self.C)
        P = base.T[1:].T @ base.T[1:] / self.C
        P = P if K == 2 else np.kron(np.eye(K), P)
        theta, esiste = newton(base.colonne(X), y, famiglia, np.zeros_like(y), P)
        if esiste is False:
            controlli.avvisa(
                "le classi sono separabili, in tutto o in parte, e non esiste una stima finita: "
                "le previsioni si possono usare, i pesi no. Per frenarli indica un C"
            )
        return base.parametri(theta.T)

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
