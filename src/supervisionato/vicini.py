"""Il k-NN con la distanza euclidea, per classi e per numeri.

A pari distanza viene prima l'esempio che sta più in alto nella tabella. A pari voti vince la classe
che viene prima in `classes_`. Le colonne non vengono riscalate: va fatto prima.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from ._numerica import controlli
from ._numerica.setaccio import Setaccio
from ._numerica.tipi import Array
from .modello import Classificatore, Modello, Regressore


def vota(
    X: np.ndarray,
    y: np.ndarray,
    x: np.ndarray,  # il caso nuovo
    k: int,
    pesato: bool = False,
) -> tuple[dict[Any, float], np.ndarray, np.ndarray]:
    """I voti, i vicini e le loro distanze."""
    d2 = np.sum((X - x) ** 2, axis=1)  # misura
    ordine = np.argsort(d2, kind="stable")  # ordina
    vicini = ordine[:k]  # prendi i primi k
    d = np.sqrt(d2[vicini])
    pesi = np.ones(k)
    if pesato:
        pesi = 1 / d if d[0] > 0 else d == 0
    voti: dict[Any, float] = defaultdict(float)
    for j, etichetta in enumerate(y[vicini].tolist()):
        voti[etichetta] += float(pesi[j])  # vota
    return dict(voti), vicini, d


class _Vicini(Modello):
    def __init__(self, k: int = 5, pesi: Literal["uguali", "distanza"] = "uguali") -> None:
        self.k, self.pesi = k, pesi

    def _controlla_gli_iperparametri(self, m: int) -> None:
        controlli.intero("k", self.k, m, " (il numero degli esempi)")
        controlli.scelta("pesi", self.pesi, "uguali", "distanza")

    def _ricorda(self, X: Array, y: Array, nomi: list[str] | None) -> None:
        self._controlla_gli_iperparametri(len(X))
        self._X, self._y, self._setaccio = X.copy(), y.copy(), Setaccio(X)
        self._ricorda_le_colonne(X.shape[1], nomi)

    def _consulta(self, X: ArrayLike) -> Iterator[tuple[dict[Any, float], Array, Array]]:
        """Per ogni riga di X, ciò che `vota` risponde; gli esempi lontani non le arrivano."""
        X = controlli.domande(self, X)
        self._controlla_gli_iperparametri(len(self._y))
        pesato = self.pesi == "distanza"
        for x in X:
            righe = self._setaccio.candidati(x, self.k)
            voti, vicini, d = vota(self._X[righe], self._y[righe], x, self.k, pesato)
            yield voti, righe[vicini], d

    def kneighbors(self, X: ArrayLike) -> tuple[Array, Array]:
        """Per ogni riga di X, le distanze dei k vicini e i loro numeri di riga."""
        distanze, vicini = zip(*((d, vicini) for _, vicini, d in self._consulta(X)), strict=True)
        return np.array(distanze), np.array(vicini)


class RegressoreVicini(_Vicini, Regressore):
    """Prevede la media delle etichette dei `k` vicini; con `pesi="distanza"` ognuno pesa 1/d.

    I vicini che coincidono con il caso nuovo si dividono allora tutto il peso:

    >>> X, y = [2, 2, 5], [10, 20, 90]
    >>> [RegressoreVicini(3, pesi).fit(X, y).predict([2]) for pesi in ("uguali", "distanza")]
    [array([40.]), array([15.])]
    """

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, nomi = controlli.tabella(X), controlli.intestazione(X)
        self._ricorda(X, controlli.risposte(y, len(X)), nomi)
        return self

    def predict(self, X: ArrayLike) -> Array:
        medie = [
            sum(etichetta * peso for etichetta, peso in voti.items()) / sum(voti.values())
            for voti, _, _ in self._consulta(X)
        ]
        return np.array(medie)


class ClassificatoreVicini(_Vicini, Classificatore):
    """Prevede la classe più votata dai `k` vicini; con `pesi="distanza"` ogni voto vale 1/d.

    >>> modello = ClassificatoreVicini(3).fit([1, 2, 4, 9], ["a", "a", "b", "b"])
    >>> modello.predict([4]).tolist(), modello.predict_proba([4]).round(2)
    (['a'], array([[0.67, 0.33]]))
    """

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, nomi = controlli.tabella(X), controlli.intestazione(X)
        classi, posti = controlli.classi(y, len(X), almeno=1)
        self._ricorda(X, posti, nomi)
        self.classes_ = classi
        return self

    def predict_proba(self, X: ArrayLike) -> Array:
        scrutini = [voti for voti, _, _ in self._consulta(X)]
        voti = np.zeros((len(scrutini), len(self.classes_)))
        for riga, scrutinio in enumerate(scrutini):
            for classe, peso in scrutinio.items():
                voti[riga, classe] = peso
        quote: Array = voti / voti.sum(axis=1, keepdims=True)
        return quote

    def predict(self, X: ArrayLike) -> Array:
        vincitrici = self.predict_proba(X).round(12).argmax(axis=1)
        classi: Array = self.classes_[vincitrici]
        return classi
