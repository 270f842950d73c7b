"""Il k-NN con la distanza euclidea, per classi e per numeri.

A pari distanza viene prima l'esempio che sta più in alto nella tabella. A pari voti vince la classe
che viene prima in `classes_`. Le colonne non vengono riscalate: va fatto prima.
"""

from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from . import controlli
from .ricerca import Archivio
from .tipi import Array


class _Vicini:
    def __init__(self, k: int = 5, pesi: Literal["uguali", "distanza"] = "uguali") -> None:
        self.k, self.pesi = k, pesi

    def _controlla_k(self, m: int) -> None:
        controlli.intero("k", self.k, m, " (il numero degli esempi)")

    def _ricorda(self, X: Array, y: Array, intestazione: list[str] | None) -> None:
        self._controlla_k(len(X))
        controlli.scelta("pesi", self.pesi, "uguali", "distanza")
        self._archivio, self._y = Archivio(X), y.copy()
        self.n_features_in_, self._intestazione = X.shape[1], intestazione

    def kneighbors(self, X: ArrayLike) -> tuple[Array, Array]:
        """Per ogni riga di X, le distanze dei k vicini e i loro numeri di riga."""
        X = controlli.domande(self, X)
        self._controlla_k(len(self._y))
        return self._archivio.cerca(X, self.k)

    def _consulta(self, X: ArrayLike) -> tuple[Array, Array]:
        # Le etichette dei vicini e i loro pesi
        d, vicini = self.kneighbors(X)
        pesi = np.ones_like(d)
        if self.pesi == "distanza":
            # 1/d, diviso per il peso del primo:
            # se dista zero, i lontani non contano.
            np.divide(d[:, :1], d, out=pesi, where=d > 0)
        return self._y[vicini], pesi


class RegressoreVicini(_Vicini):
    """Prevede la media delle etichette dei `k` vicini; con `pesi="distanza"` ognuno pesa 1/d.

    I vicini che coincidono con la domanda si dividono allora tutto il peso:

    >>> X, y = [2, 2, 5], [10, 20, 90]
    >>> [RegressoreVicini(3, pesi).fit(X, y).predict([2]) for pesi in ("uguali", "distanza")]
    [array([40.]), array([15.])]
    """

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, intestazione = controlli.tabella(X), controlli.intestazione(X)
        self._ricorda(X, controlli.risposte(y, len(X)), intestazione)
        return self

    def predict(self, X: ArrayLike) -> Array:
        y, pesi = self._consulta(X)
        medie: Array = np.average(y, axis=1, weights=pesi)
        return medie


class ClassificatoreVicini(_Vicini):
    """Prevede la classe più votata dai `k` vicini; con `pesi="distanza"` ogni voto vale 1/d.

    >>> modello = ClassificatoreVicini(3).fit([1, 2, 4, 9], ["a", "a", "b", "b"])
    >>> modello.predict([4]).tolist(), modello.predict_proba([4]).round(2)
    (['a'], array([[0.67, 0.33]]))
    """

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        X, intestazione = controlli.tabella(X), controlli.intestazione(X)
        classi, posti = controlli.classi(y, len(X), almeno=1)
        self._ricorda(X, posti, intestazione)
        self.classes_ = classi
        return self

    def predict_proba(self, X: ArrayLike) -> Array:
        # Lo scrutinio
        classi, pesi = self._consulta(X)
        voti = np.zeros((len(pesi), len(self.classes_)))
        domande = np.arange(len(pesi))[:, None]
        np.add.at(voti, (domande, classi), pesi)
        quote: Array = voti / voti.sum(axis=1)[:, None]

        return quote

    def predict(self, X: ArrayLike) -> Array:
        vincitrici = self.predict_proba(X).round(12).argmax(axis=1)
        classi: Array = self.classes_[vincitrici]
        return classi
