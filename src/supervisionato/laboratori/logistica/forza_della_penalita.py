"""La forza della penalità su quattro punti separabili."""

import numpy as np

from ..._grafica.colori import ARANCIO, GRIGIO
from ..._grafica.comandi import Cursore, Interruttore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.segni import linea, punti, scritta
from ...esempi import quattro_punti
from ...italiano import numero, percento
from ...logistica import RegressioneLogistica


def forza_della_penalita() -> Laboratorio:
    """La sigmoide stimata sui quattro messaggi, con C da 0,01 a 10 000."""
    x = np.linspace(-3, 6, 181)

    def fotogramma(C: float, spostato: bool) -> Fotogramma:
        X, y = quattro_punti(5 if spostato else 2)
        modello = RegressioneLogistica(C=C).fit(X, y)
        peso = modello.coef_[0, 0]
        confine = -modello.intercept_[0] / peso
        segni = [
            linea(confine, [-1, 2], GRIGIO, 4, tratteggio=True),
            linea(x, modello.predict_proba(x)[:, 1]),
            punti(X[y == 0, 0], 0),
            punti(X[y == 1, 0], 1, ARANCIO, "triangolo"),
            scritta(confine + 0.2, 0.1, "confine", GRIGIO, "start"),
        ]
        letture = {
            "peso": numero(peso, 2),
            "confine": numero(confine, 2),
            "spam in x = 1": percento(modello.predict_proba([1])[0, 1], 2),
        }
        return Fotogramma([segni], letture)

    modelli = (RegressioneLogistica(C=10**n).fit(*quattro_punti()) for n in range(5))
    aumenti = [numero(a, 1) for a in np.diff([modello.coef_[0, 0] for modello in modelli])]
    return Laboratorio(
        "Allenta la penalità",
        "Porta C a 10, poi a 100, a 1 000, a 10 000. Di quanto cresce il peso ogni volta? "
        "Ripeti con l'ultimo punto spostato a 5. Scappa anche il confine?",
        f"Il peso cresce di {'; '.join(aumenti)}. Gli aumenti non si esauriscono, anzi si "
        "allungano un poco, e il peso continuerebbe a salire senza fine. Il confine, invece, si "
        "assesta: anche con l'ultimo punto spostato torna verso lo zero.",
        [
            Cursore("C", [c * 10**n for n in range(-2, 4) for c in (1, 2, 5)] + [10_000], 1),
            Interruttore("ultimo punto spostato a 5"),
        ],
        [
            Grafico(
                Asse("x", -3, 6, [-2, -1, 0, 1, 2, 5]),
                Asse("probabilità di spam", -0.06, 1.06, [0, 0.5, 1]),
                "Quattro messaggi e la sigmoide stimata, tanto più ripida quanto più C è grande.",
                altezza=480,
            )
        ],
        fotogramma,
    )
