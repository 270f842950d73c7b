"""La soglia di un filtro e i suoi due errori."""

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO, TENUE
from ..._grafica.comandi import Cursore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.presa import Presa
from ..._grafica.segni import barre, linea, punti, scritta
from ...esempi import errori_alla_soglia, posta
from ...italiano import numero


def due_errori() -> Laboratorio:
    """Gli spam che passano e i messaggi buoni scartati, per ogni soglia."""
    p, y = posta()
    soglie = np.linspace(0, 1, 21).round(2)
    passati, scartati = np.transpose([errori_alla_soglia(p, y, soglia) for soglia in soglie])
    danni = passati + 5 * scartati
    migliori = " o ".join(numero(soglia, 2) for soglia in soglie[danni == danni.min()])
    da, a = soglie[:-1] + 0.004, soglie[1:] - 0.004
    spam, buoni = np.diff(passati), -np.diff(scartati)

    def fotogramma(soglia: float) -> Fotogramma:
        i = int(np.searchsorted(soglie, soglia))
        messaggi = [
            barre(da, a, 0, spam, TENUE),
            barre(da, a, 0, -buoni, TENUE),
            barre(da[:i], a[:i], 0, spam[:i], ARANCIO),
            barre(da[i:], a[i:], 0, -buoni[i:], BLU),
            linea([0, 1], 0, GRIGIO, 3),
            linea(soglia, [-120, 120], spessore=5),
            scritta(0.02, 155, "spam", ARANCIO, "start"),
            scritta(0.98, -152, "posta buona", BLU, "end"),
        ]
        curve = [
            linea(soglie, scartati, BLU),
            linea(soglie, passati, ARANCIO, tratteggio=True),
            linea(soglia, [0, 550], spessore=5),
            punti(soglia, scartati[i]),
            punti(soglia, passati[i], ARANCIO, "triangolo"),
            scritta(0.01, 620, "buona scartata", BLU, "start"),
            scritta(1, 620, "spam che passa", ARANCIO, "end"),
        ]
        letture = {"spam che passa": passati, "buona scartata": scartati, "danno": danni}
        return Fotogramma([messaggi, curve], {n: numero(v[i]) for n, v in letture.items()})

    cursore = Cursore("soglia", soglie, 0.5, lambda soglia: numero(soglia, 2))
    return Laboratorio(
        "Sposta la soglia",
        "Le barre colorate sono gli errori del filtro. Contiamo un punto di danno per ogni spam "
        "che passa e cinque per ogni messaggio buono scartato. Trascina la linea della soglia. "
        "Dove il danno è più piccolo?",
        f"Il danno è minimo con la soglia {migliori}: {numero(danni.min())} punti, contro i "
        f"{numero(danni[10])} della soglia 0,5. Se un errore è cinque volte più grave, "
        "conviene scartare un messaggio solo quando lo spam ha almeno cinque possibilità contro "
        "una, cioè 5 su 6, circa 0,83. Alla lunga è questa la soglia migliore; su mille "
        "messaggi il caso può spostarla di poco.",
        [cursore],
        [
            Grafico(
                Asse("probabilità di spam", -0.01, 1.01, [0, 0.5, 1]),
                Asse("messaggi", -185, 185, {-100: "100", 0: "0", 100: "100"}),
                "I mille messaggi divisi per probabilità: gli spam in su, quelli buoni in "
                "giù. Sono errori gli spam prima della soglia e i messaggi buoni dopo.",
                altezza=400,
                presa=Presa(cursore, -120, fino_a=120),
            ),
            Grafico(
                Asse("soglia", -0.01, 1.01, [0, 0.5, 1]),
                Asse("errori", -15, 670, [0, 200, 400]),
                "Alzando la soglia si scartano meno messaggi buoni e passano più spam.",
                altezza=400,
                presa=Presa(cursore, 0, fino_a=550),
            ),
        ],
        fotogramma,
    )
