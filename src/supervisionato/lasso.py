"""Il lasso, per discesa lungo le coordinate: si sistema un peso alla volta, fermi gli altri."""

import numpy as np

from ._numerica.tipi import Array

GIRI = 10_000


def lasso(X: Array, y: Array, alpha: float) -> tuple[Array, float]:
    """I pesi e l'intercetta che minimizzano Σ (ŷ − y)² + α Σ |w|, senza colonne costanti.

    In scikit-learn lo stesso problema è ``Lasso(alpha / (2 * len(y)))``.
    """
    centro = X.mean(axis=0)
    prodotti, legami = (X - centro).T @ (X - centro), (X - centro).T @ y
    w = np.zeros(X.shape[1])
    for _ in range(GIRI):
        prima = w.copy()
        for j, quadrati in enumerate(prodotti.diagonal()):
            # Quanto la colonna j va d'accordo con ciò che le altre lasciano da spiegare.
            c = legami[j] - prodotti[j] @ w + quadrati * w[j]
            w[j] = np.sign(c) * max(abs(c) - alpha / 2, 0) / quadrati
        if abs(w - prima).max() <= 1e-6 * abs(w).max():
            return w, float(y.mean() - centro @ w)
    raise ValueError(f"dopo {GIRI} giri i pesi si muovono ancora: colonne quasi collineari?")
