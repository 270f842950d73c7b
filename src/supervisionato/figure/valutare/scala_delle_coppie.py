import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO, TENUE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, due_classi, lavagna, scrivi
from ..._numerica.tipi import Array
from ...italiano import numero


@con_stile
def scala_delle_coppie(p: Array, y: Array) -> Figura:
    """La curva ROC su una griglia con una riga per frode e una colonna per pagamento regolare."""
    ordine = np.argsort(-p)
    p, y = p[ordine], y[ordine]
    frodi, regolari = p[y == 1], p[y == 0]
    ax = lavagna((3.7, 3.35))
    scrivi(ax, 1.85, 3.2, "dal più sospetto al meno sospetto", GRIGIO)
    posti = np.linspace(0.3, 3.4, len(p))
    due_classi(ax, np.column_stack([posti, np.full(len(p), 2.92)]), y, markersize=9)
    for posto, probabilita in zip(posti, p, strict=True):
        scrivi(ax, posto, 2.68, numero(probabilita, 1))

    lato = 2.8 / len(regolari)
    xs, ys = 0.75 + lato * np.arange(len(regolari) + 1), 0.6 + lato * np.arange(len(frodi) + 1)
    scala = xs[np.r_[0, np.cumsum(1 - y)]], ys[np.r_[0, np.cumsum(y)]]
    ax.fill_between(*scala, ys[0], color=TENUE, alpha=0.6, linewidth=0)
    ax.vlines(xs, ys[0], ys[-1], GRIGIO, linewidth=0.6)
    ax.hlines(ys, xs[0], xs[-1], GRIGIO, linewidth=0.6)
    ax.plot(*scala, color=INCHIOSTRO, linewidth=3)
    for quota, probabilita in zip(ys[:-1], frodi, strict=True):
        scrivi(ax, xs[0] - 0.22, quota + lato / 2, numero(probabilita, 1), ARANCIO)
    for posto, probabilita in zip(xs[:-1], regolari, strict=True):
        scrivi(ax, posto + lato / 2, ys[0] - 0.18, numero(probabilita, 1), BLU)
    scrivi(ax, xs[0] - 0.08, ys[-1] + 0.02, "frodi", ARANCIO, ha="right")
    scrivi(ax, xs.mean(), 0.15, "pagamenti regolari", BLU)
    return Figura(
        (
            ax,
            f"Una griglia con {len(frodi)} righe, le frodi, e {len(regolari)} colonne, i pagamenti "
            "regolari. La curva ROC è una scala che la attraversa, e lascia sotto di sé "
            f"{np.sum(frodi[:, None] > regolari)} caselle su {len(frodi) * len(regolari)}.",
        )
    )
