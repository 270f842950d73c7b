"""La softmax e il metodo di Newton con più di due classi: un punteggio per ciascuna."""

from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import ArrayLike

from ._numerica.guardia import Guardia, invertibile
from ._numerica.tipi import Array
from .famiglia import Famiglia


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


def _perdita(z: Array, Y: Array) -> Array:
    perdita: Array = np.logaddexp.reduce(z - np.sum(Y * z, axis=1, keepdims=True), axis=1)
    return perdita


def _derivate(z: Array, Y: Array) -> tuple[Array, Array]:
    p = softmax(z)
    return p - Y, p


def _hessiana(X: Array, p: Array) -> Array:
    """Il blocco delle classi j e k è XᵀDX, con d = pⱼ(1 − pⱼ) se j = k e d = −pⱼpₖ altrimenti."""
    K, n = p.shape[1], X.shape[1]
    H = np.zeros((K, n, K, n))
    for j, k in combinations_with_replacement(range(K), 2):
        d = p[:, j] * ((j == k) - p[:, k])
        H[j, :, k, :] = H[k, :, j, :] = X.T @ (d[:, None] * X)
    # Sommare gli stessi pesi a tutte le classi non cambia la perdita. Dando curvatura anche a
    # quella direzione H diventa invertibile, e i pesi delle K classi restano a somma zero.
    H += np.einsum("kikj->ij", H)[None, :, None, :] / K**2
    return H.reshape(K * n, K * n)


def newton_multinomiale(X: Array, Y: Array, P: Array) -> tuple[Array, bool | None]:
    """Come `newton`, ma le etichette one-hot Y e i pesi W hanno una colonna per classe."""
    K, n = Y.shape[1], X.shape[1]
    W, guardia = np.zeros((n, K)), Guardia(X, Y, Famiglia(_perdita, _derivate), P)
    while not guardia.ferma:
        z = X @ W
        errore, p = _derivate(z, Y)
        gradiente = X.T @ errore + P @ W
        H = _hessiana(X, p) + np.kron(np.eye(K), P)
        passo = np.linalg.solve(invertibile(H), -gradiente.T.ravel()).reshape(K, n).T
        W = W + guardia.accorcia(passo, W, z, errore, p)
    return W, guardia.esiste
