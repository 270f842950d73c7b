"""Dalle celle alle colonne, con i loro dubbi. Chi ne trova uno applica la risposta in vigore."""

import re
from collections.abc import Iterator
from typing import Any

import numpy as np

from ..._numerica.tipi import Array
from ...italiano import elenco
from ..frasi import cita, da_a, le_righe, per_esteso
from .celle import Celle
from .dubbio import PER_COLONNA, Dubbio
from .parole import CODICE
from .riconoscimento import come_numeri, come_testi, riconosci, segno_certo
from .tabella import Colonna, Tabella

CODICI = 8  # oltre, gli interi di fila sono più spesso voti o quantità


def riempi(
    tabella: Tabella, celle: dict[str, Celle], separatore: str, date: dict[str, Any]
) -> None:
    """`date` ha, per ogni argomento `PER_COLONNA`, le risposte del lettore."""
    propri = {nome: riconosci(nome, celle[nome]) for nome in celle}
    tipi, righe = propri | dict(date["tipi"]), np.array(tabella.righe)
    numeriche = [celle[nome] for nome in celle if tipi[nome] == "numeri"]
    buchi = {c.testi[j] for c in numeriche for j in np.flatnonzero(~c.piene)}
    segni = {segno for c in numeriche for segno in c.prove}
    if not segni and separatore == ";":
        segni = {","}
    for nome, sue in celle.items():
        decimale, _, mancanti, unita = (date[argomento].get(nome) for argomento in PER_COLONNA)
        if tipi[nome] == "numeri":
            certo = segno_certo(sue, segni)
            colonna = come_numeri(nome, sue, decimale or certo, tabella.righe)
            if len(sue.ambigui) and not certo:
                tabella.dubbi.append(_decimale(colonna, righe, decimale))
        else:
            colonna = come_testi(nome, sue, tipi[nome])
        tabella.colonne[nome] = colonna
        tabella.dubbi += _mancanti(colonna, righe, mancanti, buchi)
        if colonna.tipo == "numeri" and not CODICE.fullmatch(nome):
            tabella.dubbi += _unita(colonna, righe, unita)
    nude = [c for n, c in tabella.colonne.items() if not (c.unita or CODICE.fullmatch(n))]
    tabella.dubbi += _codici(nude, date["tipi"])
    # Con una sola altra colonna da usare, 1, 2, 3… è la x del grafico.
    if sum(tipo in ("numeri", "categorie") for tipo in propri.values()) > 2:
        tabella.dubbi += _contatori(nude, date["tipi"])


def _decimale(colonna: Colonna, righe: Array, data: str | None) -> Dubbio:
    celle, nome = colonna.celle, colonna.nome
    j, dove = celle.ambigui[0], tuple(righe[np.isin(celle.codici, celle.ambigui)].tolist())
    risposte = {",": per_esteso(celle.virgola[j]), ".": per_esteso(celle.punto[j])}
    cella = f"Nella colonna {cita(nome)}, alla riga {dove[0]}, {cita(celle.testi[j])}"
    domanda = f"{cella} vale {' oppure '.join(risposte.values())}?"
    return Dubbio("decimale", domanda, risposte, data, (nome,), dove)


def _mancanti(
    colonna: Colonna, righe: Array, data: bool | None, buchi: set[str]
) -> Iterator[Dubbio]:
    """Un valore come −999 o NA. È certo se fra i numeri i `buchi` sono scritti allo stesso modo."""
    finti: list[Any] = []
    if colonna.tipo == "numeri":
        finti = list(_numeri_finti(colonna.valori[colonna.presenti]))
    elif colonna.tipo == "categorie" and not re.fullmatch(
        "([A-Z]{2} ?)+", " ".join(colonna.categorie)
    ):
        finti = [c for c in colonna.categorie if re.fullmatch("NA|NaN|nan|NULL|null|[?:]", c)]
    if not finti:  # fra le sigle delle province, NA è Napoli
        return
    quali = colonna.valori == finti[0]
    scritto, dove = cita(colonna.celle[int(quali.argmax())]), tuple(righe[quali].tolist())
    if data is not False:
        colonna.valori[quali] = np.nan if colonna.tipo == "numeri" else ""
        colonna.note.append(f"{scritto} conta come un dato mancante.")
    if finti[0] not in buchi or data is not None:
        domanda = f"In {cita(colonna.nome)}, {scritto} ({le_righe(dove)}) segna un dato che manca?"
        risposte = {True: "Sì, il dato manca", False: "No, è un valore vero"}
        yield Dubbio("mancanti", domanda, risposte, data, (colonna.nome,), dove)


