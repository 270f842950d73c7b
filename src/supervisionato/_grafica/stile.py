"""Lo stile comune: le misure di un pannello, le etichette sulle curve."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from .._numerica.tipi import Array
from ..italiano import breve
from .colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO

# Le due classi si distinguono per forma oltre che per colore.
CLASSI = ((BLU, "o"), (ARANCIO, "^"))

# Decora ogni funzione che disegna: lo stile vale solo lì, e non tocca i grafici di chi la chiama.
con_stile = rc_context(
    {
        "font.size": 11,
        "font.family": "DejaVu Sans",
        "text.color": INCHIOSTRO,
        "axes.edgecolor": GRIGIO,
        "axes.labelcolor": GRIGIO,
        "axes.spines.top": False,
        "axes.spines.right": False,
        "xtick.color": GRIGIO,
        "ytick.color": GRIGIO,
        "lines.linewidth": 2,
        "lines.markersize": 6,
        "lines.markeredgewidth": 0,
        "svg.fonttype": "none",
    }
)


def pannello(
    titolo: str = "",
    x: str = "",
    y: str = "",
    *,
    misure: tuple[float, float] = (3.4, 2.9),
    **assi: Any,
) -> Axes:
    """Un grafico vuoto, con le `misure` in pollici; `assi` va ad ``Axes.set`` (xlim, xticks…)."""
    larghezza, altezza = misure
    sinistra, destra = 0.55, 0.2
    sotto, sopra = 0.5, 0.1 + 0.25 * (bool(titolo) + bool(y))
    figura = Figure(figsize=misure)
    ax = figura.add_axes(
        (
            sinistra / larghezza,
            sotto / altezza,
            1 - (sinistra + destra) / larghezza,
            1 - (sotto + sopra) / altezza,
        )
    )
    figura.text(0.02, 1 - 0.18 / altezza, titolo, weight="bold")
    figura.text(0.02, 1 - (sopra - 0.16) / altezza, y, color=GRIGIO)
    ax.set(xlabel=x, **assi)
    ax.xaxis.set_major_formatter(lambda valore, _: breve(valore))
    ax.yaxis.set_major_formatter(lambda valore, _: breve(valore))
    return ax


def lavagna(misure: tuple[float, float]) -> Axes:
    """Un pannello senza assi, per gli schemi: le coordinate sono pollici dal basso a sinistra."""
    ax = Figure(figsize=misure).add_axes((0, 0, 1, 1))
    ax.set(xlim=(0, misure[0]), ylim=(0, misure[1]))
    ax.set_axis_off()
    return ax


def scrivi(
    ax: Axes, x: float, y: float, testo: str, colore: str = INCHIOSTRO, **altro: Any
) -> None:
    """Un'etichetta di una riga, centrata sul punto (x, y) se `altro` non dice diversamente."""
    ax.text(x, y, testo, color=colore, **{"ha": "center", "va": "center", **altro})


def punti(ax: Axes, x: Array | Sequence[float], y: Array | Sequence[float], **altro: Any) -> None:
    """Gli esempi come punti, blu e tondi se `altro` non dice diversamente."""
    ax.plot(x, y, **{"linestyle": "", "marker": "o", "color": BLU, **altro})


def trattini(ax: Axes, x: Array, y: Array, lunghezza: float, **altro: Any) -> None:
    """Molti segni in un solo tracciato, che un telefono disegna più in fretta di tanti punti."""
    capi = np.column_stack([x - lunghezza / 2, x + lunghezza / 2, np.full(len(x), np.nan)])
    ax.plot(capi.ravel(), np.repeat(y, 3), snap=False, **altro)


def due_classi(ax: Axes, X: Array, y: Array, **altro: Any) -> None:
    """Gli esempi di classe 0 come cerchi blu, quelli di classe 1 come triangoli arancioni."""
    for classe, (colore, forma) in enumerate(CLASSI):
        punti(ax, X[y == classe, 0], X[y == classe, 1], color=colore, marker=forma, **altro)


def freccia(
    ax: Axes, da: Sequence[float], a: Sequence[float], colore: str = GRIGIO, **altro: Any
) -> None:
    """Una freccia fra due punti del grafico."""
    punta = {"arrowstyle": "-|>", "color": colore, "linewidth": 1.3, "shrinkA": 0, "shrinkB": 2}
    ax.annotate("", (a[0], a[1]), (da[0], da[1]), arrowprops=punta | altro)
