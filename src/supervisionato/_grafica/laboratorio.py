"""Un laboratorio: calcola un fotogramma per ogni posizione dei comandi, e si scrive in HTML."""

import itertools
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any, NamedTuple

from .colori import con_variabili
from .comandi import Cursore
from .grafico import Grafico
from .riquadro import Riquadro
from .segni import Segno


class Fotogramma(NamedTuple):
    """I segni di ciascun grafico e i risultati da leggere, ognuno con il suo nome."""

    segni: Sequence[Sequence[Segno]]
    letture: dict[str, str]

    def schema(self) -> object:
        """Ciò che deve restare uguale in tutti i fotogrammi."""
        return [[(s.stampo, s.stile) for s in segni] for segni in self.segni], list(self.letture)


def _distinti(chiavi: Sequence[Hashable], valore: Callable[[int], Any]) -> dict[str, list[Any]]:
    """Ogni valore una volta sola e, per ogni fotogramma, il posto del suo."""
    esempi = {chiave: i for i, chiave in enumerate(chiavi)}
    posti = {chiave: posto for posto, chiave in enumerate(esempi)}
    return {"valori": [valore(i) for i in esempi.values()], "posti": [posti[c] for c in chiavi]}


@dataclass(repr=False)
class Laboratorio(Riquadro):
    """`fotogramma` riceve un valore per comando, e dà sempre gli stessi segni e letture."""

    titolo: str
    domanda: str
    risposta: str
    comandi: Sequence[Cursore]
    grafici: Sequence[Grafico]
    fotogramma: Callable[..., Fotogramma]

    def __post_init__(self) -> None:
        iniziale = self._calcola([c.valori[c.partenza] for c in self.comandi])
        posizioni = list(itertools.product(*(c.valori for c in self.comandi)))
        tutti = [self._calcola(posizione) for posizione in posizioni]
        schema = iniziale.schema()
        for posizione, fotogramma in zip(posizioni, tutti, strict=True):
            if fotogramma.schema() != schema:
                raise ValueError(f"in {posizione} cambia l'elenco dei segni o delle letture")

        self._mobili: dict[str, dict[str, list[Any]]] = {}
        disegni = "".join(
            grafico.svg(
                [
                    self._segno(f"segno {g}.{s}", grafico, segno, [f.segni[g][s] for f in tutti])
                    for s, segno in enumerate(segni)
                ],
                self.comandi,
            )
            for g, (grafico, segni) in enumerate(zip(self.grafici, iniziale.segni, strict=True))
        )
        letture = "".join(
            self._lettura(nome, testo, [f.letture[nome] for f in tutti])
            for nome, testo in iniziale.letture.items()
        )
        self._banco = (
            f'<div class="banco"><div class="grafici">{con_variabili(disegni)}</div>'
            f'<div class="comandi">{"".join(c.html() for c in self.comandi)}</div>'
            f'<dl class="letture" aria-live="polite">{letture}</dl></div>'
        )

    def _calcola(self, posizione: Sequence[float]) -> Fotogramma:
        try:
            segni, letture = fotogramma = self.fotogramma(*posizione)
        except Exception as errore:
            errore.add_note(f"con i comandi su {', '.join(map(str, posizione))}")
            raise
        if len(segni) != len(self.grafici) or isinstance(segni[0], Segno):
            raise ValueError("serve un elenco di segni per ogni grafico: [[linea(…), punti(…)]]")
        if not all(isinstance(testo, str) for testo in letture.values()):
            raise ValueError("ogni lettura dev'essere un testo: usa italiano.numero")
        return fotogramma

    def _segno(self, nome: str, grafico: Grafico, iniziale: Segno, serie: list[Segno]) -> str:
        chiavi = [(segno.numeri.tobytes(), segno.testo) for segno in serie]
        if len(set(chiavi)) == 1:
            return grafico.elemento(iniziale, "")
        self._mobili[nome] = _distinti(chiavi, lambda i: grafico.coordinate(serie[i]))
        return grafico.elemento(iniziale, f' data-mobile="{nome}" data-stampo="{iniziale.stampo}"')

    def _lettura(self, nome: str, iniziale: str, serie: list[str]) -> str:
        self._mobili[nome] = _distinti(serie, serie.__getitem__)
        return (
            f'<div aria-atomic="true"><dt>{escape(nome)}</dt>'
            f'<dd data-mobile="{escape(nome)}">{escape(iniziale)}</dd></div>'
        )

    def banco(self) -> str:
        return self._banco

    def dati(self) -> dict[str, object]:
        return {"comandi": [c.etichette for c in self.comandi], "mobili": self._mobili}