def _numeri_finti(valori: Array) -> Iterator[float]:
    """Un estremo fatto di nove, o negativo e ripetuto, e ben staccato dagli altri valori."""
    diversi = np.unique(valori)
    for estremo in diversi[[0, -1]] if len(diversi) > 1 else []:
        altri = diversi[diversi != estremo]
        nove = re.fullmatch(r"(-9+|99+)(\.9+)?", f"{estremo:.9g}")
        ripetuto = estremo < min(0, altri[0]) and estremo % 1 == 0 and np.sum(valori == estremo) > 1
        passo = np.diff(altri).max() if len(altri) > 1 else abs(altri[0]) + 1
        staccato = abs(altri - estremo).min() > 3 * passo or estremo <= -99 < 0 <= altri[0]
        if staccato and (nove or ripetuto):
            yield estremo


def _unita(colonna: Colonna, righe: Array, data: str | None) -> Iterator[Dubbio]:
    """Due gruppi stretti, uno dei quali, moltiplicato per 100 o 1000, cade sull'altro."""
    valori, diversi = colonna.valori, np.unique(colonna.valori[colonna.presenti])
    if len(diversi) < 4 or diversi[0] <= 0:
        return
    piccoli, grandi = np.split(diversi, [np.argmax(diversi[1:] / diversi[:-1]) + 1])
    volte = next(
        (f for f in (100, 1000) if grandi[0] / 1.3 < f * np.median(piccoli) < grandi[-1] * 1.3), 0
    )
    if not volte or max(piccoli[-1] / piccoli[0], grandi[-1] / grandi[0]) > 3:
        return
    quali, fattore, come = valori < grandi[0], float(volte), f"moltiplica per {volte}"
    if colonna.unita == "m" or (colonna.unita != "cm" and quali.sum() > colonna.presenti.sum() / 2):
        quali, fattore, come = valori >= grandi[0], 1 / volte, f"dividi per {volte}"
    posti = np.flatnonzero(quali).tolist()
    celle = elenco((f"{cita(colonna.celle[i])} (riga {righe[i]})" for i in posti), 4)
    altri, dove = da_a(valori[~quali]), tuple(righe[quali].tolist())
    domanda = f"{cita(colonna.nome)} va {altri}, tranne {celle}. È un'altra unità di misura?"
    risposte = {"togli": "Non so, lascia fuori", "converti": f"Sì, {come}", "tieni": "No, va bene"}
    if data != "tieni":
        valori[quali] = np.round(valori[quali] * fattore, 10) if data == "converti" else np.nan
        esito = "portati nell'unità degli altri" if data == "converti" else "lasciati fuori"
        colonna.note.append(f"Valori {esito}: {le_righe(dove)}.")
    yield Dubbio("unita", domanda, risposte, data, (colonna.nome,), dove)


def _codici(colonne: list[Colonna], date: dict[str, str]) -> Iterator[Dubbio]:
    """Pochi interi ripetuti: 1, 2, 3…, e magari 9. Le colonne con gli stessi fanno una domanda."""
    simili: dict[tuple[str, str | None], list[str]] = {}
    for colonna in colonne:
        diversi = np.unique(colonna.celle.numeri()[colonna.celle.piene])
        pochi = 3 <= len(diversi) <= min(CODICI, len(colonna.valori) / 2)
        if pochi and set(diversi) <= {*range(1, len(diversi) + (9 not in diversi)), 9}:
            simili.setdefault((da_a(diversi), date.get(colonna.nome)), []).append(colonna.nome)
    risposte = {"numeri": "Sono quantità, o voti", "categorie": "Sono codici"}
    for (valori, data), nomi in simili.items():
        numeri = f"In {elenco(map(cita, nomi), 3)} i numeri {valori}"
        domanda = f"{numeri} sono quantità, oppure codici che stanno al posto di nomi?"
        if data in (None, *risposte):
            yield Dubbio("codici", domanda, risposte, data, tuple(nomi))


def _contatori(colonne: list[Colonna], date: dict[str, str]) -> Iterator[Dubbio]:
    """1, 2, 3… può essere il giorno di un esperimento, o soltanto il numero della riga."""
    risposte = {"nomi": "Numera le righe", "numeri": "È una quantità"}
    for colonna in colonne:
        v, data = colonna.celle.numeri()[colonna.celle.codici], date.get(colonna.nome)
        if len(v) > 4 and v[0] in (0, 1) and np.all(np.diff(v) == 1) and data in (None, *risposte):
            domanda = f"{cita(colonna.nome)} numera le righe, o è una quantità, come un tempo?"
            yield Dubbio("contatore", domanda, risposte, data, (colonna.nome,))
