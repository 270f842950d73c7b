"""Tre punteggi e la softmax."""

import numpy as np

from ..._grafica.colori import BLU
from ..._grafica.comandi import Cursore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.segni import barre, scritta
from ...italiano import numero
from ...logistica import softmax

CARTELLE = ("Promozioni", "Lavoro", "Personale")


def tre_punteggi() -> Laboratorio:
    """Le probabilità delle tre cartelle, per ogni terna di punteggi interi da −4 a 4."""
    posti = np.arange(3)

    def fotogramma(*punteggi: float) -> Fotogramma:
        p = softmax(punteggi)
        segni = [
            barre(posti - 0.3, posti + 0.3, 0, p, BLU),
            *(scritta(k, p[k] + 0.08, numero(p[k], 3)) for k in range(3)),
        ]
        return Fotogramma([segni], {"probabilità": " · ".join(segno.testo for segno in segni[1:])})

    return Laboratorio(
        "Muovi i tre punteggi",
        "Lascia Promozioni a 2 punti e muovi solo le altre due cartelle. Fin dove riesci a far "
        "salire la sua probabilità, e fin dove a farla scendere?",
        f"Con le altre cartelle a −4 Promozioni arriva a {numero(softmax([2, -4, -4])[0], 3)}; "
        f"con le altre a 4 scende a {numero(softmax([2, 4, 4])[0], 3)}. Eppure il suo punteggio "
        "è sempre 2. Preso da solo non dice nulla, perché conta soltanto il distacco dagli "
        "altri.",
        [Cursore(nome, range(-4, 5), 2 - k) for k, nome in enumerate(CARTELLE)],
        [
            Grafico(
                Asse("cartella", -0.5, 2.5, dict(enumerate(CARTELLE))),
                Asse("probabilità", 0, 1.17, [0, 0.5, 1]),
                "Tre barre, una per cartella, alte quanto le probabilità date dalla softmax.",
                altezza=440,
            )
        ],
        fotogramma,
    )
