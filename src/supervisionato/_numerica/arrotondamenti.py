"""Con quanta precisione è stata scritta una colonna, a giudicare dai suoi valori."""

import numpy as np

from .tipi import Array


def ultima_cifra(colonna: Array) -> float:
    """Quanto vale l'ultima cifra dei valori più grandi; zero se le cifre ci sono tutte.

    >>> [ultima_cifra(np.array(x)) for x in ([45.5, 60.25], [1200, 70], [1 / 3, 2 / 3])]
    [0.01, 1.0, 0.0]
    """
    valori = abs(colonna[colonna != 0])
    valori = valori[:: len(valori) // 1000 + 1]
    if valori.max(initial=0) < 1e-30:
        return 0.0
    if np.all(valori % 1 == 0) and valori.max() < 2**24:
        return 1.0
    ordini = np.floor(np.log10(np.maximum(valori, 1e-300)))
    mantisse = valori / 10**ordini
    for decimali in range(13):
        if np.all(abs(mantisse.round(decimali) - mantisse) < 1e-14):
            return float(10 ** (ordini.max() - decimali))
        # Chi passa per i numeri a 32 bit conserva sette cifre, anche se poi ne mostra sedici.
        if decimali == 6 and valori.max() < 1e38 and np.all(valori.astype(np.float32) == valori):
            return float(np.spacing(np.float32(valori.max())))
    return 0.0
