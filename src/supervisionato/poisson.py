"""La regressione di Poisson, con la dispersione e tre stime degli errori standard."""

from typing import Literal, Self

import numpy as np
from numpy.typing import ArrayLike

from . import controlli
from .base import Base
from .newton import Famiglia, XtDX, newton
from .tipi import Array


def _derivate(z: Array, y: Array) -> tuple[Array, Array]:
    mu = np.exp(z)
    return mu - y, mu


POISSON = Famiglia(lambda z, y: np.exp(z) - y * z, _derivate, (0, np.inf))


class RegressionePoisson:
    """Prevede la media μ = exp(offset + wᵀx + b), senza penalità.

    L'`offset` è il logaritmo della durata di ogni osservazione. Dodici clienti in 4 ore e
    trentasei in 12 sono lo stesso ritmo:

    >>> ore = np.array([4, 12, 4, 12])
    >>> modello = RegressionePoisson().fit([0, 0, 1, 1], [12, 36, 24, 72], offset=np.log(ore))
    >>> modello.predict([0, 1], offset=0).round(6)  # clienti all'ora
    array([3., 6.])

    Dopo `fit`, `dispersione_` è la somma dei quadrati dei residui di Pearson divisa per il numero
    degli esempi meno quello dei parametri (NaN se non ne avanzano).
    """

    def fit(self, X: ArrayLike, y: ArrayLike, offset: ArrayLike | None = None) -> Self:
        X, intestazione = controlli.tabella(X), controlli.intestazione(X)
        y, z = controlli.conteggi(y, len(X)), controlli.offset(offset, len(X))

        # Si parte dal miglior modello senza colonne: un tasso uguale per tutti.
        b0 = np.log((y.sum() or 1) / np.exp(z - z[0]).sum()) - z[0]
        z = z + b0
        base = Base(X)
        Z = base.colonne(X)
        theta, esiste = newton(Z, y, POISSON, z)
        if esiste is False:
            controlli.avvisa(
                "in un gruppo di esempi i conteggi sono tutti zero, e non esiste una stima finita: "
                "le previsioni si possono usare, i pesi no"
            )
        w, b = base.parametri(theta)
        self.coef_, self.intercept_ = w, float(b + b0)
        self.n_features_in_, self._intestazione = X.shape[1], intestazione

        mu = np.maximum(np.exp(z + Z @ theta), 1e-300)
        liberi = len(y) - len(theta)
        self.dispersione_ = float(np.sum((y - mu) ** 2 / mu) / liberi) if liberi else np.nan
        self._con_offset = offset is not None
        self._stima = (base, Z, y.copy(), mu) if esiste and base.unica else None
        return self

    def predict(self, X: ArrayLike, offset: ArrayLike | None = None) -> Array:
        X = controlli.domande(self, X)
        if self._con_offset and offset is None:
            raise ValueError("il modello ha un offset: indicalo anche qui (offset=0 dà il tasso)")
        z = controlli.offset(offset, len(X)) + X @ self.coef_ + self.intercept_
        if z.max() > 700:
            raise ValueError(
                f"X, riga {z.argmax()}: la media prevista è troppo grande da calcolare"
            )
        mu: Array = np.exp(z)
        return mu

    def errori_standard(self, tipo: Literal["poisson", "quasi", "sandwich"] = "sandwich") -> Array:
        """Gli errori standard dell'intercetta e poi dei pesi.

        "poisson" suppone che la varianza sia uguale alla media, "quasi" che le sia proporzionale;
        "sandwich" non suppone né l'una né l'altra cosa.
        """
        controlli.addestrato(self)
        controlli.scelta("tipo", tipo, "poisson", "quasi", "sandwich")
        if self._stima is None:
            raise ValueError("i pesi non sono unici o non sono finiti: non hanno errori standard")
        if tipo != "poisson" and np.isnan(self.dispersione_):
            raise ValueError("per stimare la varianza servono più esempi che parametri")
        base, Z, y, mu = self._stima

        # Il sandwich B⁻¹ M B⁻¹
        varianza = {
            "poisson": mu,
            "quasi": self.dispersione_ * mu,
            "sandwich": (y - mu) ** 2,
        }[tipo]
        pane = np.linalg.inv(XtDX(Z, mu))
        covarianza = pane @ XtDX(Z, varianza) @ pane

        w, b = base.parametri(np.eye(len(covarianza)))
        cambio = np.vstack([b, w])
        errori: Array = np.sqrt(np.maximum(np.diag(cambio @ covarianza @ cambio.T), 0))
        return errori
