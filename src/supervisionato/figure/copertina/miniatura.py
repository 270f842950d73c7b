"""I quattro modelli in miniatura, per la pagina d'apertura."""

import numpy as np
from matplotlib.patches import Circle

from ..._grafica.colori import GRIGIO, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, due_classi, lavagna, punti
from ...logistica import sigmoide


@con_stile
def miniatura(modello: str) -> Figura:
    """Lo schizzo, senza assi, del `modello` "lineare", "logistica", "poisson" o "vicini"."""
    rng = np.random.default_rng(2)
    ax = lavagna((1.8, 1.2))
    x, t = np.linspace(0.1, 1.7, 60), np.linspace(-1, 1, 60)
    if modello == "vicini":
        X = rng.uniform(0.1, [1.7, 1.1], (18, 2))
        raggio = np.sort(np.linalg.norm(X - [0.9, 0.6], axis=1))[4:6].mean()
        ax.add_patch(Circle((0.9, 0.6), raggio, fill=False, color=GRIGIO, linestyle="--"))
        due_classi(ax, X, (X[:, 0] > 0.9).astype(int))
        punti(ax, [0.9], [0.6], color=INCHIOSTRO, marker="*", markersize=12)
        return Figura((ax, "Un punto nuovo e la circonferenza che racchiude i suoi vicini."))

    curve = {
        "lineare": (0.6 + 0.4 * t, "Una retta che passa in mezzo a una fila di punti."),
        "logistica": (
            0.12 + 0.96 * sigmoide(5 * t),
            "Una curva a S che sale da una classe all’altra.",
        ),
        "poisson": (
            0.1 + 0.13 * np.exp(1.9 * t),
            "Una curva che sale sempre più in fretta fra i conteggi.",
        ),
    }
    y, descrizione = curve[modello]
    ax.plot(x, y, color=INCHIOSTRO)
    x, y = x[2::5], y[2::5]
    if modello == "logistica":
        classi = (rng.uniform(0.12, 1.08, len(y)) < y).astype(int)
        due_classi(ax, np.column_stack([x, 0.12 + 0.96 * classi]), classi)
    else:
        punti(ax, x, rng.normal(y, 0.1 * np.sqrt(y)))
    return Figura((ax, descrizione))
