"""I comandi di un laboratorio: cursori e interruttori."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

from ..italiano import breve

# Solo la pagina del libro definisce --comandi: sulla carta e in Jupyter non servirebbero.
SOLO_NEL_LIBRO = 'style="display:var(--comandi,none)" autocomplete="off"'


class Cursore:
    """Scorre fra i `valori`, partendo da quello `iniziale`; `scrivi` dà l'etichetta di ciascuno."""

    def __init__(
        self,
        nome: str,
        valori: Iterable[float],
        iniziale: float,
        scrivi: Callable[[Any], str] = breve,
    ) -> None:
        self.nome, self.valori = nome, [round(valore, 9) for valore in valori]
        if iniziale not in self.valori:
            raise ValueError(f"il valore iniziale di «{nome}», {iniziale}, non è fra i suoi valori")
        self.partenza = self.valori.index(iniziale)
        self.etichette = [scrivi(valore) for valore in self.valori]

    def campo(self) -> str:
        return (
            f'type="range" max="{len(self.valori) - 1}" value="{self.partenza}" '
            f'aria-valuetext="{escape(self.etichette[self.partenza])}"'
        )

    def html(self) -> str:
        return (
            f'<label class="comando"><span>{escape(self.nome)}</span> '
            f'<b aria-hidden="true">{escape(self.etichette[self.partenza])}</b> '
            f"<input {self.campo()} {SOLO_NEL_LIBRO}></label>"
        )


class Interruttore(Cursore):
    """Una casella, all'inizio spenta."""

    def __init__(self, nome: str) -> None:
        super().__init__(nome, [0, 1], 0, ["no", "sì"].__getitem__)

    def campo(self) -> str:
        return 'type="checkbox"'
