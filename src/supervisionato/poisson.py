"""La regressione di Poisson, per i conteggi."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ._numerica import controlli
from ._numerica.avvisi import avvisa
from ._numerica.coordinate import Coordinate
from ._numerica.tipi import Array
from .famiglia import Famiglia
from .incertezza import Incertezza, Stima
from .modello import Regressore, risparmio
from .newton import newton


def derivate_di_poisson(
    z: np.ndarray,
    y: np.ndarray,
) -> tuple[np.ndarray, np.ndarray]:
    """Le prime due derivate rispetto a z."""
    mu = np.exp(z)
    return mu - y, mu


POISSON = Famiglia(lambda z, y: np.exp(z) - y * z, derivate_di_poisson, (0, np.inf))


class RegressionePoisson(Incertezza, Regressore):
    """Prevede la media μ = durata · exp(wᵀx + b), senza penalità.

    La `durata` di ogni osservazione (o la popolazione, o la superficie) si può omettere se è la
    stessa per tutte. Dodici clienti in 4 ore e trentasei in 12 sono lo stesso ritmo:

    >>> ore = [4, 12, 4, 12]
    >>> modello = RegressionePoisson().fit([0, 0, 1, 1], [12, 36, 24, 72], durata=ore)
    >>> modello.predict([0, 1], durata=1).round(6)  # clienti all'ora
    array([3., 6.])

    Al posto della durata si può indicare il suo logaritmo, l'`offset`.

    Dopo `fit`, `dispersione_` è la somma dei quadrati dei residui di Pearson divisa per il numero
    degli esempi meno quello dei parametri (NaN se non ne avanzano). Gli errori standard sono di tre
    tipi: "poisson" suppone che la varianza sia uguale alla media, "quasi" che le sia proporzionale;
    "sandwich", quello predefinito, non suppone né l'una né l'altra cosa, ma vuole molti esempi.
    """

    _tipi = ("sandwich", "poisson", "quasi")
    _con_la_dispersione = "quasi"

    def fit(
        self,
        X: ArrayLike,
        y: ArrayLike,
        offset: ArrayLike | None = None,
        *,
        durata: ArrayLike | None = None,
    ) -> Self:
        X, nomi = controlli.copia(X), controlli.intestazione(X)
        y, z0 = controlli.conteggi(y, len(X)), controlli.offset(offset, durata, len(X))
        coordinate = Coordinate(X)
        b0, theta, mu, esiste = _addestra(coordinate.Z, y, z0)
        if esiste is False:
            avvisa(
                "in un gruppo di esempi i conteggi sono tutti zero, e non esiste una stima finita: "
                "non fidarti né dei pesi né della media prevista per quel gruppo, spinta verso zero"
            )
        if offset is not None and _sembra_una_durata(coordinate.Z, y, z0, mu):
            avvisa(
                "l'offset sembra contenere le durate anziché i loro logaritmi: se è così, "
                "scrivi durata= al posto di offset="
            )
        w, b = coordinate.parametri(theta)
        self.coef_, self.intercept_ = w, float(b0 + b)

        stima = Stima(X, y - mu, mu, len(y) - len(theta))
        self._stima = stima if esiste else "i pesi non sono finiti, o non sono stati raggiunti"
        self.dispersione_ = stima.dispersione
        self._con_l_offset, self._con_la_durata = offset is not None, durata is not None
        self._ricorda_le_colonne(X.shape[1], nomi)
        return self

    def predict(
        self, X: ArrayLike, offset: ArrayLike | None = None, *, durata: ArrayLike | None = None
    ) -> Array:
        X = controlli.domande(self, X)
        if self._con_la_durata and offset is not None:  # come in predict(X, 8), per otto ore
            raise ValueError("il modello è stato addestrato con durata=: scrivi durata= anche qui")
        if (self._con_l_offset or self._con_la_durata) and offset is None and durata is None:
            raise ValueError(
                "il modello è stato addestrato con una durata o un offset: indicali anche qui "
                "(durata=1 dà il tasso)"
            )
        z = controlli.offset(offset, durata, len(X)) + X @ self.coef_ + self.intercept_
        if z.max() > 700:
            raise ValueError(
                f"X, riga {z.argmax()}: la media prevista è troppo grande da calcolare"
            )
        mu: Array = np.exp(z)
        return mu

    def score(
        self,
        X: ArrayLike,
        y: ArrayLike,
        offset: ArrayLike | None = None,
        *,
        durata: ArrayLike | None = None,
    ) -> float:
        """D²: come R², con la devianza di Poisson al posto dell'errore quadratico.

        Il riferimento prevede lo stesso tasso per tutti.
        """
        mu = self.predict(X, offset, durata=durata)
        y, z0 = controlli.conteggi(y, len(mu)), controlli.offset(offset, durata, len(mu))
        durate = np.exp(z0 - z0[0])
        return risparmio(_devianze(y, mu), _devianze(y, durate * (y.sum() / durate.sum())))

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.positive_only = True
        return tags


def _addestra(Z: Array, y: Array, z0: Array) -> tuple[float, Array, Array, bool | None]:
    """Parte dal miglior modello senza colonne, un tasso exp(b0) uguale per tutti, e lo corregge."""
    b0 = np.log((y.sum() or 1) / np.exp(z0 - z0[0]).sum()) - z0[0]
    theta, esiste = newton(Z, y, POISSON, z0 + b0)
    return b0, theta, np.maximum(np.exp(z0 + b0 + Z @ theta), 1e-300), esiste


def _devianze(y: Array, mu: Array) -> Array:
    """Il doppio di quanto ogni perdita supera quella di chi avesse previsto proprio y."""
    logaritmi = np.log(np.maximum(y, 1e-300)) - np.log(np.maximum(mu, 1e-300))
    devianze: Array = 2 * (y * logaritmi - (y - mu))
    return devianze


def _sembra_una_durata(Z: Array, y: Array, offset: Array, mu: Array) -> bool:
    """Se è fatto di numeri tondi, o se prendendone il logaritmo la devianza scende nettamente."""
    if offset.min() <= 0:
        return False
    if np.all(4 * offset % 1 == 0):  # ore, mezze ore, quarti d'ora: un logaritmo non lo è mai
        return True
    _, _, alternativa, _ = _addestra(Z, y, np.log(offset))
    return bool(_devianze(y, mu).sum() > 1.5 * _devianze(y, alternativa).sum() + 10)
