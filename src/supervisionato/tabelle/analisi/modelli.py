"""La regressione e il k-NN. Ognuno impara tutto, scala compresa, dalle sole righe che riceve."""

import warnings

import numpy as np

from ..._numerica.avvisi import AvvisoDiStima
from ..._numerica.coordinate import Coordinate
from ..._numerica.tipi import Array
from ...lineare import RegressioneLineare
from ...logistica import RegressioneLogistica
from ...newton import newton
from ...poisson import POISSON, RegressionePoisson
from ...vicini import RegressoreVicini
from .codifica import Scala
from .curve import Legge, scegli
from .problema import Problema

PENALITA_DI_POISSON = 0.01  # per riga, come alpha in scikit-learn
K_POSSIBILI = (1, 3, 5, 9, 15, 31)
CAMPIONE = 1000  # le righe fra cui il k-NN cerca i vicini


class Regressione:
    """Senza la penalità, se i pesi non sono unici o non sono finiti solleva `AvvisoDiStima`."""

    def __init__(self, problema: Problema, righe: Array, penalita: bool) -> None:
        self.tipo, self.penalita = problema.regressione, penalita
        X, y = problema.X[righe], problema.y[righe]
        self.scala, self.media = Scala(X, problema.numeriche), problema.Y[righe].mean(axis=0)
        X = self.scala.applica(X)
        # In una parte delle righe una colonna, o la risposta stessa, può non cambiare mai.
        self.utili = (np.ptp(X, axis=0) > 0) & (np.ptp(y) > 0)
        if not self.utili.any():
            return
        X = X[:, self.utili]
        if penalita and self.tipo == "poisson":
            coordinate = Coordinate(X, penalita=PENALITA_DI_POISSON * len(X))
            theta, _ = newton(coordinate.Z, y, POISSON, np.log(y.mean()), coordinate.P)
            self.w, b = coordinate.parametri(theta)
            self.b = b + np.log(y.mean())
            return
        self.modello: RegressioneLineare | RegressionePoisson | RegressioneLogistica
        if problema.classi:
            self.modello = RegressioneLogistica(C=1 if penalita else np.inf)
        elif self.tipo == "poisson":
            self.modello = RegressionePoisson()
        else:
            self.modello = RegressioneLineare(alpha=1 if penalita else 0)
        with warnings.catch_warnings(action="error", category=AvvisoDiStima):
            self.modello.fit(X, y)
        self.w, self.b = self.modello.coef_, self.modello.intercept_

    def prevedi(self, X: Array) -> Array:
        """Una colonna di previsioni, oppure una di probabilità per ogni classe."""
        X, P = self.scala.applica(X)[:, self.utili], np.tile(self.media, (len(X), 1))
        if not self.utili.any():
            return P
        if self.tipo != "logistica":
            z: Array = (X @ self.w + self.b)[:, None]
            return np.exp(np.minimum(z, 200)) if self.tipo == "poisson" else z
        assert isinstance(self.modello, RegressioneLogistica)
        P[:, self.modello.classes_] = self.modello.predict_proba(X)  # una classe può mancare
        return P


def addestra(problema: Problema, righe: Array, penalita: bool) -> Regressione | Legge:
    if not problema.forme:
        return Regressione(problema, righe, penalita)
    x, y, gruppi = problema.X[righe, 0], problema.y[righe], problema.richiesta.gruppi
    unita = problema.tabella[str(gruppi)][problema.indici][righe] if gruppi else righe
    leggi = [Legge(forma, problema.richiesta.origine, x, y) for forma in problema.forme]
    return scegli(leggi, len(np.unique(unita)))


class Vicini:
    """Il k-NN, con k scelto da una validazione interna che non separa le righe di un'unità."""

    def __init__(self, problema: Problema, righe: Array, unita: Array) -> None:
        righe = np.random.RandomState(0).permutation(righe)[:CAMPIONE]
        self.scala = Scala(problema.X[righe], problema.numeriche)
        self.X, self.Y = self.scala.applica(problema.X[righe]), problema.Y[righe]
        turni = np.unique(unita[righe], return_inverse=True)[1] % 5
        possibili = [k for k in K_POSSIBILI if k <= len(righe) - np.bincount(turni).max()]
        errori = np.zeros(len(possibili))
        for nuove in (turni == t for t in np.unique(turni) if possibili):
            risposte = _dei_vicini(self.X[~nuove], self.Y[~nuove], self.X[nuove], possibili[-1])
            errori += [np.sum((risposte[:, :k].mean(1) - self.Y[nuove]) ** 2) for k in possibili]
        self.k = possibili[errori.argmin()] if possibili else 1

    def prevedi(self, X: Array) -> Array:
        """La media delle risposte dei vicini: per le classi, è la quota dei voti di ciascuna."""
        medie: Array = _dei_vicini(self.X, self.Y, self.scala.applica(X), self.k).mean(axis=1)
        return medie


def _dei_vicini(X: Array, Y: Array, casi: Array, k: int) -> Array:
    """Per ogni caso, le risposte dei suoi k vicini, dal più vicino."""
    _, vicini = RegressoreVicini(k).fit(X, np.zeros(len(X))).kneighbors(casi)
    risposte: Array = Y[vicini]
    return risposte
