"""Scarta in fretta gli esempi che di sicuro non sono fra i k vicini."""

import numpy as np

from .tipi import Array


class Setaccio:
    """Stima le distanze da un punto q con un solo prodotto: ‖x − q‖² = ‖x‖² − 2xᵀq + ‖q‖².

    Il conto è rapido ma impreciso, perciò ogni stima ha un margine, e nel dubbio l'esempio passa.
    """

    def __init__(self, X: Array) -> None:
        self.centro = X.mean(axis=0)
        self.X = np.subtract(X, self.centro, order="F")
        self.tolleranza = 1e-15 * (X.shape[1] + 4)
        quadrati = np.einsum("ij,ij->i", self.X, self.X)
        self.per_difetto = (1 - self.tolleranza) * quadrati
        self.margini = 2 * self.tolleranza * quadrati

    def candidati(self, q: Array, k: int) -> Array:
        """I numeri di riga, in ordine, fra cui si trovano i k vicini di q e chi li pareggia."""
        q = q - self.centro
        minime = self.X @ (-2 * q) + self.per_difetto  # manca ‖q‖², che è uguale per tutti
        # Il k-esimo vicino in un campione degli esempi non è più vicino del k-esimo fra tutti.
        campione = slice(None, None, 1 + int(np.sqrt(len(minime) / k) / 4))
        massime = minime[campione] + self.margini[campione]
        massime.partition(k - 1)
        return np.flatnonzero(minime <= massime[k - 1] + 2 * self.tolleranza * (q @ q) + 1e-300)
