"""Decide che cosa contiene una colonna, guardandola tutta insieme, e ne ricava i valori."""

import re
from collections import Counter

import numpy as np

from ..._numerica.tipi import Array
from ...italiano import elenco
from ..frasi import cita, corto, maiuscola, per_esteso
from .celle import Celle
from .numeri import UNITA, fattore, unita_nel_nome
from .parole import BEN_SCRITTE, chiave, data, vuota
from .tabella import Colonna, Tipo


def _unita(nome: str, celle: Celle) -> str:
    """La più frequente. Una parola insolita è un'unità solo se l'hanno quasi tutte le celle."""
    volte = {
        u: celle.volte[celle.piene & (celle.unita == u)].sum()
        for u, _ in Counter(celle.unita).most_common(9)
    }
    credibili = [
        u for u in volte if u and (UNITA.fullmatch(u) or volte[u] > sum(volte.values()) / 2)
    ]
    scritta = max(credibili, key=volte.__getitem__, default="")
    return scritta if volte.get(scritta, 0) > volte.get("", 0) else unita_nel_nome(nome) or scritta


def in_unita(celle: Celle, unita: str, decimale: str) -> Array:
    """Testo per testo, il valore in quell'unità, o NaN."""
    fattori = {scritta: fattore(scritta, unita) for scritta in set(celle.unita)}
    valori: Array = celle.numeri(decimale) * [fattori[scritta] for scritta in celle.unita]
    return valori


def riconosci(nome: str, celle: Celle) -> Tipo:
    if all(map(vuota, celle.testi)):
        return "vuota"
    piene = celle.volte[celle.piene].sum()
    numeri = celle.volte[~np.isnan(in_unita(celle, _unita(nome, celle), ","))].sum()
    testi = [testo for testo, piena in zip(celle.testi, celle.piene, strict=True) if piena]
    # 007 è un codice, se tutte le celle hanno tre cifre.
    codici = len(set(map(len, testi))) == 1 and any(re.fullmatch(r"0\d+", t) for t in testi)
    if numeri > piene / 2 and piene - numeri <= max(1, piene / 5) and not codici:
        return "numeri"
    if celle.volte[list(map(data, celle.testi))].sum() > piene / 2:
        return "date"
    scelte = [re.split("; ?|, ", testo) for testo in testi]
    opzioni = Counter(opzione for scelta in scelte for opzione in scelta)
    if len(opzioni) <= len(testi) and sum(len(s) > 1 and s[0] in testi[:200] for s in scelte) > 1:
        return "elenchi"  # le caselle di un questionario, spuntate ora da sole ora insieme
    return "nomi" if len(set(map(chiave, testi))) > max(2, 0.7 * piene) else "categorie"


def segno_certo(celle: Celle, del_file: set[str]) -> str:
    """Quello provato dalla colonna; o quello del resto del file, se la colonna non lo smentisce."""
    if celle.prove or len(del_file) != 1 or not len(celle.ambigui):
        return min(celle.prove) if len(celle.prove) == 1 else ""
    [segno], ambigua = del_file, celle.testi[celle.ambigui[0]]
    # Accanto a 980, 1.234 ha l'aria delle migliaia; fra soli numeri come lui, dei decimali.
    migliaia = np.any(celle.virgola == celle.punto)
    return segno if migliaia != (segno in ambigua) else ""


def come_numeri(nome: str, celle: Celle, decimale: str, righe: list[int]) -> Colonna:
    unita = _unita(nome, celle)
    numeri = in_unita(celle, unita, decimale)
    colonna = Colonna(nome, "numeri", numeri[celle.codici], celle, unita, decimale)
    for i in np.flatnonzero((np.isnan(numeri) & celle.piene)[celle.codici]).tolist():
        colonna.strane[righe[i]] = corto(celle[i], 80)
    note = colonna.note
    note += [f"{maiuscola(regola)}: {esempio}." for regola, esempio in celle.convenzioni.items()]
    for j in celle.ambigui[:1]:
        if decimale not in celle.testi[j]:
            note.append(f"{cita(celle.testi[j])} è stato letto come {per_esteso(numeri[j])}.")
    scritte = {scritta.lower() for scritta in celle.unita[~np.isnan(numeri)]}
    if altre := sorted(scritte - {"", unita.lower()}):
        note.append(f"I valori in {elenco(altre)} sono stati portati in {unita}.")
    if "" in scritte and unita != unita_nel_nome(nome):
        note.append(f"Anche i numeri senza unità sono stati intesi in {unita}.")
    if len(celle.prove) > 1:
        note.append("I decimali sono scritti ora con la virgola, ora con il punto.")
    return colonna


def come_testi(nome: str, celle: Celle, tipo: Tipo) -> Colonna:
    """Fra le grafie di una stessa categoria resta la più frequente, ma «sì» batte «SI»."""
    # Accanto a «+», come nel fattore Rh, il trattino è un meno.
    testi = [
        "" if vuota(t) and not (len(t) == 1 and "+" in celle.testi) else t for t in celle.testi
    ]
    grafie: dict[str, list[str]] = {}
    if tipo == "categorie":
        for j in sorted(
            np.argsort(-celle.volte, kind="stable"), key=lambda j: testi[j] not in BEN_SCRITTE
        ):
            sorelle = grafie.setdefault(chiave(testi[j]), [])
            sorelle.append(testi[j])
            testi[j] = sorelle[0]
    colonna = Colonna(nome, tipo, np.array(testi, dtype=object)[celle.codici], celle)
    unite = [elenco(map(cita, dict.fromkeys(s))) for s in grafie.values() if len(set(s)) > 1]
    colonna.note += [f"{sorelle} contano come una sola categoria." for sorelle in unite[:5]]
    if len(unite) > 5:
        colonna.note.append(f"In tutto, le categorie scritte in più modi sono {len(unite)}.")
    parole = celle.piene & np.isnan(celle.numeri())
    if 0 < celle.volte[parole].sum() <= celle.volte[celle.piene].sum() / 2:
        esempio = cita(corto(celle.testi[parole.argmax()], 80))
        colonna.note.append(f"Contiene dei numeri, ma anche celle che non lo sono, come {esempio}.")
    return colonna
