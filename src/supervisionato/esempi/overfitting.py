"""Un mercato con poche vendite, e i polinomi che lo imparano a memoria."""

import numpy as np

from .._numerica.tipi import Array


def mercato(seme: int = 6) -> tuple[tuple[Array, Array], tuple[Array, Array]]:
    """Metri quadri e prezzi (migliaia di euro) di 15 case per addestrare e di 1 000 per il test.

    Il prezzo segue una curva che sale sempre più piano, con un rumore di 20 000 €.
    """
    rng = np.random.default_rng(seme)

    def vendi(metri: Array) -> tuple[Array, Array]:
        return metri, 390 - 330 * np.exp((30 - metri) / 70) + rng.normal(0, 20, metri.size)

    return vendi(np.linspace(40, 200, 15)), vendi(rng.uniform(40, 200, 1000))


def errori_per_grado(seme: int = 6) -> tuple[Array, Array]:
    """L'errore tipico sul `mercato` dei polinomi di grado 0, 1, …, 14: addestramento e test."""
    addestramento, test = mercato(seme)
    curve = [np.polynomial.Polynomial.fit(*addestramento, grado) for grado in range(15)]

    def errori(metri: Array, prezzi: Array) -> Array:
        return np.array([np.sqrt(np.mean((curva(metri) - prezzi) ** 2)) for curva in curve])

    return errori(*addestramento), errori(*test)
