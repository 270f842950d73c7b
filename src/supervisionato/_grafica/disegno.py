"""Gli esempi e un modello addestrato in un solo disegno, fatto con numpy e nient'altro."""

import builtins
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .._numerica import controlli
from .._numerica.tipi import Array
from ..italiano import breve
from .assi import asse_per
from .colori import ARANCIO, BLU, INCHIOSTRO, VERDE, con_variabili
from .grafico import Asse, Grafico
from .immagini import come_immagini
from .segni import Segno, barre, linea, punti, scritta

PUNTI = 300  # al massimo: di più non si distinguono, e appesantiscono la pagina
COLONNE, RIGHE = 56, 40  # le caselle in cui si divide il piano
# L'aspetto di ogni classe, e il suo nome nella didascalia.
CLASSI = (
    (BLU, "cerchio", "cerchi blu"),
    (ARANCIO, "triangolo", "triangoli arancioni"),
    (VERDE, "quadrato", "quadrati verdi"),
)

Bozza = tuple[Asse, list[Segno], str]  # l'asse verticale, i segni e la didascalia


@dataclass(frozen=True, repr=False)
class Disegno:
    """Un grafico in SVG, con la sua didascalia."""

    svg: str
    didascalia: str

    def __repr__(self) -> str:
        return f"<Disegno: {self.didascalia}>"

    def in_pagina(self) -> str:
        """L'HTML per il libro, dove i colori seguono il tema."""
        svg = con_variabili(self.svg)
        return f'<div class="disegno">{svg}<p>{escape(self.didascalia)}</p></div>'

    def _repr_html_(self) -> str:
        return f"{come_immagini(self.svg)}<p>{escape(self.didascalia)}</p>"


class _Mostrato(Disegno):
    """È già comparso, e non deve ripetersi se è anche l'ultima riga della cella."""

    def _ipython_display_(self) -> None:
        pass


def disegna(
    modello: Any,
    X: ArrayLike,
    y: ArrayLike,
    assi: Sequence[str] | None = None,
    nuovi: ArrayLike | None = None,
) -> Disegno:
    """Disegna gli esempi e ciò che un modello già addestrato prevede attorno a essi.

    Se X ha una colonna il modello è una linea; se ne ha due, colora il piano. `assi` dà il nome
    all'asse orizzontale e a quello verticale; le righe di `nuovi` sono segnate da una stella.
    Al posto del modello va bene una funzione, che da una tabella come X ricava le previsioni.
    In una cella, nel libro come in Jupyter, il disegno compare subito, come il testo di `print`.

    >>> from supervisionato import RegressioneLineare
    >>> metri, prezzi = [80, 60, 100], [210, 160, 260]
    >>> disegna(RegressioneLineare().fit(metri, prezzi), metri, prezzi, ("m²", "prezzo"))
    ... # doctest: +ELLIPSIS
    <Disegno: I punti sono gli esempi. La linea è la previsione: ... 160, ... 260.>
    """
    if not (hasattr(modello, "predict") or callable(modello)):
        raise ValueError("disegna vuole prima il modello e poi i dati: disegna(modello, X, y)")
    X = controlli.tabella(X)
    if (colonne := X.shape[1]) > 2:
        raise ValueError(f"si possono disegnare una o due colonne, e X ne ha {colonne}")
    stelle = X[:0] if nuovi is None else controlli.tabella(nuovi)
    if stelle.shape[1] != colonne:
        raise ValueError("nuovi vuole le stesse colonne di X, con una riga per ogni caso")
    if assi is None:
        assi = ("x", "y") if colonne == 1 else ("prima colonna", "seconda colonna")
    if isinstance(assi, str) or len(assi) != 2:
        raise ValueError('assi vuole due nomi, come ("superficie", "prezzo")')
    if hasattr(modello, "classes_"):
        y = _numeri_delle_classi(modello, controlli.etichette(y, len(X), modello.classes_))
    else:
        y = controlli.risposte(y, len(X))

    tutti = np.vstack([X, stelle])
    orizzontale = asse_per(str(assi[0]), tutti[:, 0])
    scelti = np.random.default_rng(0).permutation(len(X))[:PUNTI]
    if colonne == 1:
        bozza = _curva(modello, X[scelti], y[scelti], stelle, orizzontale, str(assi[1]))
    else:
        verticale = asse_per(str(assi[1]), tutti[:, 1])
        bozza = _piano(modello, X[scelti], y[scelti], stelle, orizzontale, verticale)
    verticale, segni, didascalia = bozza
    if len(stelle):
        didascalia += " Ogni stella è un caso nuovo."
    if len(X) > PUNTI:
        didascalia += f" Sono disegnati {PUNTI} esempi su {breve(len(X))}, presi a caso."

    descrizione = f"Grafico: in orizzontale {orizzontale.nome}, in verticale {verticale.nome}."
    grafico = Grafico(orizzontale, verticale, f"{descrizione} {didascalia}")
    svg = grafico.svg([grafico.elemento(segno, "") for segno in segni], [])
    if mostra := getattr(builtins, "display", None):  # c'è solo nelle celle
        mostra(Disegno(svg, didascalia))
        return _Mostrato(svg, didascalia)
    return Disegno(svg, didascalia)


def _numeri_delle_classi(modello: Any, etichette: Array) -> Array:
    numeri = {classe: n for n, classe in enumerate(modello.classes_)}
    if ignote := [etichetta for etichetta in etichette if etichetta not in numeri]:
        raise ValueError(f"y contiene «{ignote[0]}», che non è fra le classi del modello")
    return np.array([numeri[etichetta] for etichetta in etichette])


