"""Da un file, o da un testo incollato, a una `Tabella`."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from ..._numerica import controlli
from ..frasi import cita
from . import colonne, righe
from .contorno import ritaglia
from .dubbio import PER_COLONNA
from .excel import da_excel
from .foglio import BYTE_MASSIMI, Foglio, controlla_il_peso, da_byte, da_testo
from .tabella import NumeroAmbiguo, Tabella, Tipo, colonna_ignota

Fonte = str | bytes | PathLike[str]


def leggi(
    fonte: Fonte | Foglio,
    *,
    decimale: str | Mapping[str, str] | None = None,
    tipi: Mapping[str, Tipo] | None = None,
    intestazione: int | None = None,
    foglio: str | None = None,
    mancanti: Mapping[str, bool] | None = None,
    unita: Mapping[str, str] | None = None,
    riassunti: bool | None = None,
    nascoste: bool | None = None,
    copie: bool | None = None,
) -> Tabella:
    r"""Legge un file .csv, .txt o .xlsx (il percorso, o i suoi byte), oppure un testo di più righe.

    >>> t = leggi("nome;altezza\nAda;172,5\nBruno;168 cm\nCarla;n.d.")
    >>> len(t), t.nomi, t["altezza"]
    (3, ['nome', 'altezza'], array([172.5, 168. ,   nan]))

    `intestazione` è il numero della riga con i nomi (0 se non c'è), `foglio` il nome del foglio in
    un file .xlsx. Gli altri argomenti rispondono ai `dubbi`, che `print` elenca con la tabella.
    Quattro sono dizionari, colonna per colonna: `decimale` ("," o "."; ne basta uno per tutte),
    `tipi` ("numeri", "categorie", "nomi", "date"), `mancanti` (se un valore come −999 è un buco) e
    `unita` ("togli", "converti" o "tieni", per i metri fra i centimetri). `riassunti` e `copie`
    dicono se le righe che lo sembrano lo sono davvero, `nascoste` se va letto ciò che non si vede.

    Ogni problema è un `ValueError`, che ne dice la causa.
    """
    origine = fonte if isinstance(fonte, Foglio) else apri(fonte, foglio)
    ritaglio = ritaglia(origine, intestazione)
    nomi = list(ritaglio.nomi.values())
    if isinstance(decimale, str):
        decimale = dict.fromkeys(nomi, decimale)
    date: dict[str, Any] = dict(zip(PER_COLONNA, (decimale, tipi, mancanti, unita), strict=True))
    for argomento, ammessi in PER_COLONNA.items():
        date[argomento] = date[argomento] or {}
        if not isinstance(date[argomento], Mapping):
            raise ValueError(f"{argomento} è un dizionario, con una voce per ogni colonna")
        for nome, scelta in date[argomento].items():
            controlli.scelta(argomento, scelta, *ammessi)
            if nome not in nomi:
                raise colonna_ignota(nome, nomi)

    tabella = Tabella({}, [], ritaglio.intestazione, ritaglio.note, [], {})
    righe.senza_le_nascoste(tabella, ritaglio, origine, nascoste)
    celle, quante = righe.celle_di(ritaglio), len(ritaglio.corpo)
    righe.senza_i_riassunti(tabella, ritaglio, list(celle.values()), riassunti)
    righe.senza_le_copie(tabella, ritaglio, copie)
    tabella.righe = list(ritaglio.corpo)
    celle = celle if len(tabella) == quante else righe.celle_di(ritaglio)
    colonne.riempi(tabella, celle, origine.separatore, date)
    for dubbio in tabella.dubbi:
        if dubbio.tipo == "decimale" and dubbio.aperto:  # qui nessuna risposta è cauta
            raise NumeroAmbiguo(dubbio, tabella)
    return tabella


def apri(fonte: Fonte, foglio: str | None = None) -> Foglio:
    if isinstance(fonte, str) and (not fonte.strip() or any(segno in fonte for segno in "\n\r\t")):
        controlla_il_peso(len(fonte))
        return da_testo(fonte)
    if isinstance(fonte, bytes | bytearray | memoryview):
        dati = bytes(fonte)
    elif isinstance(fonte, str | PathLike):
        try:
            with Path(fonte).open("rb") as aperto:
                dati = aperto.read(BYTE_MASSIMI + 1)
        except (OSError, ValueError):
            causa = "non c'è, o non si apre: controlla nome e cartella"
            raise ValueError(f"il file {cita(str(fonte))} {causa}") from None
    else:
        raise ValueError("leggi vuole il nome di un file, i suoi byte, o il testo della tabella")
    controlla_il_peso(len(dati))
    return da_excel(dati, foglio) if dati.startswith(b"PK\x03\x04") else da_byte(dati)
