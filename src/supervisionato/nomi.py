"""Maschile o femminile? Una regressione logistica sulle lettere di un nome italiano.

Il modello prevede come figurerebbe un nome nell'elenco; non dice nulla di chi lo porta.
"""

import csv
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ._numerica.tipi import Array
from .logistica import RegressioneLogistica

VOCALI = "aeiou"
COLONNE = ("vocali", "consonanti", *(f"finisce in {vocale}" for vocale in VOCALI))
CARATTERI_MASSIMI = 60
_TROPPO_LUNGO = f"troppo lungo per un nome: al più {CARATTERI_MASSIMI} caratteri"


class Esito(NamedTuple):
    """La classe più probabile e le due probabilità."""

    classe: Literal["maschile", "femminile"]
    p_maschile: float
    p_femminile: float


def carica() -> tuple[Array, Array]:
    """I nomi dell'elenco e le loro etichette: 1 per i maschili, 0 per i femminili.

    >>> elenco, y = carica()
    >>> len(elenco), int(y.sum())
    (1700, 1083)
    """
    testo = files("supervisionato").joinpath("esempi/nomi.csv").read_text("utf-8-sig")
    righe = list(csv.DictReader(testo.splitlines()))
    return np.array([r["nome"] for r in righe]), np.array([int(r["genere"] == "M") for r in righe])


def normalizza(nome: str) -> str:
    """Le sole lettere del nome, minuscole e senza accenti; un nome composto viene unito.

    >>> [normalizza(nome) for nome in (" ANDREA ", "Nicolò", "Nicolo'", "Gian-Luca")]
    ['andrea', 'nicolo', 'nicolo', 'gianluca']
    """
    if not isinstance(nome, str):
        raise TypeError(f"il nome dev'essere un testo fra virgolette, non {type(nome).__name__}")
    if len(nome.strip()) > CARATTERI_MASSIMI:
        raise ValueError(_TROPPO_LUNGO)
    # Cadono accenti (Mn, Sk), spazi (Zs), trattini (Pd), caratteri invisibili (Cf) e apostrofi.
    lettere = "".join(
        c
        for c in unicodedata.normalize("NFKD", nome.strip()).casefold()
        if unicodedata.category(c) not in ("Mn", "Sk", "Zs", "Pd", "Cf") and c not in "'’‘ʼ\t"
    )
    if estraneo := re.search("[^a-z]", lettere):
        raise ValueError(
            f"{nome.strip()!r} contiene {estraneo[0]!r}: scrivi un nome solo, con lettere da A a Z"
        )
    if len(lettere) > CARATTERI_MASSIMI:  # una legatura, come «ﬃ», vale più lettere
        raise ValueError(_TROPPO_LUNGO)
    if not lettere:
        raise ValueError("il nome è vuoto: scrivi almeno una lettera")
    return lettere


def caratteristiche(elenco: Iterable[str]) -> Array:
    """Una riga per nome: vocali, consonanti e vocale finale (tutti zeri se finisce in consonante).

    La lunghezza manca di proposito, perché è la somma delle prime due colonne.

    >>> caratteristiche(["Giulia", "Marco", "Irene", "Oscar"])
    array([[4, 2, 1, 0, 0, 0, 0],
           [2, 3, 0, 0, 0, 1, 0],
           [3, 2, 0, 1, 0, 0, 0],
           [2, 3, 0, 0, 0, 0, 0]])
    """
    if isinstance(elenco, str):
        raise TypeError(f"serve un elenco di nomi: per uno solo scrivi [{elenco!r}]")
    righe = []
    for nome in map(normalizza, elenco):
        vocali = sum(c in VOCALI for c in nome)
        finale = [nome[-1] == v for v in VOCALI]
        righe.append([vocali, len(nome) - vocali, *finale])
    return np.array(righe)


@cache
def _modello() -> RegressioneLogistica:
    elenco, y = carica()
    return RegressioneLogistica(C=1).fit(caratteristiche(elenco), y)


def esiti(X: ArrayLike) -> list[Esito]:
    """Le risposte del modello di `classifica` per una tabella di `caratteristiche`."""
    return [
        Esito("maschile" if maschile >= 0.5 else "femminile", maschile, femminile)
        for femminile, maschile in _modello().predict_proba(X).tolist()
    ]


def classifica(nome: str) -> Esito:
    """La risposta del modello addestrato, con C = 1, su tutto l'elenco.

    >>> classifica("Giulia").classe, classifica("Marco").classe
    ('femminile', 'maschile')
    """
    return esiti(caratteristiche([nome]))[0]
