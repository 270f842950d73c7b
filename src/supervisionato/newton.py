"""Il metodo di Newton, o IRLS: la macchina comune a logistica, Poisson e perdite robuste."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

import numpy as np

from .base import blocchi
from .controlli import avvisa
from .tipi import Array

PASSI_MASSIMI = 200


def XtDX(X: Array, d: Array) -> Array:
    """La matrice XᵀDX, dove D è diagonale e d, non negativo, ne contiene gli elementi."""
    pesate = (X[righe].T * np.sqrt(d[righe]) for righe in blocchi(len(X), 2048))
    H: Array = reduce(np.add, (S @ S.T for S in pesate))
    return H


class Famiglia(NamedTuple):
    """Ciò che distingue un modello dagli altri, in funzione dei punteggi z e delle etichette y."""

    #: La perdita di ogni esempio.
    perdita: Callable[[Array, Array], Array]
    #: La sua derivata prima (previsto meno osservato) e seconda (la varianza) rispetto a z.
    derivate: Callable[[Array, Array], tuple[Array, Array]]
    #: Le etichette ammesse, dalla più piccola alla più grande.
    valori: tuple[float, float] = (-np.inf, np.inf)
    #: Come si passa dalle derivate seconde all'hessiana.
    hessiana: Callable[[Array, Array], Array] = XtDX


@np.errstate(over="ignore", invalid="ignore")  # un passo di prova può traboccare: sarà accorciato
def newton(
    X: Array,
    y: Array,
    famiglia: Famiglia,
    z: Array,
    P: Array | None = None,
    *,
    abbozza: bool = True,
) -> tuple[Array, bool | None]:
    """I w che minimizzano Σ perdita(z + Xw, y) + ½ wᵀPw, e se il minimo esiste (None: non si sa).

    z contiene i punteggi di partenza, offset compreso. Con più punteggi per esempio, y e z hanno
    una colonna per ciascuno e w una riga. Se `abbozza` e gli esempi sono molti, si parte dal
    minimo trovato su uno ogni 16.
    """
    forma = (*y.shape[1:], X.shape[1])
    w = np.zeros(forma).ravel()
    P = np.zeros((len(w), len(w))) if P is None else P

    def obiettivo(w: Array, z: Array) -> float:
        return float(famiglia.perdita(z, y).sum() + w @ P @ w / 2)

    def pendenza(t: float) -> float:
        errore, _ = famiglia.derivate(z + t * dz, y)
        return float(np.vdot(errore, dz) + (w + t * passo) @ P @ passo)

    if abbozza and len(X) > 2000 * len(w):
        bozza, esiste = newton(np.asfortranarray(X[::16]), y[::16], famiglia, z[::16], P / 16)
        if esiste and obiettivo(bozza.ravel(), vicino := z + X @ bozza.T) < obiettivo(w, z):
            w, z = bozza.ravel(), vicino

    spostamento = np.inf
    for giro in range(PASSI_MASSIMI):
        # Il passo di Newton
        errore, d = famiglia.derivate(z, y)
        gradiente = (errore.T @ X).ravel() + P @ w
        if spostamento > 0.01:  # se no, H cambia poco
            H = _invertibile(famiglia.hessiana(X, d) + P)
        passo = np.linalg.solve(H, -gradiente)

        dz = X @ passo.reshape(forma).T
        spostamento, guadagno = abs(dz).max(), -gradiente @ passo
        if giro == 0:
            trascurabile = 1e-12 * d.sum()
        if spostamento < 1e-6 or abs(guadagno) < trascurabile:
            if np.all(abs(dz) < 1e-6 * (1 + abs(z))):  # i punteggi sono fermi: siamo sul fondo
                return (w + passo).reshape(forma), True
            # Se quel poco che si guadagna viene da punteggi che corrono, il fondo è all'infinito.
            corrono = abs(dz) > 0.1
            if not P.any() and -errore[corrono] @ dz[corrono] > abs(guadagno) / 2:
                return w.reshape(forma), False

        # Un passo breve scende di sicuro, perché la curvatura cambia poco; uno lungo va provato.
        scende = spostamento < 1 or obiettivo(w + passo, z + dz) < obiettivo(w, z)
        t = 1 if scende else _accorcia(pendenza, -guadagno)
        w, z = w + t * passo, z + t * dz

    avvisa(f"il metodo di Newton non è arrivato al minimo in {PASSI_MASSIMI} passi")
    return w.reshape(forma), None


def _invertibile(H: Array) -> Array:
    """Un nonnulla sulla diagonale evita che gli arrotondamenti rendano H singolare."""
    H.flat[:: len(H) + 1] += 1e-15 * H.max() + 1e-100
    return H


def _accorcia(pendenza: Callable[[float], float], iniziale: float) -> float:
    """La frazione del passo a cui la discesa è quasi finita, cercata per bisezione."""
    corto, lungo = 0.0, 1.0
    for _ in range(200):
        t = (corto + lungo) / 2
        if 0.01 * iniziale <= (p := pendenza(t)) <= 0:
            return t
        corto, lungo = (t, lungo) if p < 0 else (corto, t)
    return corto
