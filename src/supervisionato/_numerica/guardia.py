"""Sorveglia il metodo di Newton: accorcia i passi troppo lunghi e decide quando fermarsi."""

from collections.abc import Callable

import numpy as np

from ..famiglia import Famiglia
from .avvisi import avvisa
from .tipi import Array

PASSI_MASSIMI = 200


def invertibile(H: Array) -> Array:
    """Un nonnulla sulla diagonale evita che gli arrotondamenti rendano H singolare."""
    H.flat[:: len(H) + 1] += 1e-15 * H.max() + 1e-100
    return H


class Guardia:
    """Accompagna la ricerca del minimo di Σ perdita(z, y) + ½ wᵀPw.

    Quando `ferma` diventa vero, `esiste` dice se il minimo c'è (None: non si sa).
    """

    def __init__(self, X: Array, y: Array, famiglia: Famiglia, P: Array) -> None:
        self.X, self.y, self.famiglia, self.P = X, y, famiglia, P
        self.passi, self.ferma = 0, False
        self.esiste: bool | None = None

    def accorcia(self, passo: Array, w: Array, z: Array, errore: Array, d: Array) -> Array:
        """La parte del passo che conviene fare; z, errore e d sono quelli calcolati in w."""
        dz = self.X @ passo
        spostamento = abs(dz).max()
        guadagno = -float(np.vdot(errore, dz) + np.vdot(passo, self.P @ w))
        if self.passi == 0:
            self.trascurabile = 1e-12 * d.sum()
        self.passi += 1

        if spostamento < 1e-5 or abs(guadagno) < self.trascurabile:
            if spostamento < 1e-5 or np.all(abs(dz) < 1e-6 * (1 + abs(z))):
                self.ferma, self.esiste = True, True  # i punteggi sono fermi: siamo sul fondo
                return passo
            # Se quel poco che si guadagna viene da punteggi che corrono, il fondo è all'infinito.
            corrono = abs(dz) > 0.1
            if not self.P.any() and -errore[corrono] @ dz[corrono] > abs(guadagno) / 2:
                self.ferma, self.esiste = True, False
                return 0 * passo
        if self.passi == PASSI_MASSIMI:
            self.ferma = True
            avvisa(f"il metodo di Newton non è arrivato al minimo in {PASSI_MASSIMI} passi")

        # Un passo breve scende di sicuro, perché la curvatura cambia poco; uno lungo va provato.
        return passo if spostamento < 1 else passo * self._frazione(passo, w, z, dz, guadagno)

    @np.errstate(over="ignore", invalid="ignore")  # un passo di prova può traboccare
    def _frazione(self, passo: Array, w: Array, z: Array, dz: Array, guadagno: float) -> float:
        def obiettivo(w: Array, z: Array) -> float:
            return float(self.famiglia.perdita(z, self.y).sum() + np.vdot(w, self.P @ w) / 2)

        def pendenza(t: float) -> float:
            errore, _ = self.famiglia.derivate(z + t * dz, self.y)
            return float(np.vdot(errore, dz) + np.vdot(passo, self.P @ (w + t * passo)))

        if pendenza(1) <= 0 or obiettivo(w + passo, z + dz) < obiettivo(w, z):
            return 1
        return _quasi_in_fondo(pendenza, -guadagno)


def _quasi_in_fondo(pendenza: Callable[[float], float], iniziale: float) -> float:
    """La frazione del passo a cui la discesa è quasi finita, cercata per bisezione."""
    corto, lungo = 0.0, 1.0
    for _ in range(200):
        t = (corto + lungo) / 2
        if 0.01 * iniziale <= (p := pendenza(t)) <= 0:
            return t
        corto, lungo = (t, lungo) if p < 0 else (corto, t)
    return corto
