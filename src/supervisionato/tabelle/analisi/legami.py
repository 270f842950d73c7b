"""Le righe che dipendono l'una dall'altra: quelle di una serie nel tempo, quelle di un gruppo."""

import re
from typing import NamedTuple

import numpy as np

from ..._numerica.tipi import Array
from ..frasi import cita
from ..lettura.dubbio import Dubbio
from ..lettura.parole import CODICE, in_ordine_di_tempo
from ..lettura.tabella import Colonna, Tabella
from .problema import Problema, Richiesta
from .proposta import Proposta, sono_anni

TEMPO = re.compile(
    r"(t|temp[oi]|or[ae]|giorn[oi]|settiman[ae]|mes[ei]|ann[oi]|day)\b", re.IGNORECASE
)
INDIPENDENTI = "No, ogni riga è un caso a sé"


class Legame(NamedTuple):
    tipo: str  # "serie", "gruppi", "copie"; vuoto per righe indipendenti
    colonna: str
    #: Per ogni riga, da zero in su: il suo gruppo, il suo posto nel tempo, oppure lei stessa.
    unita: Array

    @property
    def quante(self) -> int:
        return int(self.unita.max()) + 1


def legame(problema: Problema, serie: str | bool | None) -> Legame:
    """Con `serie=True` il tempo è l'ordine delle righe."""
    tabella, indici = problema.tabella, problema.indici
    for tipo, nome in [("gruppi", problema.richiesta.gruppi), ("serie", serie)]:
        if isinstance(nome, str):
            return Legame(tipo, nome, _posti(tabella.colonna(nome), indici))
    if serie:
        return Legame("serie", "", np.arange(len(indici)))
    for copie in (d for d in tabella.dubbi if d.tipo == "copie" and not d.data):
        originali = indici % (len(tabella) - len(copie.righe))
        return Legame("copie", "", np.unique(originali, return_inverse=True)[1])
    return Legame("", "", np.arange(len(indici)))


def _posti(colonna: Colonna, indici: Array) -> Array:
    """Il posto di ogni valore fra quelli diversi, messi in ordine."""
    diversi, posti = np.unique(colonna.valori[indici], return_inverse=True)
    if colonna.tipo != "date":
        return posti
    istanti = in_ordine_di_tempo(diversi.tolist())
    in_ordine: Array = np.argsort(sorted(range(len(istanti)), key=istanti.__getitem__))[posti]
    return in_ordine


def dubbio_sui_gruppi(tabella: Tabella, proposta: Proposta, richiesta: Richiesta) -> Dubbio | None:
    """Un nome o un codice che si ripete, e le cui righe si somigliano."""
    risposta, meriti = tabella.colonne[proposta.risposta], {}
    indici, usate = np.flatnonzero(risposta.presenti), richiesta.colonne or proposta.colonne
    for nome, colonna in tabella.colonne.items():
        altre = [tabella.colonne[altra] for altra in tabella.nomi_di(usate) if altra != nome]
        posti, codice = _posti(colonna, indici), CODICE.fullmatch(nome)
        si_ripete = (3 if codice else 8) <= posti.max() + 1 <= 0.75 * len(indici)
        numerata = colonna.tipo == "numeri" and np.max(colonna.valori) == posti.max() + 1
        nomi = codice or numerata or colonna.tipo in ("categorie", "nomi")
        if not (altre and si_ripete and nomi) or colonna is risposta:
            continue
        # Se il nome non dice che è un codice, lo dice un'altra colonna, che nel gruppo cambia poco.
        ferme = (_somiglianza(c, indici, posti) > (0.99 if numerata else 0.5) for c in altre)
        if (merito := _somiglianza(risposta, indici, posti)) > 0.1 and (codice or any(ferme)):
            meriti[nome] = merito
    if richiesta.serie or not (meriti or richiesta.gruppi):
        return None
    nome = tabella.colonna(str(richiesta.gruppi or max(meriti, key=meriti.__getitem__))).nome
    domanda = (
        f"Le righe con lo stesso valore di {cita(nome)} si somigliano. Formano dei gruppi, come le "
        "misure ripetute su una stessa persona?"
    )
    risposte = {nome: "Sì, sono gruppi", False: INDIPENDENTI}
    return Dubbio("gruppi", domanda, risposte, richiesta.gruppi and nome, (nome,))


