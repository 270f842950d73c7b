"""Ciò che distingue una regressione dalle altre: la perdita e le sue derivate."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ._numerica.tipi import Array


class Famiglia(NamedTuple):
    """Una perdita, in funzione dei punteggi z e delle etichette y."""

    #: La perdita di ogni esempio.
    perdita: Callable[[Array, Array], Array]
    #: La sua derivata prima (previsto meno osservato) e seconda (la varianza) rispetto a z.
    derivate: Callable[[Array, Array], tuple[Array, Array]]
    #: Le etichette ammesse, dalla più piccola alla più grande.
    valori: tuple[float, float] = (-np.inf, np.inf)
