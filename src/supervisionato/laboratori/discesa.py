"""La discesa del gradiente, un passo alla volta."""

import warnings
from functools import cache

import numpy as np

from .. import AvvisoDiStima
from ..colori import ARANCIO, BLU, INCHIOSTRO, TENUE
from ..esempi import standardizza, tre_case
from ..gradiente import Percorso, discesa
from ..italiano import numero
from .comandi import Cursore
from .grafico import Asse, Grafico
from .laboratorio import Fotogramma, Laboratorio
from .segni import ellissi, linea, punti, scritta

PASSI = 15


def passo_dopo_passo() -> Laboratorio:
    """Il cammino sulla perdita delle tre case, con tassi che arrivano al fondo o divergono."""
    metri, prezzi = tre_case()
    x = standardizza(metri)
    fondo_b, fondo_w = prezzi.mean(), np.mean(x * prezzi)
    raggi = np.arange(50, 500, 50)

    @cache
    def cammino(eta: float) -> Percorso:
        with warnings.catch_warnings(action="ignore", category=AvvisoDiStima):  # diverge apposta
            return discesa(x, prezzi, eta, PASSI)

    def fotogramma(eta: float, passi: int) -> Fotogramma:
        w, b = cammino(eta).theta[: passi + 1].T
        errori = np.sqrt(cammino(eta).perdite[: passi + 1])
        terreno = [
            ellissi(fondo_b, fondo_w, raggi, raggi, TENUE),
            punti(fondo_b, fondo_w, BLU, "stella"),
            linea(b, w, ARANCIO, 4),
            punti(b, w, ARANCIO),
            punti(b[-1], w[-1], INCHIOSTRO, "anello"),
            scritta(fondo_b, fondo_w + 50, "fondo", BLU),
            scritta(0, -45, "partenza", ARANCIO),
        ]
        fatti = np.arange(passi + 1)
        storia = [linea(fatti, errori, ARANCIO, 4), punti(fatti, errori, ARANCIO)]
        letture = {"intercetta b": b[-1], "peso w": w[-1], "errore tipico": errori[-1]}
        return Fotogramma([terreno, storia], {n: numero(v, 1) for n, v in letture.items()})

    return Laboratorio(
        "Scendi a valle",
        "Le tre case, con la superficie standardizzata. Esiste un tasso che porta al fondo in un "
        "passo solo: qual è, e che cosa succede con il suo doppio?",
        "Con 0,5 il primo passo cade esattamente sul fondo. Con tassi più grandi lo si scavalca, "
        "ma ogni rimbalzo è più corto del precedente. Con 1, il doppio, si rimbalza per sempre fra "
        "due punti alla stessa quota; oltre, la discesa diverge. Un tasso così fortunato esiste "
        "solo perché questa conca è perfettamente rotonda.",
        [
            Cursore("tasso η", np.linspace(0.05, 1.1, 22), 0.15, lambda eta: numero(eta, 2)),
            Cursore("passi", range(PASSI + 1), 5),
        ],
        [
            Grafico(
                Asse("intercetta b", -140, 560, [0, 200, 400]),
                Asse("peso w", -110, 190, [0, 100]),
                "La perdita vista dall’alto, ad anelli concentrici, e le tappe della discesa.",
                altezza=360,
            ),
            Grafico(
                Asse("passi", -0.5, PASSI + 0.5, range(0, PASSI + 1, 5)),
                Asse("errore tipico (migliaia di €)", -20, 500, [0, 200, 400]),
                "L’errore tipico, cioè la radice della perdita media, dopo ogni passo.",
                altezza=360,
            ),
        ],
        fotogramma,
    )
