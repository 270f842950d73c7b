"""Una regola con un solo parametro, da addestrare a mano."""

import numpy as np

from ..._grafica.colori import ARANCIO
from ..._grafica.comandi import Cursore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.presa import Presa
from ..._grafica.segni import barre, linea, punti
from ...esempi import undici_vendite
from ...italiano import numero

MANIGLIA = 145  # la superficie a cui si afferra la retta, oltre l'ultima casa


def tanto_al_metro() -> Laboratorio:
    """Un prezzo al metro quadro da scegliere, e gli errori che fa su dieci vendite."""
    metri, prezzi = (colonna[:10] for colonna in undici_vendite())

    def al_metro(quota: float) -> str:
        return f"{numero(1000 * quota / MANIGLIA)} €"

    def sbaglio(quota: float) -> float:
        return float(np.mean(abs(quota / MANIGLIA * metri - prezzi)))

    def in_euro(migliaia: float) -> str:
        return f"{numero(round(1000 * migliaia, -2))} €"

    def fotogramma(quota: float) -> Fotogramma:
        segni = [
            barre(metri - 0.7, metri + 0.7, prezzi, quota / MANIGLIA * metri, ARANCIO),
            linea([0, MANIGLIA], [0, quota]),
            punti(metri, prezzi),
        ]
        return Fotogramma([segni], {"sbaglia in media di": in_euro(sbaglio(quota))})

    # Il cursore è l'altezza della retta alla maniglia, così la si può trascinare.
    quote = MANIGLIA * np.linspace(1.5, 3.5, 21)
    cursore = Cursore("prezzo al m²", quote, MANIGLIA * 2, al_metro)
    migliore = min(quote, key=sbaglio)
    return Laboratorio(
        "Tanto al metro quadro",
        "Ogni punto è una casa venduta. La retta è la regola «tanti euro al metro quadro», e i "
        "trattini sono i suoi errori. Con quale prezzo sbaglia meno?",
        f"Con {al_metro(migliore)} al metro quadro, quando sbaglia in media di "
        f"{in_euro(sbaglio(migliore))}. A zero non si arriva, perché il prezzo di una casa non "
        "dipende solo dalla superficie.",
        [cursore],
        [
            Grafico(
                Asse("superficie (m²)", 0, 160, [0, 50, 100, 150]),
                Asse("prezzo (migliaia di €)", 0, 550, [0, 200, 400]),
                "Dieci case e una retta che parte dall’origine. Un trattino verticale unisce ogni "
                "casa al prezzo che la retta le assegna.",
                altezza=480,
                presa=Presa(MANIGLIA, cursore),
            )
        ],
        fotogramma,
    )
