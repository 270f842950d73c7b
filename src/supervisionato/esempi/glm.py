"""I clienti della farmacia."""

from typing import NamedTuple

import numpy as np

from .._numerica.tipi import Array


class Farmacia(NamedTuple):
    """Duemila giornate: la stagione, i clienti che arrivano da soli, quelli che vanno a ondate."""

    stagione: Array
    clienti: Array
    a_ondate: Array


def clienti_attesi(stagione: Array) -> Array:
    """La regola vera della farmacia: la media dei clienti è exp(0,4 + 1,5·stagione)."""
    mu: Array = np.exp(0.4 + 1.5 * stagione)
    return mu


def farmacia() -> Farmacia:
    """Simula i clienti attorno ai `clienti_attesi`: con una Poisson e con una binomiale negativa.

    >>> int(farmacia().clienti.sum())
    19022
    """
    rng = np.random.default_rng(0)
    stagione = rng.uniform(0, 2, 2000)
    mu = clienti_attesi(stagione)
    clienti = rng.poisson(mu)
    return Farmacia(stagione, clienti, rng.negative_binomial(3, 3 / (3 + mu)))


def per_fasce(stagione: Array, valori: Array) -> dict[str, Array]:
    """I valori dei giorni di stagione bassa [0; 0,5), media [0,75; 1,25) e alta [1,5; 2)."""
    inizi = {"bassa": 0, "media": 0.75, "alta": 1.5}
    return {nome: valori[(a <= stagione) & (stagione < a + 0.5)] for nome, a in inizi.items()}


def legge_di_poisson(media: float, massimo: int) -> Array:
    """Le probabilità di contare 0, 1, …, `massimo` arrivi quando se ne attendono `media`.

    >>> round(float(legge_di_poisson(2, 5).sum()), 2)
    0.98
    >>> round(float(legge_di_poisson(100, 120)[80:].sum()), 2)
    0.96
    """
    k = np.arange(massimo + 1)
    log_fattoriale = np.cumsum(np.log(np.maximum(k, 1)))
    probabilita: Array = np.exp(k * np.log(media) - media - log_fattoriale)
    return probabilita
