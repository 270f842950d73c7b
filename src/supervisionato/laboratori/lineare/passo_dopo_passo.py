"""La discesa del gradiente sull'intercetta, un passo alla volta."""

import numpy as np

from ..._grafica.colori import ARANCIO, GRIGIO, INCHIOSTRO
from ..._grafica.comandi import Cursore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.segni import linea, punti
from ...esempi import costo_dell_intercetta, passi_sull_intercetta, tre_case
from ...italiano import numero

PASSI = 15


def passo_dopo_passo() -> Laboratorio:
    """Il cammino nella valle delle tre case, e la retta che intanto si sposta."""
    metri, prezzi = tre_case()
    valle, estremi = np.linspace(-70, 90, 41), np.array([50, 110])

    def fotogramma(eta: float, passi: int) -> Fotogramma:
        b = passi_sull_intercetta(eta, passi)
        costi = costo_dell_intercetta(b)
        terreno = [
            linea(valle, costo_dell_intercetta(valle), GRIGIO, 5),
            linea(b, costi, ARANCIO, 4),
            punti(b, costi, ARANCIO),
            punti(b[-1], costi[-1], INCHIOSTRO, "anello"),
        ]
        case = [linea(estremi, 2.5 * estremi + b[-1]), punti(metri, prezzi)]
        letture = {"intercetta b": numero(b[-1], 1), "costo": numero(costi[-1])}
        return Fotogramma([terreno, case], letture)

    return Laboratorio(
        "Scendi a valle",
        "Quale tasso porta al fondo in un passo solo? E che cosa succede con il suo doppio?",
        "Con 0,5 il primo passo cade esattamente sul fondo. Con tassi più grandi lo si scavalca, "
        "ma ogni rimbalzo è più corto del precedente. Con 1, il doppio, si rimbalza per sempre fra "
        "due punti alla stessa quota; oltre, la discesa diverge. In altre valli questi valori "
        "cambiano, e il tasso si cerca per tentativi.",
        [
            Cursore("tasso η", np.linspace(0.05, 1.1, 22), 0.15, lambda eta: numero(eta, 2)),
            Cursore("passi", range(PASSI + 1), 2),
        ],
        [
            Grafico(
                Asse("intercetta b", -70, 90, [-30, 10, 50]),
                Asse("costo", -300, 4000, [0]),
                "Il costo al variare dell’intercetta è una valle, con i passi della discesa.",
                altezza=360,
            ),
            Grafico(
                Asse("superficie (m²)", 50, 110, [60, 80, 100]),
                Asse("prezzo (migliaia di €)", 80, 350, [100, 200, 300]),
                "Le tre case e la retta a cui la discesa è arrivata.",
                altezza=360,
            ),
        ],
        fotogramma,
    )
