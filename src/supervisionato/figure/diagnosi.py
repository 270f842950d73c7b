"""I grafici con cui si controlla un modello sui dati tenuti da parte."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from ..colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO, TENUE, VERDE
from ..italiano import numero, percento
from ..tipi import Array
from .stile import con_stile, due_classi, pannello, punti, scrivi
from .svg import Figura


@con_stile
def residui_e_previsioni(previsti: Array, osservati: Array) -> Figura:
    """I residui di una regressione in funzione delle previsioni."""
    residui = osservati - previsti
    ax = pannello(x="valore previsto", y="osservato meno previsto", misure=(3.6, 2.9))
    ax.axhline(0, color=GRIGIO, linewidth=1)
    punti(ax, previsti, residui, markersize=4.5)
    return Figura(
        (
            ax,
            f"I residui di {len(residui)} pazienti formano una nuvola attorno allo zero, da "
            f"{numero(residui.min())} a {numero(residui.max())}.",
        )
    )


@con_stile
def probabilita_e_diagnosi(p: Array, y: Array, soglie: Sequence[float]) -> Figura:
    """La probabilità data a ogni campione, su una riga per i benigni e una per i maligni."""
    ax = pannello(x="probabilità di «maligno»", misure=(3.6, 2.5), ylim=(-0.4, 1.6), yticks=[])
    ax.set(xticks=[*soglie, 1])
    ax.spines["left"].set_visible(False)
    ax.vlines(soglie, -0.4, 1.6, GRIGIO, "dashed", linewidth=1.2)
    sparsi = y + np.random.default_rng(0).uniform(-0.25, 0.25, len(y))
    due_classi(ax, np.column_stack([p, sparsi]), y, markersize=5)
    scrivi(ax, 1, 1.48, "maligni", ARANCIO, ha="right")
    scrivi(ax, 1, 0, "benigni", BLU, ha="right")
    netti = np.sum((p < 0.1) | (p > 0.9))
    return Figura(
        (
            ax,
            "I campioni benigni si affollano vicino a probabilità 0 e i maligni vicino a 1. "
            f"Su {len(p)}, quelli sotto 0,1 o sopra 0,9 sono {netti}; gli altri stanno in mezzo.",
        )
    )


@con_stile
def frequenze_previste(y: Array, poisson: Array, binomiale: Array) -> Figura:
    """Le frequenze dei conteggi 0, 1, 2… contro le probabilità medie di due modelli."""
    k = np.arange(len(poisson))
    osservate = np.mean(y[:, None] == k, axis=0)
    ax = pannello(x="visite in un anno", y="casi su cento", misure=(3.6, 2.9), xticks=k[::2])
    ax.bar(k, 100 * osservate, color=TENUE)
    ax.plot(k, 100 * poisson, "s--", color=ARANCIO, markersize=5)
    ax.plot(k, 100 * binomiale, "o-", color=BLU, markersize=5)
    scrivi(ax, 0.7, 100 * binomiale[0], "binomiale negativa", BLU, ha="left")
    scrivi(ax, 3.5, 100 * poisson[3], "Poisson", ARANCIO, ha="left")
    scrivi(ax, k[-1] + 0.4, 8, "barre: dati veri", INCHIOSTRO, ha="right")
    return Figura(
        (
            ax,
            f"Quota di casi con zero visite: {percento(osservate[0])} nei dati, "
            f"{percento(poisson[0])} secondo Poisson, {percento(binomiale[0])} secondo la "
            "binomiale negativa, che segue i dati anche sugli altri conteggi.",
        )
    )


@con_stile
def accuratezza_e_vicini(k: Sequence[int], grezze: Array, standardizzate: Array) -> Figura:
    """L'accuratezza al variare di k, con le colonne originali e con quelle standardizzate."""
    ax = pannello(x="numero dei vicini k", y="risposte giuste su cento", misure=(3.6, 2.7))
    ax.set(ylim=(50, 102), xticks=k[::2])
    ax.plot(k, 100 * standardizzate, "o-", color=BLU, markersize=5)
    ax.plot(k, 100 * grezze, "s--", color=ARANCIO, markersize=5)
    scrivi(ax, k[-1], 100 * standardizzate.min() - 5, "colonne standardizzate", BLU, ha="right")
    scrivi(ax, k[-1], 100 * grezze.min() - 5, "colonne originali", ARANCIO, ha="right")
    return Figura(
        (
            ax,
            f"Per ogni k, le giuste su cento sono almeno {numero(100 * standardizzate.min())} "
            f"con le colonne standardizzate, al più {numero(100 * grezze.max())} con le originali.",
        )
    )


@con_stile
def vini_sbagliati(X: Array, y: Array, originali: Array, standardizzate: Array) -> Figura:
    """I vini secondo prolina e colore, e gli errori del k-NN con le colonne nelle due scale."""
    vitigni = (("primo", BLU, "o"), ("secondo", ARANCIO, "^"), ("terzo", VERDE, "s"))
    posti = ((1400, 3.8), (950, 1), (620, 12.2))

    def grafico(titolo: str, sbagliati: Array) -> tuple[Axes, str]:
        ax = pannello(titolo, "prolina", "intensità del colore", xlim=(200, 1750), ylim=(0, 13))
        ax.set(xticks=[500, 1000, 1500], yticks=[0, 5, 10])
        for classe, (nome, colore, forma) in enumerate(vitigni):
            punti(ax, *X[y == classe].T, color=colore, marker=forma, markersize=5)
            scrivi(ax, posti[classe][0], posti[classe][1], nome, colore)
        anelli = X[sbagliati].T
        punti(ax, *anelli, color=INCHIOSTRO, fillstyle="none", markeredgewidth=1, markersize=11)
        per_vitigno = (
            f"{np.sum(sbagliati & (y == classe))} del {nome}"
            for classe, (nome, _, _) in enumerate(vitigni)
        )
        return ax, (
            f"{titolo}. Su {len(y)} vini di tre vitigni il modello ne sbaglia {sbagliati.sum()}: "
            f"{', '.join(per_vitigno)}."
        )

    return Figura(
        grafico("Colonne originali", originali != y),
        grafico("Colonne standardizzate", standardizzate != y),
    )
