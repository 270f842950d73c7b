"""Una figura come HTML: un SVG per pannello, con i colori affidati a variabili CSS."""

import html
import io
import itertools
import re

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes

from .colori import con_variabili
from .immagini import come_immagini

_DISEGNATI = itertools.count()


def _senza_gruppi_inutili(svg: str) -> str:
    """Toglie i <g> privi di attributi, che sono più della metà degli elementi."""
    utili: list[bool] = []

    def filtra(segno: re.Match[str]) -> str:
        if segno[0] == "</g>":
            return segno[0] if utili.pop() else ""
        utili.append(segno[0] != "<g>")
        return segno[0] if utili[-1] else ""

    return re.sub(r"</g>|<g(?: [^>]*[^/])?>", filtra, svg)


def _tracciato_relativo(trovato: re.Match[str]) -> str:
    """Ogni punto come spostamento dal precedente: numeri ripetuti, che si comprimono bene."""
    pezzi, corrente, inizio = [], np.zeros(2), np.zeros(2)
    for comando, numeri in re.findall(r"([MLQCz])([^MLQCz]*)", trovato[1]):
        punti = np.array(numeri.split(), dtype=float).reshape(-1, 2).round(2)
        spostamenti = (punti - corrente).round(2).ravel()
        pezzi.append(comando.lower() + " ".join(f"{numero:g}" for numero in spostamenti))
        corrente = inizio if comando == "z" else punti[-1]
        if comando == "M":
            inizio = corrente
    return f' d="{"".join(pezzi).replace(" -", "-")}"'


def _svg(ax: Axes, descrizione: str) -> str:
    uscita = io.StringIO()
    # Il sale rende gli id uguali a ogni esecuzione, e diversi fra i pannelli di una pagina.
    with rc_context({"svg.hashsalt": f"{next(_DISEGNATI)} {descrizione}"}):
        figura = ax.get_figure(root=True)
        assert figura is not None
        figura.savefig(uscita, format="svg", transparent=True)
    testo = uscita.getvalue()
    testo = testo[testo.index("<svg") :]
    # La regola «*» di matplotlib varrebbe per tutta la pagina che ospita la figura.
    testo = re.sub(r"<(metadata|style)\b.*?</\1>", "", testo, flags=re.DOTALL)
    # I gid dati da noi (solo lettere e trattini) diventano classi; quelli automatici spariscono.
    testo = re.sub(r'<g id="([a-z-]+)"', r'<g class="\1"', testo)
    testo = re.sub(r'<g id="[^"]*"', "<g", testo)
    testo = re.sub(r' d="([^"]*)"', _tracciato_relativo, testo)
    testo = re.sub(r"(\d\.\d\d)\d+", r"\1", testo)
    testo = re.sub(r">\s+<", "><", re.sub(r"[ \n]+", " ", testo))
    testo = re.sub(r' transform="rotate\(-0 [^"]*"', "", _senza_gruppi_inutili(testo))
    testo = con_variabili(testo.replace("'DejaVu Sans'", "system-ui, sans-serif"))
    attributi = f'role="img" aria-label="{html.escape(descrizione)}" stroke-linejoin="round"'
    larghezza, altezza = figura.get_size_inches()
    return testo.replace("<svg", f'<svg {attributi} style="aspect-ratio: {larghezza}/{altezza}"', 1)


class Figura:
    """Uno o più pannelli, ciascuno con la descrizione per chi non può vederlo.

    Nel libro e in Jupyter si mostra da sé. ``assi`` contiene i grafici di matplotlib, ``svg`` il
    testo SVG di ciascuno.
    """

    def __init__(self, *pannelli: tuple[Axes, str]) -> None:
        self.assi = [ax for ax, _ in pannelli]
        self.svg = [_svg(ax, descrizione) for ax, descrizione in pannelli]

    def __repr__(self) -> str:
        return f"<Figura, pannelli: {len(self.svg)}>"

    def in_pagina(self) -> str:
        """L'HTML per il libro, i cui stili dispongono i pannelli e li adattano al tema."""
        return f'<div class="pannelli pannelli-{len(self.svg)}">{"".join(self.svg)}</div>'

    def _repr_html_(self) -> str:
        # Quattro pannelli sono la testa di uno schema e i tre a cui essa rimanda.
        righe = [self.svg[:1], self.svg[1:]] if len(self.svg) == 4 else [self.svg]
        html = "".join(f'<p style="text-align:center">{"".join(riga)}</p>' for riga in righe)
        return come_immagini(html, "30%" if len(self.svg) > 2 else "340")
