"""Un cambio di coordinate che toglie alle colonne ogni difetto: scale diverse, doppioni, costanti.

I modelli lineari cercano i pesi nelle nuove coordinate, dove i conti sono stabili, e alla fine li
riportano in quelle di partenza.
"""

import functools
from collections.abc import Iterator

import numpy as np

from .controlli import avvisa
from .tipi import Array


def blocchi(m: int, righe: int) -> list[slice]:
    """Le m righe a gruppi: un gruppo sta nella memoria veloce del processore, la tabella no."""
    return [slice(inizio, inizio + righe) for inizio in range(0, m, righe)]


def _a_blocchi(X: Array, centro: Array, y: Array | None) -> Iterator[Array]:
    m, n = X.shape
    for righe in blocchi(m, max(2048, 8 * n)):
        A = np.ones((len(X[righe]), n + 1 + (y is not None)), order="F")
        np.subtract(X[righe].T, centro[:, None], out=A.T[1 : n + 1])
        if y is not None:
            A[:, -1] = y[righe]
        yield A


def triangolo(X: Array, centro: Array, y: Array | None = None) -> Array:
    """Il fattore R della fattorizzazione QR di A = [1, X − centro, y] (y può mancare).

    Poiché AᵀA = RᵀR, lo dà anche la fattorizzazione di Cholesky di AᵀA, che è più rapida ma perde
    il doppio delle cifre: la usiamo solo quando ne perde al più quattro.
    """
    if len(X) > X.shape[1]:
        G = functools.reduce(np.add, (A.T @ A for A in _a_blocchi(X, centro, y)))
        norme = np.sqrt(G.diagonal())
        if norme.min() > 1e-100:
            autovalori = np.linalg.eigvalsh(G / norme / norme[:, None])
            if autovalori[-1] < 1e4 * autovalori[0]:
                return np.linalg.cholesky(G).T
    # Impilando gli R dei blocchi e fattorizzando ancora si ottiene l'R di tutta la matrice.
    fattori = [np.linalg.qr(A, mode="r") for A in _a_blocchi(X, centro, y)]
    return np.asarray(np.linalg.qr(np.vstack(fattori), mode="r"))


class Base:
    """Le colonne Z = [1, X − centro] T, ortonormali, che danno gli stessi modelli di X.

    Se ci sono colonne collineari, Z ne ha meno di X. Con una `penalita` λ i pesi sono comunque
    unici: è come se X avesse in più le righe √λ I, e Z è ortonormale contando anche quelle.
    """

    def __init__(self, X: Array, y: Array | None = None, penalita: float = 0) -> None:
        m, n = X.shape
        self.centro = np.ones(m) @ X / m
        R = triangolo(X, self.centro, y)
        self.R, self.Qty = R[: n + 1, : n + 1], R[: n + 1, -1]
        A, livelli = self.R, abs(np.append(0, self.centro))
        larga = bool(penalita) and m <= n
        if larga:  # i pesi penalizzati sono combinazioni delle righe: bastano m direzioni
            Q = np.linalg.qr(np.vstack([np.eye(1, n + 1), self.R[1:]]).T).Q
            A, livelli = self.R @ Q, np.zeros(Q.shape[1])
        if penalita:
            A = np.vstack([A, np.sqrt(penalita) * np.eye(A.shape[1])[1:]])

        # Ogni colonna si misura sui valori originali, da cui dipendono gli arrotondamenti.
        scala = abs(A).max(axis=0) + np.sqrt(m) * livelli
        scala[scala == 0] = 1
        _, s, Vt = np.linalg.svd(A / scala, full_matrices=False)
        V = Vt[s > 1e-14 * s[0]].T
        self.T = V / s[: V.shape[1]] / scala[:, None]
        if larga:
            self.T = Q @ self.T
        self.unica = V.shape[1] == n + 1
        if not self.unica and not penalita:
            colonne = np.flatnonzero(np.sum(V[1:] ** 2, axis=1) < 1 - 1e-12)
            causa = f"colonne costanti o collineari: {', '.join(map(str, colonne[:20]))}"
            causa = f"i parametri sono {n + 1} e gli esempi solo {m}" if m <= n else causa
            avvisa(f"i pesi non sono unici ({causa}): altri pesi si adattano ugualmente ai dati")

    def colonne(self, X: Array) -> Array:
        """La matrice Z."""
        Z = np.empty((len(X), self.T.shape[1]), order="F")
        for righe in blocchi(len(X), 4096):
            np.matmul(self.T[1:].T, (X[righe] - self.centro).T, out=Z[righe].T)
        Z += self.T[0]
        return Z

    def parametri(self, theta: Array) -> tuple[Array, Array]:
        """Dai coefficienti delle colonne di Z ai pesi e all'intercetta di X."""
        w = self.T[1:] @ theta
        return w, self.T[0] @ theta - self.centro @ w
