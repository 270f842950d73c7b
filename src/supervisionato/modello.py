"""Ciò che tutti i modelli hanno in comune, e che basta per usarli con scikit-learn."""

import inspect
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike

from ._numerica import controlli
from ._numerica.avvisi import avvisa
from ._numerica.tipi import Array


class Modello:
    """Gli iperparametri di un modello sono gli argomenti con cui lo si crea."""

    def predict(self, X: ArrayLike) -> Array:
        raise NotImplementedError

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Gli iperparametri, per nome."""
        return {nome: getattr(self, nome) for nome in inspect.signature(type(self)).parameters}

    def set_params(self, **valori: Any) -> Self:
        """Cambia degli iperparametri, che valgono dal prossimo `fit`."""
        if ignoti := [nome for nome in valori if nome not in self.get_params()]:
            noti = ", ".join(self.get_params()) or "nessuno"
            raise ValueError(f"{self} non ha l'iperparametro {ignoti[0]}; ha questi: {noti}")
        vars(self).update(valori)
        return self

    def __repr__(self) -> str:
        argomenti = inspect.signature(type(self)).parameters
        scelti = [
            f"{nome}={valore!r}"
            for nome, valore in self.get_params().items()
            if repr(valore) != repr(argomenti[nome].default)
        ]
        return f"{type(self).__name__}({', '.join(scelti)})"

    def _ricorda_le_colonne(self, n: int, nomi: list[str] | None) -> None:
        """L'ultimo atto di `fit`: da qui in poi il modello risulta addestrato."""
        self.n_features_in_ = n
        vars(self).pop("feature_names_in_", None)
        if nomi:
            self.feature_names_in_ = np.array(nomi, dtype=object)


class Regressore(Modello):
    """Un modello che prevede un numero."""

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """R²: la frazione di errore quadratico che si risparmia rispetto a prevedere la media."""
        previste = self.predict(X)
        y = controlli.risposte(y, len(previste))
        media = y.mean() if np.ptp(y) else y[0]  # la media di valori uguali può uscire arrotondata
        return risparmio((y - previste) ** 2, (y - media) ** 2)

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import RegressorTags, Tags, TargetTags

        return Tags("regressor", TargetTags(required=True), regressor_tags=RegressorTags())


class Classificatore(Modello):
    """Un modello che prevede una classe."""

    classes_: Array

    def score(self, X: ArrayLike, y: ArrayLike) -> float:
        """L'accuratezza: la quota delle risposte giuste."""
        previste = self.predict(X)
        return float(np.mean(previste == controlli.etichette(y, len(previste), self.classes_)))

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, Tags, TargetTags

        return Tags("classifier", TargetTags(required=True), classifier_tags=ClassifierTags())


def risparmio(perdite: Array, del_riferimento: Array) -> float:
    """Quale frazione della perdita del riferimento è stata eliminata.

    Come in scikit-learn, con un solo esempio non è definita (NaN), e se il riferimento non sbaglia
    vale 1 per chi fa altrettanto e 0 per gli altri.
    """
    if len(perdite) < 2:
        avvisa("con un solo esempio score non è definito: usa un errore, come quello quadratico")
        return np.nan
    if not del_riferimento.any():
        return float(not perdite.any())
    return float(1 - perdite.sum() / del_riferimento.sum())
