"""Ridge e lasso sulle venti vendite di un'agenzia, con una penalità sempre più forte."""

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO, VERDE
from ..._grafica.comandi import Cursore, Interruttore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.presa import Presa
from ..._grafica.segni import barre, linea, punti, scritta
from ..._numerica.tipi import Array
from ...esempi.regolarizzazione import AGENZIE, PESI, vendite
from ...italiano import breve, numero
from ...lasso import lasso
from ...lineare import ridge

SEME = 12
FORZE = [c * 10**n / 10 for n in range(5) for c in (1, 2, 3, 5, 7)][:-2]  # da 0,1 a 3 000


def _euro(migliaia: float) -> str:
    return f"{numero(1000 * round(migliaia))} €"


def stringi_i_pesi() -> Laboratorio:
    """I dodici pesi e i due errori, con α da 0,1 a 3 000."""
    note, nuove = vendite(SEME), vendite(AGENZIE, 1000)
    modelli = [[metodo(*note, alpha) for alpha in FORZE] for metodo in (ridge, lasso)]

    def errori(X: Array, y: Array) -> Array:
        quadrati = [[np.mean((X @ w + b - y) ** 2) for w, b in serie] for serie in modelli]
        radici: Array = np.sqrt(quadrati)
        return radici

    addestramento, validazione = errori(*note), errori(*nuove)
    posti, utili = np.arange(len(PESI)), PESI != 0
    # Il cursore scorre lungo l'asse, che è in scala logaritmica.
    cursore = Cursore("α", np.log10(FORZE), 0, lambda esponente: breve(round(10**esponente, 1)))

    def fotogramma(esponente: float, metodo: int) -> Fotogramma:
        i = cursore.valori.index(esponente)
        w, _ = modelli[metodo][i]
        pesi = [
            linea([-1, len(PESI)], 0, GRIGIO, 2),
            barre(posti[utili] - 0.35, posti[utili] + 0.35, 0, w[utili], VERDE),
            barre(posti[~utili] - 0.35, posti[~utili] + 0.35, 0, w[~utili], GRIGIO),
            punti(posti[w == 0], 0, INCHIOSTRO, "anello"),
            scritta(1.5, 52, "4 utili", VERDE),
            scritta(7.5, 52, "8 inutili", GRIGIO),
        ]
        curve = [
            linea(esponente, [20, 72], GRIGIO, 4),
            linea(cursore.valori, addestramento[metodo], BLU, 6),
            linea(cursore.valori, validazione[metodo], ARANCIO, 6, tratteggio=True),
            punti(esponente, addestramento[metodo, i]),
            punti(esponente, validazione[metodo, i], ARANCIO, "quadrato"),
            scritta(-1, 11, "addestramento", BLU, "start"),
            scritta(-1, 82, "validazione", ARANCIO, "start"),
        ]
        letture = {
            "addestramento": _euro(addestramento[metodo, i]),
            "validazione": _euro(validazione[metodo, i]),
            "pesi a zero": numero(np.sum(w == 0)),
        }
        return Fotogramma([pesi, curve], letture)

    con_ridge, con_lasso = validazione.argmin(axis=1)
    zeri = np.sum(modelli[1][con_lasso][0] == 0)
    return Laboratorio(
        "Stringi i pesi",
        "Ogni barra è un peso, ricavato dalle venti vendite di un'agenzia; la validazione usa "
        "altre mille case. Aumenta α e cerca l'errore di validazione più basso. Poi spunta "
        "«lasso» e cercalo di nuovo. Quanti pesi valgono zero (li segna un anello) nei due casi?",
        f"Con la ridge l'errore scende da {_euro(validazione[0, 0])}, per α = {breve(FORZE[0])}, "
        f"a {_euro(validazione[0, con_ridge])}, per α = {breve(FORZE[con_ridge])}, e nessun peso è "
        f"zero. Con il lasso arriva a {_euro(validazione[1, con_lasso])}, per α = "
        f"{breve(FORZE[con_lasso])}, e i pesi a zero sono {zeri}. Se stringi ancora cedono anche i "
        "pesi utili, e l'errore risale. Quello di addestramento, intanto, non scende mai. "
        "Con le vendite di un'altra agenzia cambierebbero sia il guadagno sia l'α migliore.",
        [cursore, Interruttore("lasso")],
        [
            Grafico(
                Asse("le dodici colonne", -0.7, 11.7),
                Asse("peso (migliaia di €)", -50, 62, [-40, 0, 40]),
                "Dodici barre, una per peso, che si accorciano quando la penalità cresce.",
                altezza=400,
            ),
            Grafico(
                Asse("α", -1.15, 3.6, {n: breve(10**n) for n in range(-1, 4)}),
                Asse("errore tipico (migliaia di €)", 4, 89, [20, 40, 60, 80]),
                "Al crescere di α l’errore di addestramento sale; quello di validazione scende, "
                "tocca un minimo e risale.",
                altezza=400,
                presa=Presa(cursore, 20, fino_a=72),
            ),
        ],
        fotogramma,
    )
