"""La discesa del gradiente, passo per passo."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._numerica import controlli
from ._numerica.avvisi import avvisa
from ._numerica.tipi import Array
from .famiglia import Famiglia
from .lineare import QUADRATICA


def passo_di_discesa(
    X: np.ndarray,  # con la colonna di uni
    y: np.ndarray,
    theta: np.ndarray,
    eta: float,
    famiglia: Famiglia = QUADRATICA,
) -> np.ndarray:
    """I parametri dopo un passo."""
    m = len(y)
    z = X @ theta
    derivata, _ = famiglia.derivate(z, y)
    gradiente = X.T @ derivata / m
    nuovi: np.ndarray = theta - eta * gradiente
    return nuovi


class Percorso(NamedTuple):
    """Le tappe di una discesa, partenza compresa: i parametri (pesi, intercetta) e la perdita."""

    theta: Array
    perdite: Array


def _con_gli_uni(X: ArrayLike) -> Array:
    X = controlli.tabella(X)
    return np.column_stack([X, np.ones(len(X))])


def discesa(
    X: ArrayLike, y: ArrayLike, eta: float, passi: int, famiglia: Famiglia = QUADRATICA
) -> Percorso:
    """Scende lungo la perdita media partendo da zero, per al più un milione di `passi`.

    Se η è troppo grande avvisa che la discesa diverge, e si ferma prima che i numeri trabocchino.

    >>> from supervisionato.esempi import standardizza, tre_case
    >>> metri, prezzi = tre_case()
    >>> discesa(standardizza(metri), prezzi, eta=0.25, passi=3).theta[:, -1]
    array([  0.  , 105.  , 157.5 , 183.75])
    """
    if not isinstance(famiglia, Famiglia):
        raise ValueError("famiglia dev'essere QUADRATICA, HUBER, BERNOULLI o POISSON")
    controlli.positivo("eta", eta)
    controlli.intero("passi", passi, 10**6)
    X = _con_gli_uni(X)
    y = controlli.risposte(y, len(X))
    controlli.compresi(y, *famiglia.valori)

    theta = np.zeros(X.shape[1])
    tappe, perdite = [], []
    with np.errstate(over="ignore", invalid="ignore"):
        for _ in range(passi + 1):
            if not np.isfinite(perdita := famiglia.perdita(X @ theta, y).mean()):
                break
            tappe.append(theta)
            perdite.append(perdita)
            theta = passo_di_discesa(X, y, theta, eta, famiglia)

    if not perdita <= min(perdite) + 1e-12 * abs(perdite[0]):
        avvisa(f"con eta = {eta:g} la discesa diverge: riduci eta o standardizza le colonne")
    return Percorso(np.array(tappe), np.array(perdite))


def curvature(X: ArrayLike) -> Array:
    """Gli autovalori dell'hessiana dell'errore quadratico medio, dal più piccolo al più grande.

    La discesa converge se η è minore di 2 diviso l'ultimo:

    >>> from supervisionato.esempi import standardizza, tre_case
    >>> metri, _ = tre_case()
    >>> [round(float(2 / curvature(x)[-1]), 5) for x in (metri, standardizza(metri))]
    [0.00015, 1.0]
    """
    X = _con_gli_uni(X)
    return np.linalg.eigvalsh(2 / len(X) * X.T @ X)
