"""Ciò che il lettore può trascinare in un grafico, al posto di muovere i cursori."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

from .colori import BLU
from .comandi import Cursore

RAGGIO = 68  # nelle unità del disegno: su un telefono, un polpastrello


@dataclass(frozen=True)
class Presa:
    """Un punto, di cui ogni coordinata è un cursore o un numero fisso.

    Con `fino_a` è un segmento verticale, che sale da `y` a quella quota.
    """

    x: Cursore | float
    y: Cursore | float
    fino_a: float | None = None

    def svg(self, comandi: Sequence[Cursore], posto: Callable[[str, float], int]) -> str:
        """La zona da afferrare. `posto` porta nel disegno un valore dell'asse "x" o "y"."""
        partenza, assi = {}, []
        for asse, guida in {"x": self.x, "y": self.y}.items():
            if isinstance(guida, Cursore):
                posti = [posto(asse, valore) for valore in guida.valori]
                assi.append({"asse": asse, "comando": comandi.index(guida), "posti": posti})
                partenza[asse] = posti[guida.partenza]
            else:
                partenza[asse] = posto(asse, guida)

        forma = f'<circle r="{RAGGIO}" opacity=".16"/>'
        if self.fino_a is not None:
            cima = posto("y", self.fino_a) - partenza["y"]
            forma = (
                f'<path d="M-{RAGGIO} 0V{cima}H{RAGGIO}V0z" opacity="0"/>'
                f'<path d="M-18 0V{cima}H18V0z" opacity=".16"/>'
                f'<path d="M-8 {cima}v32l-26-16zM8 {cima}v32l26-16z"/>'
            )
        return (
            f'<g class="presa" data-assi="{escape(json.dumps(assi))}" '
            f'transform="translate({partenza["x"]} {partenza["y"]})" '
            f'style="display:var(--comandi,none);fill:{BLU}">{forma}</g>'
        )
