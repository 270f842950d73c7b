"""La regressione logistica su quattro punti separabili, con la penalità e senza."""

import numpy as np
from sklearn.linear_model import LogisticRegression

from ..._grafica.colori import INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, due_classi, pannello, scrivi
from ...esempi import quattro_punti
from ...italiano import numero


@con_stile
def con_e_senza_penalita() -> Figura:
    """La sigmoide stimata con la penalità predefinita di scikit-learn, e senza."""
    X, y = quattro_punti()
    x = np.linspace(-3, 3, 200)[:, None]
    pannelli = []
    # Fino alla versione 1.9 scikit-learn chiede C, l'inverso di alpha.
    libera = {"alpha": 0} if hasattr(LogisticRegression(), "alpha") else {"C": np.inf}
    for scelte, titolo, forma in (
        ({}, "Con la penalità", "sale dolcemente"),
        (libera, "Senza penalità", "è quasi uno scalino"),
    ):
        modello = LogisticRegression(**scelte).fit(X, y)
        peso = numero(modello.coef_[0, 0], 2)
        ax = pannello(titolo, "x", "probabilità di spam", misure=(3.4, 2.5), yticks=[0, 0.5, 1])
        ax.set(xticks=X[:, 0], ylim=(-0.08, 1.08))
        ax.plot(x, modello.predict_proba(x)[:, 1], color=INCHIOSTRO)
        due_classi(ax, np.column_stack([X, y]), y, markersize=9)
        scrivi(ax, 3.2, 0.25, f"peso {peso}", ha="right")
        pannelli.append((ax, f"{titolo} il peso è {peso}: fra i quattro punti la curva {forma}."))
    return Figura(*pannelli)
