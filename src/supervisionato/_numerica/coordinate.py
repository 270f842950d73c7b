"""Un cambio di coordinate che toglie alle colonne ogni difetto: scale diverse, doppioni, costanti.

Il metodo di Newton cerca i pesi nelle nuove coordinate, dove i conti sono stabili; alla fine li si
riporta in quelle di partenza.
"""

import numpy as np

from .rango import controlla_il_rango, esamina, livelli, scomponi
from .tipi import Array


class Coordinate:
    """Le colonne Z = [1, X − centro] T, ortonormali, che danno gli stessi modelli di X.

    Se ci sono colonne collineari, Z ne ha meno di X. Con una `penalita` λ i pesi sono comunque
    unici: λ‖w‖² diventa θᵀPθ, e a valere l'identità è ZᵀZ + P.
    """

    def __init__(self, X: Array, penalita: float = 0, *, in_silenzio: bool = False) -> None:
        self.centro = X.mean(axis=0)
        centrate = self.centra(X)
        R = np.asarray(np.linalg.qr(centrate, mode="r"))
        if penalita:
            self.T = _con_la_penalita(R, X, penalita)
        else:
            self.T = (esamina if in_silenzio else controlla_il_rango)(R, X).T
        self.Z = np.matmul(centrate, self.T, order="F")
        radice = np.sqrt(penalita) * self.T[1:]
        self.P = radice.T @ radice

    def centra(self, X: Array) -> Array:
        """La matrice [1, X − centro]."""
        return np.column_stack([np.ones(len(X)), X - self.centro])

    def parametri(self, theta: Array) -> tuple[Array, Array]:
        """Dai coefficienti delle colonne di Z ai pesi e all'intercetta di X."""
        w = self.T[1:] @ theta
        return w, self.T[0] @ theta - self.centro @ w


def _con_la_penalita(R: Array, X: Array, penalita: float) -> Array:
    """Penalizzare i pesi è come aggiungere ai dati le righe √λ I."""
    if len(X) > X.shape[1]:
        direzioni, tolti = np.eye(R.shape[1]), livelli(X)
    else:  # i pesi penalizzati sono combinazioni delle righe: bastano m direzioni
        direzioni = np.linalg.qr(np.vstack([np.eye(1, R.shape[1]), R[1:]]).T).Q
        tolti = np.zeros(direzioni.shape[1])
    aggiunte = np.sqrt(penalita) * np.eye(direzioni.shape[1])[1:]
    s, Vt, scala = scomponi(np.vstack([R @ direzioni, aggiunte]), tolti)
    T: Array = direzioni @ (Vt / scala).T / s
    return T
