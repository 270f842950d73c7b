"""Il percettrone, l'antenato della regressione logistica."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ._numerica import controlli
from ._numerica.avvisi import avvisa
from ._numerica.tipi import Array
from .modello import Classificatore


def epoca(
    X: np.ndarray,  # con la colonna di uni
    y: np.ndarray,  # zeri e uni
    w: np.ndarray,
    eta: float,
) -> tuple[np.ndarray, int]:
    """I nuovi pesi, e quanti errori ha fatto."""
    errori = 0
    for x, vera in zip(X, y.tolist(), strict=True):
        prevista = 1 if w @ x >= 0 else 0
        if prevista != vera:
            w = w + eta * (vera - prevista) * x
            errori += 1
    return w, errori


class Percettrone(Classificatore):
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
        X, nomi = controlli.tabella(X), controlli.intestazione(X)
        classi, etichette = controlli.classi(y, len(X), al_piu=2)

        con_gli_uni = np.column_stack([np.ones(len(X)), X])
        w, errori = np.zeros(X.shape[1] + 1), []
        for _ in range(self.epoche):
            w, sbagliati = epoca(con_gli_uni, etichette, w, self.eta)
            errori.append(sbagliati)
            if not sbagliati:
                break

        if errori[-1]:
            avvisa(
                f"all'epoca {self.epoche} il percettrone sbaglia ancora: le classi non sono "
                "separabili, oppure servono più epoche o colonne standardizzate"
            )
        self.coef_, self.intercept_, self.errori_ = w[None, 1:], w[:1], errori
        self.classes_ = classi
        self._ricorda_le_colonne(X.shape[1], nomi)
        return self

    def decision_function(self, X: ArrayLike) -> Array:
        """I punteggi z, uno per esempio."""
        z: Array = controlli.domande(self, X) @ self.coef_[0] + self.intercept_
        return z

    def predict(self, X: ArrayLike) -> Array:
        seconda = self.decision_function(X) >= 0
        classi: Array = self.classes_[seconda.astype(int)]
        return classi

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.classifier_tags.multi_class = False
        return tags
