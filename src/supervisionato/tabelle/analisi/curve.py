"""Da una colonna di numeri: una retta o, se prevede nettamente meglio, una curva."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ..._numerica.distribuzioni import valore_critico
from ..._numerica.tipi import Array

RIGHE_PER_LE_CURVE, MOLTE_RIGHE = 5, 100
GRADI = ["termine di primo grado", "termine di secondo grado"]
PASSI = np.geomspace(0.03, 30, 13)
ESPONENTI, TASSI = np.append(-PASSI[9::-1], PASSI[:10]), np.append(-PASSI[::-1], PASSI)


class Forma(NamedTuple):
    """Una somma pesata di `termini`. Se ci sono `tentativi`, l'ultimo parametro è il loro k."""

    formula: str  # per il lettore; a, b e c hanno i `nomi` che seguono
    nomi: list[str]
    termini: Callable[[Array, float], list[Array]]
    tentativi: Array | None = None


FORME = {
    "retta": Forma("a + b * x", ["intercetta", "pendenza"], lambda x, k: [x**0, x]),
    "potenza": Forma("a * x**b", ["coefficiente", "esponente"], lambda x, k: [x**k], ESPONENTI),
    "esponenziale": Forma(
        "a * np.exp(b * x)", ["valore iniziale", "tasso"], lambda x, k: [np.exp(k * x)], TASSI
    ),
    "logaritmo": Forma(
        "a + b * np.log(x)", ["costante", "coefficiente"], lambda x, k: [x**0, np.log(x)]
    ),
    "asintoto": Forma(
        "a + b * np.exp(c * x)",
        ["livello", "scarto iniziale", "tasso"],
        lambda x, k: [x**0, np.exp(k * x)],
        -PASSI,
    ),
    "parabola": Forma("a + b * x + c * x**2", ["costante", *GRADI], lambda x, k: [x**0, x, x**2]),
}
DALL_ORIGINE = {
    "retta": Forma("a * x", ["pendenza"], lambda x, k: [x]),
    "potenza": FORME["potenza"]._replace(tentativi=PASSI[:10]),
    "asintoto": Forma(
        "a * (1 - np.exp(b * x))", ["livello", "tasso"], lambda x, k: [1 - np.exp(k * x)], -PASSI
    ),
    "parabola": Forma("a * x + b * x**2", GRADI, lambda x, k: [x, x**2]),
}


def forme_possibili(x: Array, origine: bool) -> list[str]:
    diversi = len(np.unique(x))
    dominio = {"potenza": x.min() >= 0, "logaritmo": x.min() > 0}
    forme = DALL_ORIGINE if origine else FORME
    return [
        n for n in forme if dominio.get(n, True) and (len(forme[n].nomi) < diversi or n == "retta")
    ]