def _previsioni(modello: Any, X: Array) -> Array:
    """Un numero per riga: per un classificatore, quello della classe."""
    previste = getattr(modello, "predict", modello)(X)
    if hasattr(modello, "classes_"):
        return _numeri_delle_classi(modello, previste)
    return controlli.risposte(previste, len(X), "la previsione")


def _circa(valore: float) -> str:
    return breve(float(f"{valore:.4g}"))


def _esempi(x: Array, y: Array, colore: str = BLU, forma: str = "cerchio") -> Segno:
    return punti(x, y, colore, "puntino" if len(x) > 100 and forma == "cerchio" else forma)


def _curva(modello: Any, X: Array, y: Array, stelle: Array, asse: Asse, nome: str) -> Bozza:
    classi = list(getattr(modello, "classes_", []))
    probabilita = len(classi) == 2 and hasattr(modello, "predict_proba")

    def altezza(x: Array) -> Array:
        righe = x.reshape(-1, 1)
        return modello.predict_proba(righe)[:, 1] if probabilita else _previsioni(modello, righe)

    estremi = np.array([X.min(), X.max()])
    agli_estremi = altezza(estremi)
    delle_stelle = altezza(stelle) if len(stelle) else y[:0]
    valori = [_circa(valore) for valore in agli_estremi]
    if probabilita:
        verticale = Asse(nome, -0.1, 1.1, [0, 0.5, 1])
        soggetto = f"la probabilità della classe «{classi[1]}»"
        valori = [breve(round(valore, 2)) for valore in agli_estremi]
    elif classi:
        verticale = Asse(nome, -0.5, len(classi) - 0.5, dict(enumerate(map(str, classi))))
        soggetto = "la classe prevista"
        valori = [f"«{classi[n]}»" for n in agli_estremi]
    else:
        verticale = asse_per(nome, np.concatenate([y, agli_estremi, delle_stelle]))
        soggetto = "la previsione"

    x = np.linspace(asse.da, asse.a, 141)
    segni = [
        _esempi(X[:, 0], y),
        linea(x, altezza(x), ARANCIO),
        punti(stelle[:, 0], delle_stelle, INCHIOSTRO, "stella"),
    ]
    percorso = f"all’esempio più a sinistra vale {valori[0]}, a quello più a destra {valori[1]}"
    return verticale, segni, f"I punti sono gli esempi. La linea è {soggetto}: {percorso}."


def _zona(dentro: Array, x: Array, y: Array, colore: str, opacita: float) -> Segno:
    """Le caselle segnate in `dentro`, i cui bordi sono x e y: un rettangolo per ogni fila."""
    salti = np.diff(dentro.astype(int), prepend=0, append=0)
    (righe, inizi), (_, fini) = np.nonzero(salti == 1), np.nonzero(salti == -1)
    segno = barre(x[inizi], x[fini], y[righe], y[righe + 1], colore)
    return segno._replace(stile=f"fill:{colore};fill-opacity:{opacita:.2f}")


def _piano(modello: Any, X: Array, y: Array, stelle: Array, primo: Asse, secondo: Asse) -> Bozza:
    classi = list(getattr(modello, "classes_", []))
    if len(classi) > len(CLASSI):
        raise ValueError(f"si possono disegnare {len(CLASSI)} classi, e queste sono {len(classi)}")
    bordi = (
        np.linspace(primo.da, primo.a, COLONNE + 1),
        np.linspace(secondo.da, secondo.a, RIGHE + 1),
    )
    centri = np.meshgrid(*((bordo[:-1] + bordo[1:]) / 2 for bordo in bordi))
    previste = _previsioni(modello, np.stack(centri, axis=-1).reshape(-1, 2))
    previste = previste.reshape(RIGHE, COLONNE)

    zone, esempi, legenda = [], [], []
    for n, (classe, (colore, forma, aspetto)) in enumerate(zip(classi, CLASSI, strict=False)):
        zone.append(_zona(previste == n, *bordi, colore, 0.18))
        esempi.append(_esempi(X[y == n, 0], X[y == n, 1], colore, forma))
        legenda.append(f"{aspetto} per «{classe}»")
    if classi:
        didascalia = f"Gli esempi sono {', '.join(legenda)}. "
        didascalia += "Ogni zona ha il colore della classe che il modello vi prevede."
    else:
        minima, massima = _circa(previste.min()), _circa(previste.max())
        didascalia = f"I punti sono gli esempi. La previsione vale {minima} dappertutto."
        esempi = [_esempi(X[:, 0], X[:, 1])]
        if len(X) <= 10:  # c'è posto per scrivere la risposta accanto a ogni punto
            verso_il_centro = np.where(X[:, 1] > (secondo.da + secondo.a) / 2, -1, 1)
            altezze = X[:, 1] + verso_il_centro * (secondo.a - secondo.da) / 14
            for x, altezza, risposta in zip(X[:, 0], altezze, y, strict=True):
                esempi.append(scritta(x, altezza, _circa(risposta)))
        if minima != massima:
            fasce = np.round(5 * (previste - previste.min()) / np.ptp(previste))
            zone = [_zona(fasce == n, *bordi, ARANCIO, 0.08 * n) for n in range(1, 6)]
            didascalia = f"I punti sono gli esempi. La previsione va da {minima}, dove il piano "
            didascalia += f"non è colorato, a {massima}, dove il colore è più intenso."
    stella = punti(stelle[:, 0], stelle[:, 1], INCHIOSTRO, "stella")
    return secondo, [*zone, *esempi, stella], didascalia
