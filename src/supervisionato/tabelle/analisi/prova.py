"""La prova su righe mai viste, e la regola che decide se un modello batte il riferimento."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..._numerica.tipi import Array
from .curve import Legge
from .legami import Legame
from .modelli import Vicini, addestra
from .problema import Problema

TURNI, RIGHE_MINIME, GRUPPI_MINIMI = 5, 10, 6
VITTORIE = 4  # in quanti turni bisogna fare meglio del riferimento
FORTUNA = 5  # divisa per le unità, è la frazione d'errore che il caso da solo toglie di rado
SFIDANTI = ("regressione", "vicini")
Avanza = Callable[[float, str], object]


@dataclass(frozen=True, eq=False)
class Prova:
    """Le `previsioni` di ogni concorrente, ciascuna fatta senza aver visto quella riga."""

    turni: Array  # di tutte le righe; il resto riguarda solo quelle previste
    Y: Array
    previsioni: dict[str, Array]
    soglia: float
    k: list[int]
    forme: list[str]

    def perdite(self, nome: str) -> Array:
        """Riga per riga, il quadrato dell'errore: sul numero, oppure sulle probabilità."""
        errori = self.Y - self.previsioni[nome]
        errori[abs(errori) < 1e-9 * abs(self.Y).max()] = 0  # sono solo arrotondamenti
        perdite: Array = np.mean(errori**2, axis=1)
        return perdite

    @property
    def da_battere(self) -> str:
        """In una serie concorre anche l'ultimo valore, e va battuto il migliore dei due."""
        ingenui = [nome for nome in self.previsioni if nome not in SFIDANTI]
        return min(ingenui, key=lambda nome: self.perdite(nome).sum())

    def guadagno(self, nome: str, rivale: str = "") -> float:
        """La frazione dell'errore quadratico del rivale che il modello elimina."""
        suo = self.perdite(rivale or self.da_battere).sum()
        return float(1 - self.perdite(nome).sum() / suo) if suo else 0

    def vittorie(self, nome: str) -> int:
        """In quanti turni sbaglia meno del riferimento, e non solo per un arrotondamento."""
        risparmi = 0.999999 * self.perdite(self.da_battere) - self.perdite(nome)
        return int(np.sum(np.bincount(self.turni[self.turni >= 0], risparmi) > 0))

    def batte(self, nome: str) -> bool:
        return self.vittorie(nome) >= VITTORIE and self.guadagno(nome) > self.soglia

    def confusione(self, nome: str) -> Array:
        """Una riga per ogni classe vera, una colonna per ogni classe prevista."""
        scelte = self.previsioni[nome].round(6).argmax(axis=1)  # nei pareggi, la prima classe
        conteggi: Array = self.Y.T @ np.eye(self.Y.shape[1])[scelte]
        return conteggi.astype(int)

    def punteggi(self, nome: str) -> dict[str, float]:
        quadratico = float(self.perdite(nome).mean())
        if self.Y.shape[1] > 1:
            giuste = float(self.confusione(nome).trace() / len(self.Y))
            return {"accuratezza": giuste, "errore quadratico medio": quadratico}
        return {"errore tipico": quadratico**0.5, "errore quadratico medio": quadratico}


def metti_alla_prova(
    problema: Problema, legame: Legame, penalita: bool, avanza: Avanza
) -> Prova | None:
    if len(problema) < RIGHE_MINIME or legame.quante < unita_minime(legame):
        return None
    X, Y, turni, serie = problema.X, problema.Y, _turni(problema, legame), legame.tipo == "serie"
    previsioni, k, forme = dict[str, Array](), [], []
    for turno in range(TURNI):
        avanza((turno + 1) / (TURNI + 1), f"Prova {turno + 1} di {TURNI}…")
        viste, nuove = np.flatnonzero(turni < turno if serie else turni != turno), turni == turno
        regressione = addestra(problema, viste, penalita)
        vicini = Vicini(problema, viste, legame.unita)
        sue = {"riferimento": Y[viste].mean(axis=0)}
        if serie:
            sue["ultimo valore"] = Y[legame.unita == legame.unita[viste].max()].mean(axis=0)
        sue |= {"regressione": regressione.prevedi(X[nuove]), "vicini": vicini.prevedi(X[nuove])}
        for nome, valori in sue.items():
            previsioni.setdefault(nome, np.empty(Y.shape))[nuove] = valori
        k.append(vicini.k)
        if isinstance(regressione, Legge):
            forme.append(regressione.nome)
    previsioni = {nome: valori[turni >= 0] for nome, valori in previsioni.items()}
    return Prova(turni, Y[turni >= 0], previsioni, FORTUNA / legame.quante, k, forme)


def unita_minime(legame: Legame) -> int:
    return GRUPPI_MINIMI if legame.tipo in ("gruppi", "copie") else RIGHE_MINIME


def _turni(problema: Problema, legame: Legame) -> Array:
    """Per ogni riga, il turno in cui va prevista; −1 per la prima metà di una serie."""
    turni = np.full(n := legame.quante, -1)
    if legame.tipo == "serie":
        turni[n // 2 :] = TURNI * np.arange(n - n // 2) // (n - n // 2)
    else:  # si distribuiscono come le carte; se ci sono classi, una classe dopo l'altra
        ordine = np.random.RandomState(0).permutation(n)
        if problema.classi and not legame.tipo:
            ordine = ordine[np.argsort(problema.y[ordine], kind="stable")]
        turni[ordine] = np.arange(n) % TURNI
    per_riga: Array = turni[legame.unita]
    return per_riga