class Legge:
    """Una forma con i `parametri` dei minimi quadrati. La sua variabile è x − `x0`."""

    @np.errstate(all="ignore")  # un tentativo può traboccare, e viene scartato
    def __init__(self, nome: str, origine: bool, x: Array, y: Array) -> None:
        self.nome, self.origine, self.forma = nome, origine, FORME[nome]
        if origine:
            self.forma = DALL_ORIGINE[nome]
        self.rivali: list[Legge] = []
        lontana = abs(x).min() > 2 * np.ptp(x) and not self.origine  # come gli anni
        self.x0 = x.min() if lontana and self.nome not in ("retta", "potenza", "logaritmo") else 0
        x, tentativi = x - self.x0, self.forma.tentativi
        if tentativi is None:
            self.parametri = _pesi(self._termini(x, 0), y)[0]
        else:
            self._cerca(x, y, tentativi / (1 if self.nome == "potenza" else np.ptp(x) or 1))
        J = self._derivate(x)
        trascurabile = 1e-9 * abs(y).max()
        self.parametri[abs(self.parametri * J).max(axis=0) < trascurabile] = 0
        residui = y - self.prevedi(x[:, None] + self.x0)[:, 0]
        residui[abs(residui) < trascurabile] = 0

        # Diviso per 1 − leva, un residuo diventa l'errore che si farebbe senza quella riga.
        inversa = _inversa(J)
        fuori = residui / np.maximum(1 - np.sum(J * inversa.T, axis=1), 1e-9)
        self.errore = max(float(np.nan_to_num(np.mean(fuori**2), nan=np.inf)), trascurabile**2)
        self.gradi = len(x) - len(self.parametri)
        self.varianza = np.sum(residui**2) / max(self.gradi, 1)
        self.covarianza = self.varianza * inversa @ inversa.T
        errori = np.sqrt(self.covarianza.diagonal())
        # Dove il rumore può crescere con la risposta, vale anche il sandwich, se è più largo.
        if self.nome in ("potenza", "esponenziale") or len(x) >= MOLTE_RIGHE:
            errori = np.maximum(errori, np.linalg.norm(inversa * fuori, axis=1))
        self.errori_standard = errori

    def _cerca(self, x: Array, y: Array, tentativi: Array) -> None:
        """Il migliore dei tentativi, affinato con il metodo di Gauss e Newton."""

        def prova(k: float) -> tuple[Array, Array, float]:
            pesi, residui = _pesi(self._termini(x, k), y)
            return np.append(pesi, k), residui, np.nan_to_num(residui @ residui, nan=np.inf)

        self.parametri, residui, errore = min(map(prova, tentativi), key=lambda esito: esito[2])
        frazione = 1.0
        for _ in range(40):
            k, passo = self.parametri[-1], frazione * (_inversa(self._derivate(x)) @ residui)[-1]
            nuovo = np.clip(k + passo, tentativi.min(), tentativi.max())
            if not abs(nuovo - k) > 1e-11 * abs(k):
                break
            if (esito := prova(nuovo))[2] < errore:
                self.parametri, residui, errore = esito
            else:
                frazione /= 4

    def _termini(self, x: Array, k: float) -> Array:
        return np.column_stack(self.forma.termini(x, k))

    def _derivate(self, x: Array) -> Array:
        """Di quanto cambia ogni previsione al cambiare di ogni parametro."""
        k = self.parametri[-1]
        if self.forma.tentativi is None:
            return self._termini(x, k)
        h = 1e-5 * abs(k) or 1e-9
        rispetto_a_k = (self._termini(x, k + h) - self._termini(x, k - h)) @ self.parametri[:-1]
        return np.column_stack([self._termini(x, k), rispetto_a_k / (2 * h)])

    @np.errstate(all="ignore")
    def prevedi(self, X: Array) -> Array:
        termini = self._termini(X[:, 0] - self.x0, self.parametri[-1])
        y: Array = termini @ self.parametri[: termini.shape[1], None]
        return y.clip(-1e100, 1e100)

    def margine_di_previsione(self, X: Array) -> float:
        [g] = self._derivate(X[:, 0] - self.x0)
        varianza = self.varianza + abs(g @ self.covarianza @ g)
        return valore_critico(0.95, self.gradi) * float(np.sqrt(varianza))


def _inversa(A: Array) -> Array:
    """La matrice che dalle risposte dà i pesi dei minimi quadrati, a qualunque scala."""
    scale = abs(A).max(axis=0) + 1e-300
    if not np.isfinite(scale).all():
        return np.full(A.T.shape, np.nan)
    inversa: Array = np.linalg.pinv(A / scale) / scale[:, None]
    return inversa


def _pesi(A: Array, y: Array) -> tuple[Array, Array]:
    pesi = _inversa(A) @ y
    return pesi, y - A @ pesi


def scegli(leggi: list[Legge], unita: int) -> Legge:
    """La più semplice che nessun'altra batte nettamente; per lasciare la retta serve di più."""
    scelta, *curve = leggi
    # Prima la migliore delle curve con meno parametri, poi le altre nell'ordine delle FORME.
    curve.sort(key=lambda c: (len(c.parametri), c.errore if len(c.parametri) < 3 else 0))
    for curva in curve:
        gradi, livello = max(unita - len(curva.parametri), 1), 0.95
        if scelta.nome == "retta":
            livello = 0.98 if len(curva.parametri) < 3 else 0.995
        vantaggio = 1.1 + valore_critico(livello, gradi) ** 2 / gradi
        if (scelta.nome, curva.nome) == ("esponenziale", "asintoto"):
            vantaggio = 1  # che il livello sia proprio zero non va dato per scontato
        if scelta.errore > vantaggio * curva.errore:
            scelta = curva
    scelta.rivali = [legge for legge in leggi if legge is not scelta]
    return scelta
