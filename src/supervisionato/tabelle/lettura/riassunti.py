"""Le righe che riassumono le altre: si riconoscono dall'etichetta, dai conti, o da tutti e due."""

import re
from collections import Counter
from collections.abc import Iterator

import numpy as np

from ..._numerica.tipi import Array
from .celle import Celle
from .foglio import CONTORNO

TOTALE = re.compile(r"(?i:(tot|total[ei]?|grand total)\b.*|(somm[ae]|sum)(:| d.*)?)|ALL")
ETICHETTA = re.compile(
    rf"{TOTALE.pattern}|(?i:valor[ei] )?"
    r"(?i:(medi[aeo]|mediana|mean|average|dev|deviazione|scarto|varianza|errore"
    r"|semidispersione|incertezza)\b.*"
    r"|(massim[oi]|minim[oi]|max|min|st\.? ?dev|σ)\W*)"
)
COINCIDENZA = 0.003  # la probabilità sotto cui un conto che torna non è più un caso


def riassunti(colonne: list[Celle]) -> tuple[list[int], list[int]]:
    """I posti delle righe che lo sono di certo, e di quelle che potrebbero esserlo."""
    numeriche = [c for c in colonne if c.volte[~np.isnan(c.numeri())].sum() > len(c.codici) / 3]
    if not numeriche:
        return [], []
    etichette = dict(_etichette(colonne))
    dati = np.ones(len(colonne[0].codici), dtype=bool)
    dati[list(etichette)] = False
    if not dati.any():
        return [], []
    for i, testo in list(etichette.items()):
        isolata = not {i - 1, i + 1} & set(etichette)
        if testo == "Massimo" and isolata and not _tornano(numeriche, i, dati):
            dati[i] = True  # è il nome di un alunno
            del etichette[i]
    # In mezzo ai dati, «Media» può essere una pizza.
    primo, ultimo = np.flatnonzero(dati)[[0, -1]]
    ai_bordi = [i for i in etichette if not primo < i < ultimo]
    certe = [i for i in ai_bordi[:CONTORNO] if _tornano(numeriche, i, dati)]
    return certe, sorted({*etichette, *_senza_etichetta(numeriche, dati)} - set(certe))


def _etichette(colonne: list[Celle]) -> Iterator[tuple[int, str]]:
    for celle in colonne:
        parole = np.flatnonzero(np.isnan(celle.numeri()))
        trovate = [j for j in parole if ETICHETTA.fullmatch(celle.testi[j])]
        # Se ricorre, «media» è una categoria, come «bassa» e «alta».
        trovate = [j for j in trovate if celle.volte[j] == 1 or TOTALE.fullmatch(celle.testi[j])]
        if celle.volte[trovate].sum() <= 0.6 * len(celle.codici):
            for i in np.flatnonzero(np.isin(celle.codici, trovate)).tolist():
                yield i, celle[i]


def _confronti(colonne: list[Celle], i: int, dati: Array) -> Iterator[tuple[float, float, Array]]:
    """Per ogni numero della riga: lui, il suo arrotondamento, e il resto della colonna."""
    for celle in colonne:
        numeri = celle.numeri("." if celle.prove == {"."} else ",")[celle.codici]
        altri = numeri[dati & ~np.isnan(numeri) & (np.arange(len(dati)) != i)]
        if not np.isnan(numeri[i]) and len(altri) > 1:
            decimali = np.format_float_positional(numeri[i], 10, fractional=False).partition(".")[2]
            yield numeri[i], 0.501 * 10.0 ** -len(decimali.rstrip("0")), altri


def _tornano(colonne: list[Celle], i: int, dati: Array) -> bool:
    """Se ogni numero della riga è la somma, la media, un estremo o la dispersione degli altri."""
    esiti = []
    for valore, scarto, v in _confronti(colonne, i, dati):
        conti = [v.sum(), v.mean(), np.median(v), v.min(), v.max()]
        conti += [v.std(), v.std(ddof=1), v.var(), v.var(ddof=1)]
        esiti.append(np.any(abs(np.array(conti) - valore) <= scarto))
    return bool(esiti) and all(esiti)


def _per_i_soli_conti(colonne: list[Celle], i: int, dati: Array) -> bool:
    """Se è la somma in metà delle colonne, o la media in tutte, e non può essere un caso."""
    somme, medie = [], []  # colonna per colonna, la probabilità di una coincidenza
    for valore, scarto, v in _confronti(colonne, i, dati):
        largo = scarto * np.sqrt(len(v))  # anche gli addendi sono arrotondati
        somma = abs(v.sum() - valore) <= largo and abs(valore) > 2.1 * abs(v).max() > 0
        somme.append(min(1, 2 * largo * abs(v).max() / valore**2) if somma else 1)
        media = abs(v.mean() - valore) <= scarto < v.std() / 4 and len(v) > 4
        medie.append(0.8 * scarto / v.std() if media else np.inf)
    somma = 2 * somme.count(1) <= len(somme) and np.prod(somme) < COINCIDENZA
    return bool(somma or (np.inf not in medie and np.prod(medie) < COINCIDENZA))


def _senza_etichetta(colonne: list[Celle], dati: Array) -> list[int]:
    """Una media si cerca in cima e in fondo; una somma, che è il numero più grande, ovunque."""
    posti = np.flatnonzero(dati).tolist()
    for quante in range(min(3, len(posti) - 3), 0, -1):
        sopra = dati & (np.arange(len(dati)) < posti[-quante])
        if all(_per_i_soli_conti(colonne, i, sopra) for i in posti[-quante:]):
            return posti[-quante:]
    massimi = Counter(int(np.argmax(np.nan_to_num(c.numeri()[c.codici]) * dati)) for c in colonne)
    candidate = {*posti[:1], *(i for i, n in massimi.items() if 2 * n >= len(colonne))}
    return [i for i in candidate if len(posti) > 3 and _per_i_soli_conti(colonne, i, dati)]
