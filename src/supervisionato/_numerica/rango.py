"""Le colonne sono indipendenti? E se non lo sono, quali loro combinazioni restano utilizzabili?"""

from typing import NamedTuple

import numpy as np

from .arrotondamenti import ultima_cifra
from .avvisi import avvisa
from .tipi import Array

PRECISIONE = 1e-14  # sotto questa frazione dei valori, una differenza è un errore di calcolo
SOTTILE = 0.05  # sotto questa frazione dei suoi termini, una combinazione va guardata da vicino
MINUSCOLO = 0.005  # sotto questa è dubbia comunque: riscalando, l'ultima cifra non si vede più


class Rango(NamedTuple):
    """Che cosa si è scoperto sulle colonne di X̃ = [1, X − centro] = QR."""

    R: Array
    #: Le combinazioni utilizzabili: X̃T ha colonne ortonormali.
    T: Array
    avviso: str

    @property
    def pieno(self) -> bool:
        return len(self.T) == len(self.T[0])

    def una_soluzione(self, Qty: Array) -> Array:
        """Fra i θ che risolvono Rθ = Qᵀy, il più piccolo a colonne riportate alla stessa scala."""
        theta: Array = self.T @ ((self.R @ self.T).T @ Qty)
        return theta


def scomponi(R: Array, livelli: Array) -> tuple[Array, Array, Array]:
    """I valori e i vettori singolari di R, e la scala per cui si è divisa prima ogni colonna.

    La scala comprende i `livelli` tolti centrando, da cui dipendono gli errori di calcolo.
    """
    scala = abs(R).max(axis=0) + livelli
    scala[scala == 0] = 1
    _, s, Vt = np.linalg.svd(R / scala, full_matrices=False)
    utili = s > PRECISIONE * s[0]
    return s[utili], Vt[utili], scala


def livelli(X: Array) -> Array:
    """La lunghezza che le colonne di X̃ hanno perso quando sono state centrate."""
    lunghezze: Array = np.sqrt(len(X)) * abs(np.append(0, X.mean(axis=0)))
    return lunghezze


def esamina(R: Array, X: Array) -> Rango:
    """Scarta le combinazioni di colonne che sono costanti, o lo sarebbero senza arrotondamenti."""
    (m, n), tolti = X.shape, livelli(X)
    if m > n and R.diagonal().all() and _ben_distinte(R, T := np.linalg.inv(R), tolti):
        return Rango(R, T, "")

    s, Vt, scala = scomponi(R, tolti)
    # Ogni riga di Vt è una combinazione di colonne: quanto variano i suoi termini, e quanto resta?
    pesi, resti = abs(Vt / scala)[:, 1:], s / np.sqrt(m)
    termini = pesi * abs(R[1:, 1:]).max(axis=0, initial=0) / np.sqrt(m)
    tenute, dubbie = np.ones(len(s), dtype=bool), np.zeros(n, dtype=bool)
    if (sottili := np.flatnonzero(resti < SOTTILE * termini.max(axis=1))).size:
        cifre = np.array([ultima_cifra(colonna) for colonna in X.T])
        for i in sottili:
            j = termini[i] > 0.01 * termini[i].max()
            errori = pesi[i, j] * cifre[j]
            if _solo_arrotondamenti(resti[i], termini[i, j], errori, cifre[j] == 1):
                tenute[i] = False
            elif _forse_arrotondamenti(resti[i], termini[i, j], errori):
                dubbie |= j

    T = (Vt[tenute] / scala).T / s[tenute]
    if m <= n:
        return Rango(R, T, _non_unici(f"i parametri sono {n + 1} e gli esempi solo {m}"))
    if tenute.sum() <= n:
        margine = 1e-12 + (10 * s[~tenute].max(initial=0) / s[0]) ** 2
        colpevoli = np.sum(Vt[tenute, 1:] ** 2, axis=0) < 1 - min(margine, 1e-6)
        return Rango(R, T, _non_unici(f"colonne costanti o collineari: {_elenco(colpevoli)}"))
    return Rango(R, T, _instabili(_elenco(dubbie)) if dubbie.any() else "")


def controlla_il_rango(R: Array, X: Array) -> Rango:
    """Esamina le colonne, e avvisa se sono collineari o quasi."""
    rango = esamina(R, X)
    if rango.avviso:
        avvisa(rango.avviso)
    return rango


def _ben_distinte(R: Array, inversa: Array, tolti: Array) -> bool:
    """Il caso comune: di ogni colonna resta molto anche togliendo ciò che spiegano le altre."""
    resti = 1 / abs(inversa).sum(axis=1)  # per difetto
    return bool(np.all(resti > SOTTILE * abs(R).max(axis=0) + 100 * PRECISIONE * tolti))


def _solo_arrotondamenti(resto: float, termini: Array, errori: Array, intere: Array) -> bool:
    """Tutte le colonne hanno perso delle cifre, e le più remote bastano a spiegare il resto.

    Un intero o un numero di poche cifre può essere esatto. E se una colonna ha tutte le cifre può
    essere stata calcolata dalle altre, come una potenza: allora il resto è un'informazione vera.
    """
    remoti = errori[(errori < 1e-4 * termini) & ~intere]
    return bool(errori.all() and resto < np.linalg.norm(remoti))


def _forse_arrotondamenti(resto: float, termini: Array, errori: Array) -> bool:
    """Il resto è minuscolo, oppure non supera di molto l'ultima cifra della colonna più precisa."""
    minimo = min(errori[(errori > 0) & (errori < termini)], default=0)  # zeri e uni sono esatti
    return bool(resto < MINUSCOLO * termini.max() or resto < 2 * minimo)


def _elenco(colonne: Array) -> str:
    return ", ".join(map(str, np.flatnonzero(colonne)[:20]))


def _non_unici(causa: str) -> str:
    return f"i pesi non sono unici ({causa}): altri pesi si adattano ugualmente ai dati"


def _instabili(colonne: str) -> str:
    return (
        f"le colonne {colonne} sono quasi collineari: i pesi possono dipendere dagli "
        "arrotondamenti, e le previsioni valgono solo per righe che rispettano la stessa "
        "relazione. Togli una di queste colonne, o centrala prima di calcolarne le potenze"
    )