def _somiglianza(colonna: Colonna, indici: Array, gruppi: Array) -> float:
    """La parte della varianza che sta fra i gruppi: vicina a zero, se sono estratti a sorte."""
    v = colonna.valori[indici] if colonna.tipo == "numeri" else _posti(colonna, indici)
    gruppi, v = np.unique(gruppi[~np.isnan(v)], return_inverse=True)[1], v[~np.isnan(v)]
    if len(v) < 3 or not np.ptp(v) or len(v) == gruppi.max() + 1:
        return 0
    scarti = v - (np.bincount(gruppi, v) / np.bincount(gruppi))[gruppi]
    return float(1 - np.sum(scarti**2) / (len(v) - gruppi.max() - 1) / v.var(ddof=1))


def dubbio_sulla_serie(problema: Problema, residui: Array) -> Dubbio | None:
    data = problema.richiesta.serie
    if problema.richiesta.gruppi or not (tempo := data or _tempo(problema, residui)):
        return None
    ordine = cita(tempo) if isinstance(tempo, str) else "inserimento"
    domanda = f"In ordine di {ordine}, ogni riga somiglia alla precedente. È una serie nel tempo?"
    return Dubbio("serie", domanda, {tempo: "Sì, è una serie", False: INDIPENDENTI}, data)


def _tempo(problema: Problema, residui: Array) -> str | bool:
    """La colonna nel cui ordine le righe vicine si somigliano; True se è l'ordine del foglio."""
    n, y = len(problema), problema.Y[:, -1]
    altre = [c for c in problema.tabella.colonne.values() if c is not problema.risposta]
    for colonna in (c for c in altre if c.tipo == "date" or sono_anni(c)):
        posti = _posti(colonna, problema.indici)
        in_fila = min(np.mean(np.diff(posti) < 0), np.mean(np.diff(posti) > 0)) < 0.2
        inerzia = max(_inerzia(y[posti.argsort(kind="stable")]), _inerzia(y) if in_fila else 0)
        if posti.max() >= 5 and (in_fila or posti.max() + 1 > 0.9 * n) and inerzia > 0.3:
            return colonna.nome
    # Senza un calendario, la somiglianza può venire da una legge o da un ordinamento.
    if n < 10 or problema.classi or _ordinata(y) or residui.var() < 0.03 * y.var():
        return False
    for colonna in (c for c in altre if c.tipo == "numeri"):
        passi = np.diff(colonna.valori)
        dal_nome = TEMPO.match(colonna.nome) and _inerzia(y) > 0.3
        if np.ptp(passi) < 0.2 * abs(passi[0]) and (
            dal_nome or _inerzia(residui) > max(0.4, 2 / n**0.5)
        ):
            return colonna.nome
    soglia = np.clip(1 - 18 / n, 0.15, 0.7)  # in una serie breve l'inerzia si vede meno
    libere = [x for x in problema.X.T if len(np.unique(x)) > n / 2 and not _ordinata(x)]
    return bool(min(_inerzia(y), _inerzia(residui), max(map(_inerzia, libere), default=0)) > soglia)


def _ordinata(valori: Array) -> bool:
    return bool(np.all(np.diff(valori) >= 0) or np.all(np.diff(valori) <= 0))


def _inerzia(valori: Array) -> float:
    """La correlazione fra ogni valore e il precedente."""
    scarti = np.nan_to_num(valori - np.nanmean(valori))
    return float(scarti[1:] @ scarti[:-1] / (scarti @ scarti or 1))
