"""I segni che un laboratorio può disegnare: ciascuno è una forma fissa e una tabella di numeri."""

from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from .._numerica.tipi import Array
from .colori import BLU, INCHIOSTRO, SFONDO, TAVOLOZZA

FORME = {
    "puntino": "m-6 0a6 6 0 1 0 0-.1z",
    "cerchio": "m-13 0a13 13 0 1 0 0-.1z",
    "triangolo": "m0-17l16 28h-32z",
    "quadrato": "m-11-11h22v22h-22z",
    "stella": "m0-34l20 62-52-39h64l-52 39z",
    "anello": "m-25 0a25 25 0 1 0 0-.1z",
}


class Segno(NamedTuple):
    """Ogni riga di `numeri` riempie una volta lo `stampo`, che è un pezzo di tracciato SVG.

    `assi` dice che cos'è ogni colonna: x e y sono posizioni, X e Y lunghezze. Una scritta non ha
    stampo, ma un `testo`.
    """

    stampo: str
    assi: str
    numeri: Array
    stile: str
    testo: str = ""


def _righe(*colonne: ArrayLike) -> Array:
    righe = np.empty((np.broadcast(*colonne).size, len(colonne)))
    for j, colonna in enumerate(colonne):
        righe[:, j] = colonna
    return righe


def _tinta(colore: str) -> str:
    if colore not in TAVOLOZZA.values():
        raise ValueError(f"{colore!r} non è una delle costanti di colori.py, come BLU o ARANCIO")
    return colore


def _tratto(colore: str, spessore: int, tratteggio: bool = False) -> str:
    stile = f"fill:none;stroke:{_tinta(colore)};stroke-width:{spessore}"
    return f"{stile};stroke-dasharray:22 14" if tratteggio else stile


def punti(x: ArrayLike, y: ArrayLike, colore: str = BLU, forma: str = "cerchio") -> Segno:
    """Dei punti, tutti con la stessa forma fra quelle di `FORME`."""
    stile = _tratto(colore, 5) if forma == "anello" else f"fill:{_tinta(colore)}"
    return Segno("M{0} {1}" + FORME[forma], "xy", _righe(x, y), stile)


def linea(
    x: ArrayLike,
    y: ArrayLike,
    colore: str = INCHIOSTRO,
    spessore: int = 8,
    *,
    tratteggio: bool = False,
) -> Segno:
    """La spezzata che unisce i punti, nell'ordine."""
    return Segno("L{0} {1}", "xy", _righe(x, y), _tratto(colore, spessore, tratteggio))


def barre(
    x0: ArrayLike, x1: ArrayLike, y0: ArrayLike, y1: ArrayLike, colore: str, opacita: float = 1
) -> Segno:
    """Dei rettangoli, ciascuno da x0 a x1 e da y0 a y1."""
    stile = f"fill:{_tinta(colore)};fill-opacity:{opacita}"
    if opacita < 1:  # il bordo li distingue dove si sovrappongono
        stile += f";stroke:{colore};stroke-width:3"
    return Segno("M{0} {2}H{1}V{3}H{0}z", "xxyy", _righe(x0, x1, y0, y1), stile)


def ellissi(x: float, y: float, rx: Array | float, ry: Array | float, colore: str) -> Segno:
    """Delle ellissi con centro (x, y) e semiassi rx e ry."""
    stampo = "M{0} {2}A{3} {4} 0 1 0 {1} {2}A{3} {4} 0 1 0 {0} {2}"
    return Segno(stampo, "xxyXY", _righe(x - rx, x + rx, y, rx, ry), _tratto(colore, 4))


def scritta(
    x: float,
    y: float,
    testo: str,
    colore: str = INCHIOSTRO,
    ancora: Literal["start", "middle", "end"] = "middle",
) -> Segno:
    """Un'etichetta di una riga, che nel punto (x, y) comincia, è centrata o finisce."""
    alone = f"paint-order:stroke;stroke:{SFONDO};stroke-width:9"
    stile = f"fill:{_tinta(colore)};text-anchor:{ancora};{alone}"
    return Segno("", "xy", np.array([[x, y]]), stile, testo)
