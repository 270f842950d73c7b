"""Più classi con soli modelli binari."""

import numpy as np

from ._numerica.tipi import Array
from .logistica import RegressioneLogistica, entropia_incrociata, softmax


class UnoControTutti(RegressioneLogistica):
    """Una regressione logistica per classe, ciascuna contro tutte le altre; vince la più sicura.

    `predict_proba` divide le probabilità per la loro somma, come scikit-learn. Quelle dei singoli
    modelli, che non sommano a 1, sono `sigmoide(modello.decision_function(X))`.
    """

    def _pesi(self, X: Array, k: Array, K: int) -> tuple[Array, Array, bool | None]:
        binario = super()._pesi
        if K == 2:
            return binario(X, k, K)
        w, b, esiste = zip(*(binario(X, k == classe, 2) for classe in range(K)), strict=True)
        return np.column_stack(w), np.array(b), False not in esiste

    def _quote(self, z: Array) -> Array:
        return softmax(-entropia_incrociata(z, 1))
