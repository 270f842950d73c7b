"""Che cosa succede quando il modello diventa più flessibile."""

import numpy as np
from numpy.polynomial import Polynomial

from ..colori import ARANCIO, BLU, INCHIOSTRO
from ..esempi import errori_per_grado, mercato
from .stile import con_stile, pannello, punti, scrivi
from .svg import Figura


@con_stile
def tre_gradi() -> Figura:
    """I polinomi di grado 1, 2 e 14 stimati sulle stesse quindici case."""
    (metri, prezzi), _ = mercato()
    x = np.linspace(40, 200, 240)
    pannelli = []
    for grado, esito in (
        (1, "la retta non segue la piega dei dati"),
        (2, "la parabola segue l’andamento senza toccare ogni punto"),
        (14, "la curva tocca ogni punto e agli estremi esce dal grafico"),
    ):
        ax = pannello(
            f"Grado {grado}", "superficie (m²)", "prezzo (migliaia di €)", misure=(2.6, 2.6)
        )
        ax.set(ylim=(0, 500), yticks=[0, 200, 400], xticks=[40, 120, 200])
        ax.plot(x, Polynomial.fit(metri, prezzi, grado)(x), color=INCHIOSTRO, linewidth=1.6)
        punti(ax, metri, prezzi, markersize=5)
        pannelli.append((ax, f"Quindici case e un polinomio di grado {grado}: {esito}."))
    return Figura(*pannelli)


@con_stile
def due_curve_di_errore() -> Figura:
    """L'errore di addestramento e quello di test al crescere del grado."""
    addestramento, test = errori_per_grado()
    ax = pannello(x="grado (flessibilità)", y="errore tipico (migliaia di €)", misure=(3.6, 2.9))
    ax.set(ylim=(-3, 80), xticks=range(0, 15, 2))
    ax.plot(addestramento, "o-", color=BLU, markersize=5)
    ax.plot(test, "s--", color=ARANCIO, markersize=5)
    scrivi(ax, 0, 6, "addestramento", BLU, ha="left")
    scrivi(ax, 11.5, 47, "test", ARANCIO, ha="right")
    return Figura(
        (
            ax,
            "L’errore di addestramento scende a ogni grado, fino a zero. Quello di test scende "
            f"fino al grado {test.argmin()}, poi risale ed esce dal grafico.",
        )
    )
