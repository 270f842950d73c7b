"""Un valore anomalo e tre perdite."""

from functools import partial

import numpy as np

from ..._grafica.colori import ARANCIO, GRIGIO, INCHIOSTRO, VERDE
from ..._grafica.comandi import Cursore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.presa import Presa
from ..._grafica.segni import linea, punti, scritta
from ...esempi import prezzo_sbagliato
from ...italiano import numero
from ...lineare import RegressioneLineare


def prezzo_anomalo() -> Laboratorio:
    """Un prezzo da spostare, e le rette della perdita quadratica, di Huber e assoluta."""
    metri, prezzi = prezzo_sbagliato()
    anomala, estremi = np.arange(len(metri)) == prezzi.argmax(), [30, 140]
    modelli = {
        "quadrati": (RegressioneLineare(), partial(linea, colore=ARANCIO)),
        "Huber": (RegressioneLineare("huber", delta=40), partial(linea, colore=GRIGIO, spessore=4)),
        "assoluti": (RegressioneLineare("assoluta"), partial(linea, colore=VERDE, tratteggio=True)),
    }

    def fotogramma(prezzo: float) -> Fotogramma:
        segni, letture = [], {}
        for riga, (nome, (modello, traccia)) in enumerate(modelli.items()):
            modello.fit(metri, np.where(anomala, prezzo, prezzi))
            quota = 990 - 95 * riga
            segni += [
                traccia(estremi, modello.predict(estremi)),
                traccia([34, 46], quota),
                scritta(48, quota, nome, ancora="start"),
            ]
            letture[f"{nome}, €/m²"] = numero(round(1000 * modello.coef_[0], -2))
        segni += [
            punti(metri[~anomala], prezzi[~anomala]),
            punti(metri[anomala], prezzo, INCHIOSTRO, "stella"),
        ]
        return Fotogramma([segni], letture)

    cursore = Cursore(
        "prezzo della stella",
        np.arange(prezzi.max() % 40, 1000, 40),
        prezzi.max(),
        lambda prezzo: f"{numero(1000 * prezzo)} €",
    )
    return Laboratorio(
        "Un prezzo ricopiato male",
        "La retta di Huber è una via di mezzo fra quadrati ed errori assoluti. Porta la stella "
        "fra le altre case, poi allontanala. Quale retta continua a seguirla?",
        "Solo quella dei quadrati, che a ogni scatto del cursore si inclina della stessa "
        "quantità. Quella di Huber segue la stella finché l'errore resta sotto i 40 000 €, poi si "
        "ferma. Quella degli errori assoluti quasi non si muove. Avvicinarsi alla stella di "
        "mille euro le fa risparmiare sempre mille euro, che la stella sia vicina o "
        "lontanissima, ed è troppo poco per ripagare ciò che perderebbe sulle altre case.",
        [cursore],
        [
            Grafico(
                Asse("superficie (m²)", 30, 140, [40, 80, 120]),
                Asse("prezzo (migliaia di €)", -40, 1050, [0, 300, 600, 900]),
                "Nove case quasi allineate e una dal prezzo anomalo. La retta degli errori al "
                "quadrato si inclina verso di essa; le altre due restano con le nove case.",
                presa=Presa(metri[anomala].item(), cursore),
            )
        ],
        fotogramma,
    )
