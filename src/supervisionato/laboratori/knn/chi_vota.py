"""Il voto dei vicini, con le colonne riscalate o no."""

from functools import cache

import numpy as np

from ..._grafica.colori import ARANCIO, GRIGIO, INCHIOSTRO
from ..._grafica.comandi import Cursore, Interruttore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.presa import Presa
from ..._grafica.segni import ellissi, punti
from ..._numerica.tipi import Array
from ...vicini import ClassificatoreVicini

CLASSI = ("economica", "cara")


def chi_vota() -> Laboratorio:
    """Una casa da spostare fra altre sessanta, e i `k` vicini che la classificano."""
    rng = np.random.default_rng(3)
    caselle = np.array([(metri, km) for metri in range(10) for km in range(6)])
    X = [40, 0] + (caselle + rng.uniform(0.1, 0.9, (60, 2))) * [16, 8 / 6]  # una casa per casella
    y = (X[:, 0] * 5 * 0.8 ** X[:, 1] * rng.lognormal(0, 0.1, 60) > 250).astype(int)
    scale = np.array([[1, 1], np.ptp(X, axis=0)])
    case = [
        punti(X[y == 0, 0], X[y == 0, 1]),
        punti(X[y == 1, 0], X[y == 1, 1], ARANCIO, "triangolo"),
    ]

    @cache
    def in_ordine(metri: float, km: float, riscala: int) -> tuple[Array, Array]:
        modello = ClassificatoreVicini(len(X)).fit(X / scale[riscala], y)
        distanze, vicini = modello.kneighbors([[metri, km] / scale[riscala]])
        return distanze[0], vicini[0]

    def fotogramma(k: int, metri: float, km: float, riscala: int) -> Fotogramma:
        distanze, vicini = in_ordine(metri, km, riscala)
        rx, ry = (distanze[k - 1] + distanze[k]) / 2 * scale[riscala]
        care = int(y[vicini[:k]].sum())
        segni = [
            ellissi(metri, km, rx, ry, GRIGIO),
            *case,
            punti(X[vicini[:k], 0], X[vicini[:k], 1], INCHIOSTRO, "anello"),
            punti(metri, km, INCHIOSTRO, "stella"),
        ]
        voti = {"● economiche": str(k - care), "▲ care": str(care)}
        return Fotogramma([segni], voti | {"risposta": CLASSI[2 * care > k]})

    superficie = Cursore("superficie", range(40, 201, 20), 160, lambda metri: f"{metri} m²")
    distanza = Cursore("dal centro", range(9), 1, lambda km: f"{km} km")
    return Laboratorio(
        "Chi vota?",
        "I triangoli sono case care, i cerchi economiche. Trascina la stella in periferia, poi "
        "spunta «colonne riscalate» e rifai il trasloco. In quale dei due casi cambia la risposta?",
        "Solo nel secondo. Senza riscalare, un chilometro conta quanto un metro quadro. I vicini "
        "sono le case di superficie simile, in qualunque quartiere si trovino, e la zona che li "
        "racchiude è una striscia verticale. Riscalando, la zona si raccoglie attorno alla "
        "stella, e la stessa casa risulta cara in centro ed economica in periferia.",
        [
            Cursore("vicini k", range(1, 18, 2), 7),
            superficie,
            distanza,
            Interruttore("colonne riscalate"),
        ],
        [
            Grafico(
                Asse("superficie (m²)", 28, 212, [40, 120, 200]),
                Asse("distanza dal centro (km)", -0.6, 8.6, [0, 4, 8]),
                "Sessanta case: quelle care sono grandi o centrali. Una linea racchiude i vicini "
                "della casa da classificare.",
                presa=Presa(superficie, distanza),
            )
        ],
        fotogramma,
    )
