"""Dalla tabella al problema: le righe e le colonne da usare, e la risposta in numeri."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from ..._numerica import controlli
from ..._numerica.tipi import Array
from ..frasi import cita, per_esteso
from ..lettura.tabella import Colonna, Tabella
from .codifica import Codifica, Scala, codifica
from .curve import RIGHE_PER_LE_CURVE, forme_possibili
from .proposta import Modello, Proposta

LAVORO_MASSIMO = 5e9  # righe × pesi²: le moltiplicazioni di un passo di Newton


class Richiesta(NamedTuple):
    """Gli argomenti di `analizza`."""

    risposta: str | None
    colonne: Sequence[str] | None
    modello: Modello | None
    forma: str | None
    origine: bool
    logaritmi: Collection[str]
    serie: str | bool | None
    gruppi: str | bool | None


class Problema:
    """`X` ha NaN nei buchi. `Y` ha una colonna sola, oppure una per classe, di zeri e uni."""

    def __init__(self, tabella: Tabella, proposta: Proposta, richiesta: Richiesta) -> None:
        self.tabella, self.richiesta = tabella, richiesta
        self.risposta = tabella.colonne[proposta.risposta]
        self.logaritmi = tabella.nomi_di(richiesta.logaritmi)
        self._scegli_il_modello(proposta)
        scelte = self._scegli_le_colonne(proposta)
        #: I posti, nella tabella, delle righe che hanno la risposta e qualche altro dato.
        self.indici = np.flatnonzero(
            self.risposta.presenti & np.any([c.presenti for c in scelte], 0)
        )
        self.righe = np.array(tabella.righe)[self.indici]
        if len(self) < 3:
            raise ValueError("servono almeno tre righe con la risposta e con un'altra colonna")
        for colonna in scelte:
            if len(set(colonna.valori[self.indici][colonna.presenti[self.indici]])) < 2:
                self.escluse[colonna.nome] = "nelle righe usate non cambia mai"
        self._codifica(codifica(self._tieni(scelte), self.indici))
        self._togli_i_doppioni()
        self._prepara_la_risposta()
        #: Fra quali scegliere, se un numero va previsto da un solo altro numero.
        self.forme = self._forme()

    def __len__(self) -> int:
        return len(self.indici)

    @property
    def colonne(self) -> list[Colonna]:
        return [c.colonna for c in self.codifiche]

    def valori(self, colonna: Colonna) -> Array:
        """Nelle righe usate, e come li vede il modello."""
        valori: Array = colonna.valori[self.indici]
        if colonna.nome not in self.logaritmi:
            return valori
        if colonna.tipo != "numeri" or np.any(valori <= 0):
            raise ValueError(f"per il logaritmo di {cita(colonna.nome)} servono numeri positivi")
        logaritmi: Array = np.log(valori)
        return logaritmi

    def _scegli_il_modello(self, proposta: Proposta) -> None:
        richiesta, nome = self.richiesta, proposta.risposta
        lineare = richiesta.forma or richiesta.origine or nome in self.logaritmi
        predefinito = "lineare" if lineare and "lineare" in proposta.modelli else proposta.modello
        self.modello = richiesta.modello or predefinito
        controlli.scelta(f"per prevedere {cita(nome)}, il modello", self.modello, *proposta.modelli)
        #: La regressione viene provata anche quando il modello scelto è il k-NN.
        self.regressione = predefinito if self.modello == "vicini" else self.modello

    def _scegli_le_colonne(self, proposta: Proposta) -> list[Colonna]:
        #: Le colonne lasciate fuori, con il motivo.
        self.escluse, nomi = proposta.inutilizzabili | proposta.sconsigliate, proposta.colonne
        if self.richiesta.colonne is not None:
            if proposta.risposta in (nomi := self.tabella.nomi_di(self.richiesta.colonne)):
                raise ValueError(f"{cita(proposta.risposta)} è la risposta: toglila dalle colonne")
            self.escluse = {n: m for n, m in proposta.inutilizzabili.items() if n in nomi}
        if isinstance(gruppi := self.richiesta.gruppi, str):
            self.escluse[self.tabella.colonna(gruppi).nome] = "serve a formare i gruppi"
        return self._tieni([self.tabella.colonne[nome] for nome in nomi])

    def _forme(self) -> list[str]:
        forma, origine = self.richiesta.forma, self.richiesta.origine
        una = self.numeriche.tolist() == [True] and len(np.unique(self.X)) > 2
        if una and self.regressione == "lineare" and not (self.logaritmi or np.isnan(self.X).any()):
            forme = forme_possibili(self.X[:, 0], origine)
            controlli.scelta("con questi dati, forma", forma or "retta", *forme)
            return [forma or "retta"] if forma or len(self) < RIGHE_PER_LE_CURVE else forme
        if forma or origine:
            raise ValueError("forma e origine vogliono il modello lineare e una colonna di numeri")
        return []

    def _tieni(self, colonne: list[Colonna]) -> list[Colonna]:
        if tenute := [colonna for colonna in colonne if colonna.nome not in self.escluse]:
            return tenute
        if len(self.tabella.colonne) == 1:
            raise ValueError(
                "la tabella ha una colonna sola, e ne servono almeno due: se la scrivi a mano, "
                "separa le colonne con il punto e virgola"
            )
        motivi = [f"; {cita(nome)} {motivo}" for nome, motivo in self.escluse.items()]
        raise ValueError(
            f"per prevedere {cita(self.risposta.nome)} serve almeno un'altra colonna, di numeri o "
            f"di categorie{''.join(motivi[:5])}"
        )

    def _codifica(self, codifiche: list[Codifica]) -> None:
        self.codifiche = codifiche
        self.caratteristiche = [(c, etichetta) for c in codifiche for etichetta in c.etichette]
        self.numeriche = np.array([not etichetta for _, etichetta in self.caratteristiche])
        self.X = np.hstack([c.applica(self.valori(c.colonna)) for c in codifiche])
        Z = Scala(self.X, self.numeriche).applica(self.X)
        self.correlazioni = np.atleast_2d(np.corrcoef(Z, rowvar=False))

    def _togli_i_doppioni(self) -> None:
        """Una colonna che si ricava dalle precedenti renderebbe i pesi non unici."""

        def rango(n: int) -> int:
            return int(np.linalg.matrix_rank(self.correlazioni[:n, :n], 1e-10, hermitian=True))

        n = len(self.caratteristiche)
        if len(self) <= n + 1 or rango(n) == n:
            return
        ranghi = [rango(fine) for fine in np.cumsum([len(c.etichette) for c in self.codifiche])]
        for colonna, aumento in zip(self.colonne[1:], np.diff(ranghi), strict=True):
            if not aumento:
                self.escluse[colonna.nome] = "si ricava dalle colonne precedenti"
        self._codifica([c for c in self.codifiche if c.colonna.nome not in self.escluse])

    def _prepara_la_risposta(self) -> None:
        valori, nome = self.valori(self.risposta), cita(self.risposta.nome)
        if len(set(valori)) < 2:
            raise ValueError(f"nelle righe complete {nome} non cambia mai: non c'è da prevederla")
        if self.risposta.nome in self.logaritmi and self.regressione != "lineare":
            raise ValueError(f"il logaritmo di {nome} si può prevedere solo con il modello lineare")
        self.classi: list[str] = []
        self.y, self.Y = valori, valori[:, None]
        if self.regressione != "logistica":
            return
        classi = [c for c in self.risposta.categorie if c in valori] or sorted(set(valori))
        self.classi = [c if isinstance(c, str) else per_esteso(c) for c in classi]
        self.y = np.array([classi.index(valore) for valore in valori])
        self.Y = np.eye(len(classi))[self.y]
        if len(self) * (self.X.shape[1] * len(classi)) ** 2 > LAVORO_MASSIMO:
            raise ValueError(
                f"con le {len(classi)} classi di {nome} il calcolo sarebbe troppo lungo: "
                "scegli meno colonne, o tieni meno righe"
            )
