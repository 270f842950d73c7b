"""Più classi con soli modelli binari."""

import numpy as np

from .logistica import RegressioneLogistica, entropia_incrociata, softmax
from .tipi import Array


class UnoControTutti(RegressioneLogistica):
    """Una regressione logistica per classe, ciascuna contro tutte le altre; vince la più sicura.

    `predict_proba` divide le probabilità per la loro somma, come scikit-learn. Quelle dei singoli
    modelli, che non sommano a 1, sono `sigmoide(modello.decision_function(X))`.
    """

    def _stima(self, X: Array, k: Array, K: int) -> tuple[Array, Array]:
        if K == 2:
            return super()._stima(X, k, K)
        # Un modello binario per classe
        modelli = [RegressioneLogistica(self.C).fit(X, k == classe) for classe in range(K)]
        return np.vstack([m.coef_ for m in modelli]).T, np.hstack([m.intercept_ for m in modelli])

    def _quote(self, z: Array) -> Array:
        return softmax(-entropia_incrociata(z, 1))
