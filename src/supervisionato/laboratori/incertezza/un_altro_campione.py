"""Ogni campione ha la sua retta."""

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO, TENUE
from ..._grafica.comandi import Cursore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.segni import linea, punti, scritta
from ...esempi import incertezza as affitti
from ...italiano import numero

SEMI = (affitti.SEME, *range(340, 359))
CAMPIONI = range(1, len(SEMI) + 1)
NUMEROSITA = (6, 8, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 300, 400)


def un_altro_campione() -> Laboratorio:
    """Venti campioni di annunci della stessa città, le loro rette e le loro pendenze."""
    dati = np.array([affitti.campione(NUMEROSITA[-1], seme) for seme in SEMI])
    rette = {m: np.array([np.polyfit(x[:m], y[:m], 1) for x, y in dati]) for m in NUMEROSITA}
    x = np.array([20, 120])
    fasci = {m: [linea(x, w * x + b, TENUE, 3) for w, b in rette[m]] for m in NUMEROSITA}
    vera = linea(x, affitti.PENDENZA * x + affitti.INTERCETTA, INCHIOSTRO, 5, tratteggio=True)

    def fotogramma(campione: int, m: int) -> Fotogramma:
        metri, euro = dati[campione - 1, :, :m]
        w, b = rette[m][campione - 1]
        pendenze = rette[m][:, 0]
        annunci = [
            *fasci[m],
            punti(metri, euro, BLU, "puntino"),
            vera,
            linea(x, w * x + b, ARANCIO, 7),
        ]
        stime = [
            linea(affitti.PENDENZA, [0, 21], INCHIOSTRO, 5, tratteggio=True),
            scritta(affitti.PENDENZA, 24.5, "vera"),
            punti(pendenze, CAMPIONI, GRIGIO),
            punti(w, campione, ARANCIO, "quadrato"),
            punti(w, campione, ARANCIO, "anello"),
        ]
        letture = {
            "pendenza": f"{numero(w, 1)} € al m²",
            "scarto tipico": f"{numero(pendenze.std(ddof=1), 2)} € al m²",
        }
        return Fotogramma([annunci, stime], letture)

    pochi, molti, moltissimi = (numero(rette[m][:, 0].std(ddof=1), 2) for m in (25, 100, 400))
    return Laboratorio(
        "Estrai un altro campione",
        "La retta arancione viene dagli annunci che vedi, quelle grigie da altri campioni; quella "
        "tratteggiata è la vera. Cambia campione e guarda la retta muoversi. Poi aumenta gli "
        "annunci: quanti ne servono per dimezzare lo scarto tipico delle pendenze?",
        f"Un centinaio, quattro volte tanti. Lo scarto tipico è {pochi} con 25 annunci, {molti} "
        f"con 100 e {moltissimi} con 400. Il fascio delle rette si stringe attorno a quella vera, "
        "mentre la nuvola dei punti resta larga com'era.",
        [Cursore("campione", CAMPIONI, 1), Cursore("annunci", NUMEROSITA, affitti.ANNUNCI)],
        [
            Grafico(
                Asse("superficie (m²)", 20, 120, [30, 70, 110]),
                Asse("affitto (centinaia di €)", 200, 1600, {500: "5", 1000: "10", 1500: "15"}),
                "Gli annunci di un campione, e le rette di venti campioni attorno a quella vera.",
                altezza=400,
            ),
            Grafico(
                Asse("pendenza (€ al m²)", 4, 16, [6, 8, 10, 12, 14]),
                Asse("campione", -2, 27, [1, 20]),
                "Le pendenze dei venti campioni, sparse ai due lati di quella vera.",
                altezza=400,
            ),
        ],
        fotogramma,
    )
