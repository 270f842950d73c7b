"""La flessibilità di un polinomio e i suoi due errori."""

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO
from ..._grafica.comandi import Cursore, Interruttore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.presa import Presa
from ..._grafica.segni import linea, punti, scritta
from ...esempi import errori_per_grado, mercato
from ...italiano import numero

SEMI = (6, 1)


def flessibilita() -> Laboratorio:
    """I polinomi di grado da 0 a 14, su due diverse serie di quindici vendite."""
    x, gradi = np.linspace(40, 200, 241), np.arange(15)
    errori = [errori_per_grado(seme) for seme in SEMI]

    def fotogramma(grado: int, altre: int) -> Fotogramma:
        (metri, prezzi), (metri_nuovi, prezzi_nuovi) = mercato(SEMI[altre])
        addestramento, test = errori[altre]
        case = [
            punti(metri_nuovi[:100], prezzi_nuovi[:100], ARANCIO, "puntino"),
            linea(x, np.polynomial.Polynomial.fit(metri, prezzi, grado)(x), spessore=6),
            punti(metri, prezzi),
        ]
        curve = [
            linea(grado, [0, 78], GRIGIO, 4),
            linea(gradi, addestramento, BLU, 6),
            linea(gradi, test, ARANCIO, 6, tratteggio=True),
            punti(grado, addestramento[grado]),
            punti(grado, test[grado], ARANCIO, "quadrato"),
            scritta(10, -10, "addestramento", BLU),
            scritta(12.6, 87, "test", ARANCIO, "end"),
        ]
        letture = {"addestramento": addestramento[grado], "test": test[grado]}
        in_euro = {nome: f"{numero(1000 * round(errore))} €" for nome, errore in letture.items()}
        return Fotogramma([case, curve], in_euro)

    cursore = Cursore("grado", range(15), 10)
    return Laboratorio(
        "Piega la curva",
        "I punti piccoli sono case del test. Prova «altre quindici vendite» con il grado 2 e poi "
        "con il 13. Quando cambia di più la curva fra le case?",
        "Con il grado 13, e di molto, perché la curva insegue il rumore, che è diverso in ogni "
        "serie di vendite. Quella di grado 2 coglie solo l'andamento, che resta lo stesso.",
        [cursore, Interruttore("altre quindici vendite")],
        [
            Grafico(
                Asse("superficie (m²)", 35, 205, [40, 120, 200]),
                Asse("prezzo (migliaia di €)", 0, 480, [0, 200, 400]),
                "Quindici case, cento di quelle tenute per il test e il polinomio stimato.",
                altezza=400,
            ),
            Grafico(
                Asse("grado", -0.5, 14.5, range(0, 15, 2)),
                Asse("errore tipico (migliaia di €)", -20, 95, [0, 40, 80]),
                "Al crescere del grado l’errore di addestramento scende; quello di test risale.",
                altezza=400,
                presa=Presa(cursore, 0, fino_a=78),
            ),
        ],
        fotogramma,
    )
