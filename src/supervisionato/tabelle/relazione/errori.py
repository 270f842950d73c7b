"""Dove sbaglia il modello: i residui, oppure le classi scambiate."""

from collections.abc import Iterator

import numpy as np

from ..._numerica.tipi import Array
from ...italiano import elenco, numero, percento
from ..analisi.risultato import Risultato
from ..frasi import cita, misura, quante, senza_segni, termine
from . import grafici, nomi
from .documento import Blocco, Paragrafo, Prospetto, Titolo


def gli_errori(analisi: Risultato) -> Iterator[Blocco]:
    """Di una retta o di una curva si guardano i residui; degli altri modelli, la prova."""
    problema, prova, scelto = analisi.problema, analisi.prova, analisi.scelto
    titolo = Titolo(f"Dove sbaglia {senza_segni(nomi.con_l_articolo(analisi, scelto))}")
    if analisi.legge and not analisi.vicini:
        r2 = nomi.r2(1 - np.mean(analisi.residui**2) / problema.y.var())
        yield titolo
        yield Paragrafo(f"Sulle righe usate per calcolare il modello, {nomi.R2} vale {r2}.")
        asse, tutte = grafici.etichetta(problema, problema.colonne[0]), np.arange(len(problema))
        yield from _i_residui(analisi, tutte, asse, problema.X[:, 0], analisi.residui)
    elif prova and problema.classi:
        yield from (titolo, *_le_classi(problema.classi, prova.confusione(scelto)))
    elif prova:
        previsti, quali = prova.previsioni[scelto][:, 0], np.flatnonzero(prova.turni >= 0)
        residui = np.where(prova.perdite(scelto), prova.Y[:, 0] - previsti, 0)
        yield from (titolo, *_i_residui(analisi, quali, "valore previsto", previsti, residui))


def _i_residui(
    analisi: Risultato, quali: Array, asse: str, ascisse: Array, residui: Array
) -> Iterator[Blocco]:
    if not residui.any():
        yield Paragrafo("Non sbaglia mai: la risposta si ricava dalle colonne con una formula.")
        return
    yield grafici.dei_residui(asse, ascisse, residui)
    problema, peggiore = analisi.problema, abs(residui).argmax()
    i, unita = quali[peggiore], nomi.unita(problema, problema.risposta)
    mediano = float(np.median(abs(residui)))
    testo = (
        f"In metà delle righe {'usate' if residui is analisi.residui else 'nuove'} l'errore non "
        f"supera {misura(mediano, unita, 2)}. Il più grande è alla riga {problema.righe[i]}, dove "
        "il valore osservato è "
        f"{misura(problema.y[i], unita, 6)} e quello previsto "
        f"{misura(problema.y[i] - residui[peggiore], unita, 4)}. "
    )
    if buchi := [cita(c.nome) for c in problema.colonne if not c.presenti[problema.indici[i]]]:
        testo += f"In quella riga, però, manca il valore di {elenco(buchi)}. "
    if not analisi.legame.tipo:  # righe legate disegnano figure anche per caso
        testo += _forma(ascisse, residui, problema.regressione == "poisson")
    yield Paragrafo(testo.rstrip())


def _forma(ascisse: Array, residui: Array, conteggi: bool) -> str:
    """Cerca nel grafico dei residui una curva o un ventaglio."""
    if _legati(abs(ascisse - np.median(ascisse)), residui):
        return "I residui sembrano seguire una curva: al modello sfugge qualcosa."
    if not _legati(ascisse, abs(residui)):
        return "Guarda anche la forma dei residui: se è un arco, al modello sfugge qualcosa."
    if conteggi:
        return "I punti si aprono a ventaglio, ed è normale: i conteggi grandi oscillano di più."
    return "I punti si aprono a ventaglio: alcune previsioni sono meno sicure di altre."


def _legati(a: Array, b: Array) -> bool:
    """Se le due graduatorie si somigliano, o si oppongono, più di quanto farebbe il caso."""
    x, y = (np.unique(valori, return_inverse=True)[1] for valori in (a, b))
    return bool(x.any() and y.any() and abs(np.corrcoef(x, y)[0, 1]) > max(0.2, 3 / len(a) ** 0.5))


def _le_classi(classi: list[str], matrice: Array) -> Iterator[Blocco]:
    sbagli = matrice - np.diag(matrice.diagonal())
    testo = (
        f"Nella {termine('matrice di confusione')} le risposte giuste stanno sulla diagonale: sono "
        f"{numero(matrice.trace())} su {numero(matrice.sum())}."
    )
    if sbagli.any():
        vera, prevista = (cita(classi[k]) for k in np.unravel_index(sbagli.argmax(), sbagli.shape))
        volte = quante(sbagli.max(), "una volta", "volte")
        testo += f" Il modello risponde {volte} {prevista} al posto di {vera}"
        testo += f", su {quante(sbagli.sum(), 'un errore', 'errori')} in tutto."
    yield Paragrafo(testo)
    righe = [[nome, *map(numero, riga)] for nome, riga in zip(classi, matrice, strict=True)]
    didascalia = "Una riga per ogni classe vera, una colonna per ogni classe prevista."
    yield Prospetto(didascalia, [["vera \\ prevista", *classi], *righe])

    yield Paragrafo(
        f"Per ogni classe, la {termine('sensibilità')} dice quanti dei suoi casi vengono "
        f"riconosciuti; la {termine('precisione')}, quante volte il modello ha ragione quando la "
        "sceglie."
    )
    righe = [["classe", "sensibilità", "precisione"]]
    for k, nome in enumerate(classi):
        totali = matrice[k].sum(), matrice[:, k].sum()
        righe.append([nome, *(percento(matrice[k, k] / n) if n else "–" for n in totali)])
    yield Prospetto("Classe per classe.", righe)
