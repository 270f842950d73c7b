"""La cornice di ogni laboratorio: un titolo, una domanda, il banco di lavoro e la risposta."""

import json
from html import escape

from ..italiano import componi
from .immagini import come_immagini


class Riquadro:
    """Nel libro i comandi si muovono; in Jupyter si vede la posizione iniziale."""

    titolo: str
    domanda: str
    risposta: str

    def banco(self) -> str:
        """I grafici, i comandi e le letture, in HTML."""
        raise NotImplementedError

    def dati(self) -> dict[str, object]:
        """Ciò che serve alla pagina per rispondere ai comandi."""
        raise NotImplementedError

    def _corpo(self, banco: str) -> str:
        domanda, risposta = escape(componi(self.domanda)), escape(componi(self.risposta))
        return (
            f'<p class="quesito">{domanda}</p>{banco}'
            f"<details><summary>La risposta</summary><p>{risposta}</p></details>"
        )

    def per_il_libro(self) -> dict[str, str]:
        """Il libro mette i dati in un file a parte, che la pagina carica quando servono."""
        return {
            "titolo": escape(componi(self.titolo)),
            "corpo": self._corpo(self.banco()),
            "dati": json.dumps(self.dati(), ensure_ascii=False, separators=(",", ":")),
        }

    def __repr__(self) -> str:
        return f"<Laboratorio: {self.titolo}>"

    def _repr_html_(self) -> str:
        titolo = escape(componi(self.titolo))
        return f"<p><b>Laboratorio: {titolo}</b></p>{self._corpo(come_immagini(self.banco()))}"
