"""Fig. 4.4: la retta che segue i punti e la retta che li divide."""

import numpy as np
from sklearn.linear_model import LinearRegression, LogisticRegression

from ..._grafica.colori import ARANCIO, BLU, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, due_classi, pannello, punti, scrivi


@con_stile
def regressione_e_classificazione() -> Figura:
    """Fig. 4.4: una retta stimata fra i punti e una retta stimata fra due classi."""
    rng = np.random.default_rng(3)
    metri = rng.uniform(45, 135, (24, 1))
    prezzi = 2.5 * metri[:, 0] + 10 + rng.normal(0, 22, 24)
    estremi = np.array([[40], [140]])
    sinistra = pannello(
        "Regressione: quanto?", "superficie (m²)", "prezzo (migliaia di €)", ylim=(50, 400)
    )
    punti(sinistra, metri[:, 0], prezzi)
    retta = LinearRegression().fit(metri, prezzi)
    sinistra.plot(estremi, retta.predict(estremi), color=INCHIOSTRO)
    scrivi(sinistra, 140, 385, "previsione", ha="right")

    y = np.repeat([0, 1], 18)
    X = rng.normal(np.where(y[:, None], [13, 26], [6, 13]), [2.3, 4.5])
    confine = LogisticRegression().fit(X, y)
    (w1, w2), b = confine.coef_[0], confine.intercept_[0]
    destra = pannello(
        "Classificazione: quale?", "numero di link", "maiuscole (%)", xlim=(0, 20), ylim=(-6, 40)
    )
    due_classi(destra, np.column_stack([X[:, 0], X[:, 1]]), y)
    destra.axline((0, -b / w2), slope=-w1 / w2, color=INCHIOSTRO)
    scrivi(destra, 0.5, -2.5, "posta buona", BLU, ha="left")
    scrivi(destra, 20, 38, "spam", ARANCIO, ha="right")
    scrivi(destra, 19, 4.5, "confine", ha="right")
    return Figura(
        (
            sinistra,
            "Il prezzo di 24 case sale con la superficie; una retta passa in mezzo ai punti.",
        ),
        (
            destra,
            "Messaggi disposti per numero di link e quota di maiuscole. Una retta divide la posta "
            "buona, in basso a sinistra, dallo spam, in alto a destra.",
        ),
    )
