"""Il percettrone, l'antenato della regressione logistica."""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from . import controlli
from .tipi import Array


class Percettrone:
    """Corregge i pesi a ogni errore, scorrendo gli esempi in ordine per al più `epoche` volte.

    Vuole due classi. Dopo `fit`, `errori_` elenca gli errori fatti in ogni epoca; se nell'ultima
    ce ne sono ancora, avvisa.

    >>> modello = Percettrone().fit([-2, -1, 1, 2], [0, 0, 1, 1])
    >>> modello.coef_, modello.intercept_, modello.errori_
    (array([[2.]]), array([-1.]), [1, 0])

    Giulia, Marco, Anna e Paolo, descritti da «finisce in a» e «finisce in o»:

    >>> modello.fit([[1, 0], [0, 1], [1, 0], [0, 1]], [0, 1, 0, 1]).coef_, modello.intercept_
    (array([[-1.,  1.]]), array([0.]))
    """

    def __init__(self, eta: float = 1, epoche: int = 100) -> None:
        self.eta, self.epoche = eta, epoche

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        controlli.positivo("eta", self.eta)
        controlli.intero("epoche", self.epoche, 10**6)
        X, intestazione = controlli.tabella(X), controlli.intestazione(X)
        classi, etichette = controlli.classi(y, len(X), al_piu=2)

        eta, w, b = self.eta, np.zeros(X.shape[1]), 0.0
        errori: list[int] = []
        while len(errori) < self.epoche and errori[-1:] != [0]:
            errori.append(0)
            # Un'epoca
            for x, vera in zip(X, etichette.tolist(), strict=True):
                prevista = 1 if w @ x + b >= 0 else 0
                if prevista != vera:
                    w += eta * (vera - prevista) * x
                    b += eta * (vera - prevista)
                    errori[-1] += 1

        if errori[-1]:
            controlli.avvisa(
                f"all'epoca {self.epoche} il percettrone sbaglia ancora: le classi non sono "
                "separabili, oppure servono più epoche o colonne standardizzate"
            )
        self.coef_, self.intercept_, self.errori_ = w[None, :], np.array([b]), errori
        self.classes_ = classi
        self.n_features_in_, self._intestazione = X.shape[1], intestazione
        return self

    def predict(self, X: ArrayLike) -> Array:
        z = controlli.domande(self, X) @ self.coef_[0] + self.intercept_
        classi: Array = self.classes_[(z >= 0).astype(int)]
        return classi
