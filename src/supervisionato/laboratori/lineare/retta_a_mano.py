"""Pendenza e intercetta scelte a mano."""

import numpy as np

from ..._grafica.colori import ARANCIO
from ..._grafica.comandi import Cursore
from ..._grafica.grafico import LARGHEZZA, Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.segni import barre, linea, punti
from ...esempi import undici_vendite
from ...italiano import numero
from ...lineare import RegressioneLineare


def retta_a_mano() -> Laboratorio:
    """Una retta da muovere su cinque case, con i quadrati dei suoi errori."""
    metri, prezzi = (colonna[1:10:2] for colonna in undici_vendite())
    grafico = Grafico(
        Asse("superficie (m²)", 20, 160, [50, 100, 150]),
        Asse("prezzo (migliaia di €)", 50, 450, [100, 200, 300, 400]),
        "Cinque case e una retta. Ogni errore è il lato di un quadrato.",
    )
    metri_per_prezzo = 140 / 400 * grafico.altezza / LARGHEZZA  # perché i quadrati siano quadrati
    estremi = np.array([20, 160])
    migliore = RegressioneLineare().fit(metri, prezzi)
    minimo = np.mean((migliore.predict(metri) - prezzi) ** 2)
    traguardo = numero(np.ceil(1.1 * minimo / 10) * 10)

    def fotogramma(w: float, b: float) -> Fotogramma:
        errori = w * metri + b - prezzi
        segni = [
            barre(metri, metri - metri_per_prezzo * errori, prezzi, prezzi + errori, ARANCIO, 0.45),
            linea(estremi, w * estremi + b),
            punti(metri, prezzi),
        ]
        letture = {
            "somma degli errori": numero(errori.sum(), segno=True),
            "media dei quadrati": numero(np.mean(errori**2)),
        }
        return Fotogramma([segni], letture)

    return Laboratorio(
        "Trova la retta",
        "Con queste cinque case nessuna retta è perfetta. Riesci a portare la media dei "
        f"quadrati sotto {traguardo}?",
        f"La retta migliore ha pendenza {numero(migliore.coef_[0], 2)} e intercetta "
        f"{numero(migliore.intercept_, 1)}, e la media scende a {numero(minimo)}. Avrai notato che "
        "alzando la pendenza bisogna abbassare l'intercetta, e che "
        "anche una retta pessima può avere errori che sommano quasi a zero.",
        [
            Cursore("pendenza w", np.linspace(1.5, 3.5, 21), 1.5, lambda w: numero(w, 1)),
            Cursore("intercetta b", range(-60, 125, 5), 115),
        ],
        [grafico],
        fotogramma,
    )
