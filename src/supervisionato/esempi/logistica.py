"""Il filtro della posta."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from .._numerica.tipi import Array
from ..logistica import sigmoide, softmax


def punteggio_spam(gratis: int, link: int, mittente_noto: bool) -> float:
    """Il punteggio di un messaggio, che la sigmoide trasforma in probabilità di spam.

    >>> z = [punteggio_spam(2, 4, False), punteggio_spam(1, 2, False), punteggio_spam(1, 4, True)]
    >>> z
    [2.0, 0.0, -2.0]
    >>> np.exp([2, -2]).round(3), sigmoide(z).round(2)
    (array([7.389, 0.135]), array([0.88, 0.5 , 0.12]))
    >>> bool(sigmoide(10) > 0.9999)
    True
    """
    return gratis + 0.5 * link - 3 * mittente_noto - 2


def gradini(fiducia: ArrayLike) -> Array:
    """La perdita di chi ha dato questa probabilità alla risposta giusta, in base 10: −log₁₀.

    >>> gradini([1, 0.5, 0.4, 0.2, 0.1, 0.01, 0.001]).round(2)
    array([0. , 0.3, 0.4, 0.7, 1. , 2. , 3. ])
    """
    perdita: Array = np.log10(1 / np.asarray(fiducia))
    return perdita


def softmax_a_mano(punteggi: Sequence[float]) -> tuple[list[float], float, list[float]]:
    """I tre passaggi della softmax a due decimali: le potenze di e, la somma, le quote.

    >>> softmax_a_mano([2, 1, 0])
    ([7.39, 2.72, 1.0], 11.11, [0.67, 0.24, 0.09])
    >>> softmax_a_mano([3, 2, 1])
    ([20.09, 7.39, 2.72], 30.19, [0.67, 0.24, 0.09])
    >>> softmax_a_mano([2, 0])
    ([7.39, 1.0], 8.39, [0.88, 0.12])
    >>> softmax_a_mano([1.54, 0, 0])
    ([4.66, 1.0, 1.0], 6.66, [0.7, 0.15, 0.15])
    """
    potenze, quote = np.exp(punteggi), softmax(punteggi)
    return potenze.round(2).tolist(), round(float(potenze.sum()), 2), quote.round(2).tolist()


def _messaggi(rng: np.random.Generator, m: int) -> Array:
    """Per m messaggi: quante volte c'è «gratis», quanti link, se il mittente è noto."""
    return np.column_stack([rng.poisson(1.5, m), rng.poisson(4, m), rng.integers(0, 2, m)])


def posta() -> tuple[Array, Array]:
    """Mille messaggi simulati: la probabilità di spam secondo il filtro e la verità (1 = spam)."""
    rng = np.random.default_rng(0)
    p = sigmoide([punteggio_spam(*messaggio) for messaggio in _messaggi(rng, 1000)])
    return p, rng.binomial(1, p)


def errori_alla_soglia(p: Array, y: Array, soglia: float) -> tuple[int, int]:
    """Quanti spam passano il filtro e quanti messaggi buoni vengono scartati.

    >>> errori_alla_soglia(np.array([0.2, 0.5, 0.7, 0.9]), np.array([1, 0, 0, 1]), 0.5)
    (1, 2)
    """
    scartati = p >= soglia
    return int(np.sum(~scartati & (y == 1))), int(np.sum(scartati & (y == 0)))


def tre_cartelle() -> tuple[Array, Array]:
    """Seicento messaggi simulati, con le tre caratteristiche del filtro e la cartella (0, 1, 2)."""
    rng = np.random.default_rng(0)
    X = _messaggi(rng, 600)
    pesi = np.array([[1.0, 0.0, 0.0], [0.3, 0.2, 0.0], [-2.0, -1.0, 0.0]])
    return X, rng.multinomial(1, softmax(X @ pesi + [-1.5, 0, 0])).argmax(axis=1)


def quattro_punti(ultimo: float = 2) -> tuple[Array, Array]:
    """Quattro punti che lo zero separa senza errori; spostando l'`ultimo` si rompe la simmetria.

    Più il peso cresce, più fiducia riceve il punto x = 1, senza mai arrivare a 1:

    >>> X, y = quattro_punti()
    >>> X.ravel(), y
    (array([-2., -1.,  1.,  2.]), array([0, 0, 1, 1]))
    >>> sigmoide([1, 2, 10]).round(5)
    array([0.73106, 0.8808 , 0.99995])
    """
    return np.array([[-2.0], [-1.0], [1.0], [ultimo]]), np.array([0, 0, 1, 1])
