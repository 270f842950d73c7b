"""Un asse scelto guardando i dati: estremi un po' più larghi, e poche tacche tonde."""

import math

import numpy as np
from numpy.typing import ArrayLike

from ..italiano import breve
from .grafico import Asse

UNITA = {-6: "milionesimi", -3: "millesimi", 3: "migliaia", 6: "milioni", 9: "miliardi"}


def asse_per(nome: str, valori: ArrayLike) -> Asse:
    """L'asse che contiene tutti i valori. Se sono grandi o piccoli, il nome ne dice l'unità.

    >>> asse_per("metri", [60, 120]).tacche
    {60.0: '60', 80.0: '80', 100.0: '100', 120.0: '120'}
    >>> asse_per("euro", [160_000, 260_000]).nome
    'euro (migliaia)'
    """
    valori = np.asarray(valori)
    minimo, massimo = float(valori.min()), float(valori.max())
    grandezza = max(abs(minimo), abs(massimo)) or 1
    costanti = massimo - minimo <= 1e-9 * grandezza
    margine = grandezza / 4 if costanti else (massimo - minimo) / 12
    da, a = minimo - margine, massimo + margine

    decina = 10.0 ** math.floor(math.log10((a - da) / 5))
    passo = next(decina * n for n in (1, 2, 5, 10) if (a - da) / (decina * n) <= 5)
    tacche = [n * passo for n in range(math.ceil(da / passo), math.floor(a / passo) + 1)]

    esponente = 0 if 0.03 <= grandezza < 3000 else 3 * math.floor(math.log10(grandezza) / 3)
    if esponente:
        nome += f" ({UNITA.get(esponente, f'× 1e{esponente}')})"
    return Asse(nome, da, a, {tacca: breve(tacca / 10.0**esponente) for tacca in tacche})
