"""Una tabella già letta, colonna per colonna."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

import numpy as np

from ..._numerica.tipi import Array
from ...italiano import elenco
from ..frasi import cita, corto, da_a, maiuscola, pulito, quante, unita_di
from .celle import Celle
from .dubbio import Dubbio

Tipo = Literal["numeri", "categorie", "nomi", "date", "elenchi", "vuota"]
CONTENUTI = {"nomi": "nomi o codici", "date": "date", "elenchi": "più scelte per cella"}


@dataclass(eq=False)
class Colonna:
    """I `valori` sono numeri, con NaN dove mancano, oppure testi, vuoti dove mancano."""

    nome: str
    tipo: Tipo
    valori: Array = field(repr=False)
    celle: Celle = field(repr=False)
    unita: str = ""
    decimale: str = ""  # vuoto, se nessuna cella lo mostra
    #: Riga per riga, le celle di una colonna di numeri che non si sono potute leggere.
    strane: dict[int, str] = field(default_factory=dict, repr=False)
    note: list[str] = field(default_factory=list, repr=False)

    @property
    def presenti(self) -> Array:
        presenti: Array = ~np.isnan(self.valori) if self.tipo == "numeri" else self.valori != ""
        return presenti

    @property
    def mancanti(self) -> int:
        return int(np.sum(~self.presenti))

    @property
    def categorie(self) -> list[str]:
        """I testi diversi, in ordine alfabetico."""
        testi = set() if self.tipo == "numeri" else set(self.valori) - {""}
        return sorted(testi, key=lambda testo: (testo.casefold(), testo))

    @property
    def descrizione(self) -> str:
        """Che cosa contiene, in una frase."""
        valori = self.valori[self.presenti]
        if not len(valori):
            return "Nessun valore."
        if self.tipo == "numeri":
            testo = f"numeri {da_a(valori)}{unita_di(self.unita)}"
        elif self.tipo == "categorie":
            testo = quante(len(self.categorie), "una sola categoria", "categorie")
            testo += f": {elenco(map(cita, self.categorie), 4)}"
        else:
            testo = f"{CONTENUTI[self.tipo]}, come {cita(corto(valori[0], 80))}"
        if self.mancanti:
            testo += f"; {quante(self.mancanti, 'un valore manca', 'valori mancano')}"
        return maiuscola(testo) + "."


@dataclass(eq=False, repr=False)
class Tabella:
    """Ciò che `leggi` restituisce: `t[nome]` è una colonna, `print(t)` dice come è stata letta."""

    colonne: dict[str, Colonna]
    #: Il numero che ogni riga ha nel foglio di calcolo.
    righe: list[int]
    #: La riga dei nomi, o zero se manca.
    intestazione: int
    #: Che cosa è stato saltato o ritoccato.
    note: list[str]
    #: Che cosa resta da chiedere, e ciò a cui è già stata data una risposta.
    dubbi: list[Dubbio]
    tolte: dict[int, list[str]]  # le celle delle righe di dati lasciate fuori

    @property
    def nomi(self) -> list[str]:
        return list(self.colonne)

    def colonna(self, nome: str) -> Colonna:
        if pulito(str(nome)) not in self.colonne:
            raise colonna_ignota(str(nome), self.nomi)
        return self.colonne[pulito(str(nome))]

    def nomi_di(self, nomi: Iterable[str]) -> list[str]:
        nomi = [nomi] if isinstance(nomi, str) else nomi
        return list(dict.fromkeys(self.colonna(nome).nome for nome in nomi))

    def __getitem__(self, nome: str) -> Array:
        return self.colonna(nome).valori

    def __contains__(self, nome: str) -> bool:
        return nome in self.colonne

    def __len__(self) -> int:
        return len(self.righe)

    def __repr__(self) -> str:
        righe = quante(len(self), "una riga", "righe")
        colonne = quante(len(self.colonne), "una colonna", "colonne")
        voci = [
            " ".join([f"- {cita(n)}.", c.descrizione, *c.note]) for n, c in self.colonne.items()
        ]
        domande = [dubbio.per_chi_programma() for dubbio in self.dubbi if dubbio.aperto]
        return "\n".join([f"La tabella ha {righe} e {colonne}.", *voci, *self.note, *domande])


def colonna_ignota(nome: str, nomi: list[str]) -> ValueError:
    presenti = elenco(map(cita, nomi), 30)
    return ValueError(f"non c'è una colonna {cita(nome)}; la tabella ha {presenti}")


class NumeroAmbiguo(ValueError):
    """Una cella come 1.500 ha due letture, e niente nella tabella dice quale sia quella giusta.

    `scelte` dà, per ogni valore dell'argomento `decimale` di `leggi`, il numero che ne uscirebbe.
    """

    def __init__(self, dubbio: Dubbio, tabella: Tabella) -> None:
        self.tabella, self.domanda, self.scelte = tabella, dubbio.domanda, dubbio.risposte
        self.colonna, self.riga = dubbio.colonne[0], dubbio.righe[0]
        super().__init__(
            f'{self.domanda} Il numero è ambiguo: indica decimale="," se la virgola separa i '
            'decimali e il punto le migliaia, decimale="." se è il contrario'
        )
