"""Gli assi di un laboratorio: portano i segni dalle unità dei dati a quelle del disegno."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np

from ..italiano import breve, componi
from .colori import GRIGIO
from .comandi import Cursore
from .presa import Presa
from .segni import Segno

# Un grafico è largo 1000 unità. Queste sono la larghezza fra gli assi e i margini.
LARGHEZZA, SINISTRA, SOPRA, SOTTO = 840, 120, 80, 125


@dataclass(frozen=True)
class Asse:
    """Il nome, gli estremi e le tacche: un elenco di valori, o un dizionario di etichette."""

    nome: str
    da: float
    a: float
    tacche: Sequence[float] | Mapping[float, str] = ()

    def etichette(self, lunghezza: int) -> list[tuple[int, str]]:
        """Per ogni tacca, la distanza dall'origine e il testo."""
        testi = self.tacche
        if not isinstance(testi, Mapping):
            testi = {valore: breve(valore) for valore in testi}
        scala = lunghezza / (self.a - self.da)
        return [(round(scala * (valore - self.da)), testo) for valore, testo in testi.items()]


@dataclass(frozen=True)
class Grafico:
    """Due assi, l'`altezza` dello spazio fra di essi, e la descrizione per chi non può vederlo."""

    x: Asse
    y: Asse
    descrizione: str
    altezza: int = 600
    presa: Presa | None = None

    def coordinate(self, segno: Segno) -> list[Any]:
        """Le righe del segno in unità intere del disegno; per una scritta, x, y e il testo."""
        if not np.isfinite(segno.numeri).all():
            raise ValueError(f"un segno del grafico «{self.y.nome}» ha un valore non finito")
        sx, sy = LARGHEZZA / (self.x.a - self.x.da), self.altezza / (self.y.a - self.y.da)
        origini = {"x": self.x.da, "y": self.y.a, "X": 0, "Y": 0}
        scale = {"x": sx, "y": -sy, "X": sx, "Y": sy}
        numeri = (segno.numeri - [origini[a] for a in segno.assi]) * [scale[a] for a in segno.assi]
        righe: list[Any] = numeri.clip(-1e6, 1e6).round().astype(int).tolist()
        return righe if segno.stampo else [*righe[0], segno.testo]

    def elemento(self, segno: Segno, attributi: str) -> str:
        """Il segno in SVG."""
        valori, attributi = self.coordinate(segno), f'style="{segno.stile}"{attributi}'
        if not segno.stampo:
            x, y, testo = valori
            return f'<text x="{x}" y="{y}" dy="15" {attributi}>{escape(testo)}</text>'
        tracciato = "".join(segno.stampo.format(*riga) for riga in valori)
        return f'<path d="{tracciato and "M" + tracciato[1:]}" {attributi}/>'

    def _posto(self, asse: str, valore: float) -> int:
        """Dove cade un valore dell'asse "x" o "y", margine compreso."""
        [[distanza]] = self.coordinate(Segno("{0}", asse, np.array([[valore]]), ""))
        return int(distanza) + (SINISTRA if asse == "x" else SOPRA)

    def svg(self, elementi: Sequence[str], comandi: Sequence[Cursore]) -> str:
        """Il grafico intero. Ciò che esce dagli assi viene tagliato."""
        fondo, totale = SOPRA + self.altezza, SOPRA + self.altezza + SOTTO
        assi = f"M{SINISTRA} {SOPRA}V{fondo}h{LARGHEZZA}"
        testi = [(15, 45, "start", self.y.nome), (540, totale - 14, "middle", self.x.nome)]
        for x, testo in self.x.etichette(LARGHEZZA):
            assi += f"M{SINISTRA + x} {fondo}v14"
            testi.append((SINISTRA + x, fondo + 58, "middle", testo))
        for y, testo in self.y.etichette(self.altezza):
            assi += f"M{SINISTRA} {fondo - y}h-14"
            testi.append((SINISTRA - 24, fondo - y + 15, "end", testo))
        scritte = "".join(
            f'<text x="{x}" y="{y}" text-anchor="{ancora}">{escape(componi(testo))}</text>'
            for x, y, ancora, testo in testi
        )
        presa = self.presa.svg(comandi, self._posto) if self.presa else ""
        return (
            f'<svg role="img" aria-label="{escape(self.descrizione)}" viewBox="0 0 1000 {totale}" '
            f'width="340" stroke-linejoin="round" style="aspect-ratio:1000/{totale};'
            f'font:44px system-ui,sans-serif;fill:{GRIGIO}">'
            f'<path d="{assi}" style="fill:none;stroke:{GRIGIO};stroke-width:3"/>{scritte}'
            f'<svg x="{SINISTRA}" y="{SOPRA}" width="{LARGHEZZA}" height="{self.altezza}">'
            f"{''.join(elementi)}</svg>{presa}</svg>"
        )
