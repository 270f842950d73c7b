"""Una soglia, la sua matrice di confusione e il suo punto sulla curva ROC."""

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO, TENUE
from ..._grafica.comandi import Cursore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.segni import Segno, barre, linea, punti, scritta
from ..._numerica.tipi import Array
from ...esempi.valutare import CASELLE, pagamenti, quote_di_allarmi
from ...italiano import numero, percento


def _tabella(matrice: Array) -> list[Segno]:
    """Le quattro caselle, ciascuna con una barra lunga quanto la sua quota della riga."""
    segni = [linea(1, [0, 2], TENUE, 3), linea([0, 2], 1, TENUE, 3)]
    for (riga, colonna), quanti in np.ndenumerate(matrice):
        x, y, colore = colonna, 1 - riga, (BLU, ARANCIO)[riga]
        lunghezza = 0.8 * quanti / matrice[riga].sum()
        segni += [
            scritta(x + 0.5, y + 0.78, CASELLE[riga][colonna], colore),
            scritta(x + 0.5, y + 0.48, numero(quanti)),
            barre(x + 0.1, x + 0.9, y + 0.14, y + 0.26, TENUE),
            barre(x + 0.1, x + 0.1 + lunghezza, y + 0.14, y + 0.26, colore),
        ]
    return segni


def _misure(matrice: Array) -> dict[str, str]:
    (vn, fp), (fn, vp) = matrice
    return {
        "sensibilità": percento(vp / (vp + fn)),
        "precisione": percento(vp / (vp + fp)) if vp + fp else "0 su 0",
        "accuratezza": percento((vp + vn) / matrice.sum()),
    }


def soglia_e_curva() -> Laboratorio:
    """La matrice di confusione e il punto della curva ROC, per ogni soglia."""
    p, y = pagamenti(1000)
    soglie = np.r_[0:20, 20:101:5] / 100
    curva = quote_di_allarmi(p, y, np.r_[0, np.sort(p[y == 1]), 1])
    matrici = {s: np.bincount(2 * y + (p >= s), minlength=4).reshape(2, 2) for s in soglie}

    def fotogramma(soglia: float) -> Fotogramma:
        matrice = matrici[soglia]
        falsi, trovate = 100 * matrice[:, 1] / matrice.sum(axis=1)
        roc = [
            linea([0, 100], [0, 100], GRIGIO, 3, tratteggio=True),
            scritta(62, 42, "a caso", GRIGIO, "start"),
            linea(100 * np.repeat(curva[0], 2)[:-1], 100 * np.repeat(curva[1], 2)[1:], BLU, 6),
            punti(falsi, trovate, INCHIOSTRO),
            punti(falsi, trovate, INCHIOSTRO, "anello"),
        ]
        return Fotogramma([_tabella(matrice), roc], _misure(matrice))

    _, sensibilita = quote_di_allarmi(p, y, soglie)
    scelta = soglie[sensibilita >= 0.8].max()
    (_, falsi), (_, trovate) = matrici[scelta]
    prima, dopo = _misure(matrici[0.5]), _misure(matrici[scelta])
    return Laboratorio(
        "A caccia di frodi",
        f"Su {numero(len(y))} pagamenti simulati, {y.sum()} sono frodi, e la banca vuole "
        "fermarne almeno otto su dieci. Qual è la soglia più alta che ci riesce? Che cosa "
        "succede intanto alla precisione e all'accuratezza?",
        f"Bisogna scendere a {numero(scelta, 2)}. Le frodi fermate sono allora {trovate}, "
        f"insieme a {falsi} pagamenti regolari. Rispetto alla soglia 0,5 la precisione cala da "
        f"{prima['precisione']} a {dopo['precisione']} e l'accuratezza da {prima['accuratezza']} "
        f"a {dopo['accuratezza']}. Sulla curva il punto è ancora a sinistra, ma i pagamenti "
        "regolari sono tanti, e ne basta una piccola quota perché i falsi allarmi superino i veri.",
        [Cursore("soglia", soglie, 0.5, lambda soglia: numero(soglia, 2))],
        [
            Grafico(
                Asse("scatta l'allarme?", 0, 2, {0.5: "no", 1.5: "sì"}),
                Asse("è una frode?", 0, 2, {1.5: "no", 0.5: "sì"}),
                "La matrice di confusione. Abbassando la soglia, i pagamenti passano dalla "
                "colonna senza allarme a quella con l'allarme.",
                altezza=400,
            ),
            Grafico(
                Asse("allarmi su cento pagamenti regolari", -4, 104, [0, 50, 100]),
                Asse("allarmi su cento frodi", -8, 108, [0, 50, 100]),
                "La curva ROC sale ripida e poi si appiattisce. Abbassando la soglia, il punto "
                "la percorre da sinistra in basso a destra in alto.",
                altezza=400,
            ),
        ],
        fotogramma,
    )
