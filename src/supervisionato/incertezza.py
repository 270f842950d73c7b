"""Quanto fidarsi dei pesi: errori standard, intervalli e riepilogo delle tre regressioni."""

from typing import Any, ClassVar, NamedTuple

import numpy as np

from ._numerica import controlli
from ._numerica.coordinate import Coordinate
from ._numerica.distribuzioni import due_code, valore_critico
from ._numerica.tipi import Array
from .riepilogo import Riepilogo


def sandwich(
    X: np.ndarray,  # con la colonna di uni
    d: np.ndarray,  # le varianze del modello
    varianze: np.ndarray,  # quelle a cui crediamo
) -> np.ndarray:
    """La matrice di covarianza dei pesi."""
    B = X.T @ (d[:, None] * X)
    M = X.T @ (varianze[:, None] * X)
    pane = np.linalg.inv(B)
    covarianza: np.ndarray = pane @ M @ pane
    return covarianza


class Stima(NamedTuple):
    """Ciò che `fit` mette da parte: i dati, i residui e la varianza che il modello dà a ognuno."""

    X: Array
    residui: Array
    d: Array
    gradi: int  # di libertà: gli esempi meno i parametri

    @property
    def dispersione(self) -> float:
        """Di quante volte i quadrati dei residui superano le varianze del modello."""
        return float(np.sum(self.residui**2 / self.d) / self.gradi) if self.gradi else np.nan


class Incertezza:
    """I metodi comuni alle tre regressioni. Suppongono che gli esempi siano indipendenti."""

    coef_: Array
    intercept_: Any
    _stima: Stima | str  # oppure il motivo per cui la teoria non vale
    _tipi: ClassVar[tuple[str, ...]]  # il primo è quello predefinito
    _con_la_dispersione: ClassVar[str] = ""  # il tipo che la stima dai residui
    _con_la_t: ClassVar[str] = ""  # il tipo che usa la t di Student anziché la normale

    def errori_standard(self, tipo: str | None = None) -> Array:
        """Gli errori standard dell'intercetta e poi dei pesi."""
        tipo = self._tipo(tipo)
        return self._errori(tipo, *self._stima_valida(tipo))

    def _errori(self, tipo: str, stima: Stima, coordinate: Coordinate) -> Array:
        if tipo == "sandwich":
            varianze = stima.residui**2
        else:
            varianze = stima.d * (stima.dispersione if tipo == self._con_la_dispersione else 1)
        covarianza = sandwich(coordinate.Z, stima.d, varianze)

        w, b = coordinate.parametri(np.eye(len(covarianza)))
        cambio = np.vstack([b, w])  # dai coefficienti di Z ai parametri di X
        errori: Array = np.sqrt(np.maximum(np.diag(cambio @ covarianza @ cambio.T), 0))
        return errori

    def intervalli(self, livello: float = 0.95, tipo: str | None = None) -> Array:
        """Gli intervalli di confidenza: una riga per parametro, con i due estremi."""
        return self.riepilogo(livello, tipo).intervalli

    def riepilogo(self, livello: float = 0.95, tipo: str | None = None) -> Riepilogo:
        """Stime, errori standard, valori p e intervalli, in una tabella da stampare."""
        tipo = self._tipo(tipo)
        stima, coordinate = self._stima_valida(tipo)
        errori = self._errori(tipo, stima, coordinate)
        stime = np.append(self.intercept_, self.coef_)
        gradi = stima.gradi if tipo == self._con_la_t else np.inf
        with np.errstate(divide="ignore", invalid="ignore"):  # residui tutti nulli
            statistiche = stime / errori
        nomi = getattr(self, "feature_names_in_", [f"x{j}" for j in range(len(stime) - 1)])
        return Riepilogo(
            nomi=["intercetta", *nomi],
            stime=stime,
            errori=errori,
            statistiche=statistiche,
            valori_p=np.array([due_code(t, gradi) for t in statistiche]),
            intervalli=attorno(stime, errori, livello, gradi),
            livello=livello,
            tipo=tipo,
            lettera="z" if gradi == np.inf else "t",
        )

    def _tipo(self, tipo: str | None) -> str:
        tipo = self._tipi[0] if tipo is None else tipo
        controlli.scelta("tipo", tipo, *self._tipi)
        return tipo

    def _stima_valida(self, tipo: str) -> tuple[Stima, Coordinate]:
        controlli.addestrato(self)
        if isinstance(self._stima, str):
            raise ValueError(f"{self._stima}: non hanno errori standard né intervalli")
        coordinate = Coordinate(self._stima.X, in_silenzio=True)
        if coordinate.Z.shape[1] <= self._stima.X.shape[1]:
            raise ValueError("i pesi non sono unici: non hanno errori standard né intervalli")
        if self._stima.gradi == 0 and tipo in ("sandwich", self._con_la_dispersione):
            raise ValueError("per stimare la varianza servono più esempi che parametri")
        return self._stima, coordinate


def attorno(centri: Array, errori: Array, livello: float, gradi: float) -> Array:
    """Gli intervalli centro ± t · errore, uno per riga."""
    controlli.probabilita("livello", livello)
    margini = valore_critico(livello, gradi) * errori
    return np.column_stack([centri - margini, centri + margini])
