"""Ciò che un'analisi ha trovato: solo numeri e nomi, che la relazione traduce in frasi."""

from dataclasses import dataclass
from typing import NamedTuple

from ..._numerica.distribuzioni import valore_critico
from ..._numerica.tipi import Array
from ..lettura.dubbio import Dubbio
from .codifica import Codifica
from .curve import Legge
from .legami import Legame
from .modelli import Regressione, Vicini
from .problema import Problema
from .prova import SFIDANTI, Prova


class Peso(NamedTuple):
    codifica: Codifica
    categoria: str  # vuota per una colonna di numeri
    valori: Array  # uno solo; con più di due classi, uno per classe
    margine: float | None


@dataclass(frozen=True, eq=False, repr=False)
class Risultato:
    problema: Problema
    legame: Legame
    regressione: Regressione | Legge
    vicini: Vicini | None  # se è il modello scelto
    dettagli: list[Peso]  # vuoto per una `Legge`
    intercette: Array
    errori: str  # il tipo degli errori standard; vuoto se non ci sono intervalli
    residui: Array  # della regressione, sulle righe da cui ha imparato
    prova: Prova | None
    #: Le domande, sulla tabella e sull'analisi, da cui il risultato dipende.
    dubbi: list[Dubbio]

    @property
    def risposta(self) -> str:
        return self.problema.risposta.nome

    @property
    def modello(self) -> str:
        return self.problema.modello

    @property
    def legge(self) -> Legge | None:
        return self.regressione if isinstance(self.regressione, Legge) else None

    @property
    def colonne(self) -> list[str]:
        """I nomi delle colonne usate."""
        return [colonna.nome for colonna in self.problema.colonne]

    @property
    def scelto(self) -> str:
        return "vicini" if self.modello == "vicini" else "regressione"

    @property
    def batte_il_riferimento(self) -> bool | None:
        """Se ci riesce la regressione o il k-NN; None se le righe sono troppo poche per dirlo."""
        return any(map(self.prova.batte, SFIDANTI)) if self.prova else None

    @property
    def forma(self) -> str | None:
        """Quella della retta o della curva, se la colonna usata è una sola, di numeri."""
        return self.legge.nome if self.legge else None

    @property
    def parametri(self) -> dict[str, tuple[float, float | None]]:
        """Per nome, i parametri di quella forma, ciascuno con il suo margine al 95% o con None."""
        if not (legge := self.legge):
            return {}
        t = valore_critico(0.95, legge.gradi) if self.errori else 0
        terne = zip(legge.forma.nomi, legge.parametri, legge.errori_standard, strict=True)
        return {
            nome: (float(valore), float(t * errore) if t else None)
            for nome, valore, errore in terne
        }
