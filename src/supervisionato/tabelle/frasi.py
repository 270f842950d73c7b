"""I pezzi di cui sono fatte le frasi: nomi, plurali, numeri arrotondati, termini."""

import math
import re
from collections.abc import Iterable

import numpy as np

from .._numerica.tipi import Array
from ..italiano import SPAZIO_FINE, elenco, numero

INVISIBILI = re.compile("[\x00-\x08\x0e-\x1f\x7f\u200b\ufeff\ud800-\udfff]")
# Un termine sta fra caratteri invisibili, che `pulito` toglie da ciò che scrive il lettore.
TERMINE = re.compile("\x01(.*?)\x02(.*?)\x03")


def pulito(testo: str) -> str:
    """Il testo su una riga sola, senza spazi di troppo né caratteri invisibili."""
    return " ".join(INVISIBILI.sub("", testo).split())


def corto(testo: str, massimo: int) -> str:
    """Taglia nel mezzo, perché due nomi lunghi differiscono spesso solo in fondo."""
    coda = massimo // 2
    return testo if len(testo) <= massimo else f"{testo[: massimo - coda - 1]}…{testo[-coda:]}"


def cita(testo: str) -> str:
    return f"«{pulito(testo)}»"


def termine(voce: str, testo: str = "") -> str:
    """Segna nel testo una `voce` del glossario, perché una pagina possa farne un collegamento."""
    return f"\x01{voce}\x02{testo or voce}\x03"


def senza_segni(testo: str) -> str:
    return TERMINE.sub(r"\2", testo)


def maiuscola(testo: str) -> str:
    return testo[:1].upper() + testo[1:]


def quante(n: int, una: str, molte: str) -> str:
    """Il singolare, già completo, oppure il numero seguito dal plurale.

    >>> quante(1, "una riga", "righe"), quante(3, "una riga", "righe")
    ('una riga', '3 righe')
    """
    return una if n == 1 else f"{numero(n)} {molte}"


def le_righe(numeri: Iterable[int]) -> str:
    righe = list(numeri)
    return f"{'riga' if len(righe) == 1 else 'righe'} {elenco(righe)}"


def decimali_utili(valore: float, cifre: int = 3) -> int:
    """Quanti decimali servono per mostrare tante cifre significative."""
    return max(0, cifre - 1 - math.floor(math.log10(abs(valore)))) if valore else 0


def circa(valore: float, cifre: int = 3) -> str:
    """Un numero con le sole cifre che contano.

    >>> circa(1.2049), circa(-0.012345), circa(172.46), circa(2), circa(3.2e-20)
    ('1,2', '−0,0123', '172', '2', '3,2·10⁻²⁰')
    """
    if valore and not 1e-7 <= abs(valore) < 1e15:
        mantissa, esponente = f"{valore:.{cifre - 1}e}".split("e")
        in_alto = str(int(esponente)).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))
        return f"{circa(float(mantissa), cifre)}·10{in_alto}"
    testo = numero(valore, decimali_utili(valore, cifre))
    return testo.rstrip("0").rstrip(",") if "," in testo else testo


def con_il_margine(valore: float, margine: float | None) -> str:
    """Il margine ha una cifra, o due se la prima è 1, e il valore si ferma allo stesso posto.

    >>> con_il_margine(1.0812, 0.248), con_il_margine(0.4987, 0.0123), con_il_margine(873, 42)
    ('1,1 ± 0,2', '0,499 ± 0,012', '870 ± 40')
    """
    if not margine or not math.isfinite(margine):
        return circa(valore, 4)
    cifra, esponente = f"{margine:.1e}".split("e")
    posto = -int(esponente) + cifra.startswith("1")
    if abs(posto) > 9:
        return f"{circa(valore, 6)} ± {circa(margine, 1)}"
    return " ± ".join(numero(round(v, posto), max(posto, 0)) for v in (valore, margine))


def per_esteso(valore: float) -> str:
    """Tutte le cifre, senza spazi fra le migliaia."""
    return circa(valore, 15).replace(SPAZIO_FINE, "")


def da_a(valori: Array) -> str:
    da, a = np.nanmin(valori), np.nanmax(valori)
    testo = f"da {circa(da, 6)} a {circa(a, 6)}"
    return testo.replace(SPAZIO_FINE, "") if 1600 < da <= a < 2200 else testo  # forse sono anni


def misura(valore: float, unita: str, cifre: int = 3) -> str:
    """Un numero con la sua unità, se ne ha una."""
    return circa(valore, cifre) + unita_di(unita)


def unita_di(unita: str) -> str:
    """L'unità, con lo spazio che la separa dal numero."""
    return unita if unita in ("", "%") else SPAZIO_FINE + unita
