"""Le risposte del k-NN su tutto il piano, per tre valori di k."""

import numpy as np
from sklearn.neighbors import KNeighborsClassifier

from ..._grafica.colori import ARANCIO, BLU
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, due_classi, lavagna, scrivi


@con_stile
def tre_valori_di_k() -> Figura:
    """Le regioni delle due classi con un vicino, con undici e con tutti."""
    rng = np.random.default_rng(5)
    X = rng.uniform(0.15, [2.35, 1.85], (61, 2))
    y = (X[:, 0] > 1.45 + 0.35 * np.sin(3 * X[:, 1])).astype(int)
    y[:6] = 1 - y[:6]  # il rumore: sei etichette sbagliate
    griglia = np.stack(np.meshgrid(np.linspace(0.05, 2.45, 110), np.linspace(0.05, 1.95, 90)), -1)
    pannelli = []
    for k, titolo, esito in (
        (1, "k = 1", "attorno alle etichette sbagliate si formano isole dell’altra classe"),
        (11, "k = 11", "le isole spariscono e resta un solo confine"),
        (len(y), f"k = {len(y)} (tutti)", "tutto il piano va ai cerchi, che sono di più"),
    ):
        classi = KNeighborsClassifier(k).fit(X, y).predict(griglia.reshape(-1, 2))
        ax = lavagna((2.5, 2.3))
        ax.contourf(
            griglia[..., 0],
            griglia[..., 1],
            classi.reshape(griglia.shape[:2]),
            [-0.5, 0.5, 1.5],
            colors=[BLU, ARANCIO],
            alpha=0.22,
        )
        due_classi(ax, X, y, markersize=5.5)
        scrivi(ax, 0.05, 2.12, titolo, ha="left", weight="bold")
        pannelli.append((ax, f"Cerchi e triangoli nel piano. Con {titolo} {esito}."))
    return Figura(*pannelli)
