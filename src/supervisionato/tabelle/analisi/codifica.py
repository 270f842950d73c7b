"""Dalle colonne alle caratteristiche: un numero resta com'è, una categoria diventa 0 oppure 1."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from ..._numerica.tipi import Array
from ..lettura.tabella import Colonna

CARATTERISTICHE_MASSIME, CATEGORIE_MASSIME = 100, 25


class Codifica(NamedTuple):
    """La prima delle `categorie`, la più frequente, fa da confronto e non ha una caratteristica."""

    colonna: Colonna
    categorie: list[str]
    con_le_altre: bool = False  # le più rare, riunite in una sola

    @property
    def etichette(self) -> list[str]:
        """Una per caratteristica; vuota per una colonna di numeri."""
        if not self.categorie:
            return [""]
        nomi = [categoria or "(vuota)" for categoria in self.categorie[1:]]
        return [*nomi, "(altre)"] if self.con_le_altre else nomi

    def applica(self, valori: Array) -> Array:
        if not self.categorie:
            return valori.astype(float)[:, None]
        posti = {categoria: j for j, categoria in enumerate(self.categorie)}
        altrove = len(self.categorie) if self.con_le_altre else 0
        quale = np.array([posti.get(valore, altrove) for valore in valori])
        uguali: Array = quale[:, None] == np.arange(1, len(self.etichette) + 1)
        return uguali.astype(float)


def codifica(colonne: list[Colonna], righe: Array) -> list[Codifica]:
    """Tiene di ogni colonna tante categorie quante ne stanno nel limite delle caratteristiche."""
    frequenti = [
        [] if c.tipo == "numeri" else [testo for testo, _ in Counter(c.valori[righe]).most_common()]
        for c in colonne
    ]
    massimo = CATEGORIE_MASSIME
    while sum(max(1, min(len(f), massimo) - 1) for f in frequenti) > CARATTERISTICHE_MASSIME:
        massimo -= 1
    return [
        Codifica(colonna, f[: massimo - 1], True) if len(f) > massimo else Codifica(colonna, f)
        for colonna, f in zip(colonne, frequenti, strict=True)
    ]


class Scala:
    """Riempie i buchi con la mediana e standardizza i numeri, guardando solo le righe di `X`."""

    def __init__(self, X: Array, numeriche: Array) -> None:
        self.mediane, self.medie, self.scale = np.zeros((3, X.shape[1]))
        self.scale += 1
        for j in np.flatnonzero(numeriche):
            buchi = np.isnan(X[:, j])
            self.mediane[j] = 0 if buchi.all() else np.median(X[~buchi, j])
            piena = np.where(buchi, self.mediane[j], X[:, j])
            costante = np.ptp(piena) == 0
            self.medie[j], self.scale[j] = (
                (piena[0], 1) if costante else (piena.mean(), piena.std())
            )

    def applica(self, X: Array) -> Array:
        Z = np.where(np.isnan(X), self.mediane, X)
        Z -= self.medie
        Z /= self.scale
        return Z
