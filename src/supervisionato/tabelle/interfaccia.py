"""`analizza`, e ciò che si può chiedere al suo risultato."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any, Literal

from .._grafica.immagini import come_immagini
from .._numerica import controlli
from .analisi.metodo import esamina
from .analisi.previsione import Previsione, prevedi
from .analisi.problema import Richiesta
from .analisi.proposta import Modello
from .analisi.risultato import Risultato
from .frasi import senza_segni
from .lettura.tabella import Tabella
from .relazione import avvisi, programma
from .relazione.documento import in_html, in_testo
from .relazione.testo import relazione

Livello = Literal["elementare", "superiore"]


def analizza(
    tabella: Tabella,
    risposta: str | None = None,
    colonne: Sequence[str] | None = None,
    *,
    modello: Modello | None = None,
    forma: str | None = None,
    origine: bool = False,
    logaritmi: Collection[str] = (),
    serie: str | bool | None = None,
    gruppi: str | bool | None = None,
    avanzamento: Callable[[float, str], object] | None = None,
) -> "Analisi":
    r"""Addestra un modello che prevede la `risposta` dalle `colonne`, e lo mette alla prova.

    >>> from supervisionato import leggi
    >>> case = leggi("superficie;prezzo\n60;160\n80;215\n100;250\n120;315")
    >>> analisi = analizza(case, "prezzo")
    >>> round(analisi.pesi["superficie"], 2), analisi.batte_il_riferimento
    (2.5, None)

    Ciò che non viene indicato lo sceglie `proponi`. Il `modello` è "lineare", "poisson",
    "logistica" o "vicini". Con una sola colonna di numeri si può imporre la `forma` ("retta",
    "potenza", "esponenziale", "logaritmo", "asintoto", "parabola") e il passaggio per l'`origine`;
    delle colonne elencate in `logaritmi` si usa il logaritmo. `serie` e `gruppi` nominano la
    colonna del tempo, o quella che lega le righe; False dice che le righe sono indipendenti.
    Durante il calcolo, `avanzamento` riceve la frazione fatta e una frase.
    """
    avanza = avanzamento or (lambda frazione, frase: None)
    avanza(0, "Preparo i dati…")
    richiesta = Richiesta(risposta, colonne, modello, forma, origine, logaritmi, serie, gruppi)
    analisi = Analisi(**vars(esamina(tabella, richiesta, avanza)))
    avanza(1, "Fatto.")
    return analisi


class Analisi(Risultato):
    """Il risultato di `analizza`: `print` ne scrive la relazione, Jupyter aggiunge i grafici."""

    @property
    def avvisi(self) -> list[str]:
        """Le cose da sapere, una per frase, dalle più gravi."""
        frasi = [*avvisi.sospetti(self), *avvisi.ritocchi(self.problema), *avvisi.cautele(self)]
        return [str(d) for d in self.dubbi if d.aperto] + list(map(senza_segni, frasi))

    @property
    def punteggi(self) -> dict[str, dict[str, float]]:
        """I risultati sulle righe nuove di "riferimento", "regressione" e "vicini"."""
        return {n: self.prova.punteggi(n) for n in self.prova.previsioni} if self.prova else {}

    @property
    def pesi(self) -> dict[str, Any]:
        """I pesi della regressione, per nome di colonna e nelle unità di ciascuna.

        Una colonna di categorie ha un dizionario, con un peso per ognuna tranne la più frequente.
        Con più di due classi ogni peso è a sua volta un dizionario, classe per classe.
        """
        classi, per_nome = self.problema.classi, dict[str, Any]()
        if self.forma == "retta":
            per_nome[self.colonne[0]] = self.parametri["pendenza"][0]
        for peso in self.dettagli:
            valori = peso.valori.tolist()
            valore = dict(zip(classi, valori, strict=True)) if len(classi) > 2 else valori[0]
            if peso.categoria:
                per_nome.setdefault(peso.codifica.colonna.nome, {})[peso.categoria] = valore
            else:
                per_nome[peso.codifica.colonna.nome] = valore
        return per_nome

    def prevedi(self, caso: Mapping[str, object] | None = None, /, **valori: object) -> Previsione:
        """La previsione per un caso nuovo: `prevedi(altezza="172,5")`, o con un dizionario."""
        return prevedi(self, {**(caso or {}), **valori})

    def testo(self, livello: Livello = "elementare") -> str:
        """La relazione, senza i grafici."""
        return in_testo(relazione(self, livello))

    def html(
        self,
        livello: Livello = "elementare",
        collegamenti: Mapping[str, str] | None = None,
        titoli: int = 3,
    ) -> str:
        """La relazione con i grafici. `collegamenti` dà un indirizzo alle voci del glossario."""
        controlli.intero("titoli", titoli, 6)
        return in_html(relazione(self, livello), collegamenti or {}, titoli)

    def programma(self) -> str:
        """Un breve programma in scikit-learn, che contiene la tabella ripulita e rifà la prova."""
        return programma.sorgente(self)

    def quaderno(self) -> str:
        """Lo stesso programma, come testo di un file .ipynb."""
        return programma.quaderno(self)

    def __repr__(self) -> str:
        return self.testo()

    def _repr_html_(self) -> str:
        return come_immagini(self.html())
