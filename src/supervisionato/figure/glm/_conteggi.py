"""I clienti della farmacia: la retta, la curva di Poisson e i loro residui."""

from matplotlib.axes import Axes
from sklearn.linear_model import PoissonRegressor

from ..._grafica.colori import BLU, GRIGIO
from ..._grafica.stile import pannello, trattini
from ..._numerica.tipi import Array
from ...esempi import farmacia

# I modelli usano tutte le giornate; disegnarle tutte darebbe una macchia.
DISEGNATE = 150


def nuvola(titolo: str, grandezza: str, valori: Array, limiti: tuple[float, float]) -> Axes:
    ax = pannello(titolo, "stagione", grandezza, xlim=(0, 2), ylim=limiti, xticks=[0, 1, 2])
    x, y = farmacia().stagione[:DISEGNATE], valori[:DISEGNATE]
    trattini(ax, x, y, 0.002, color=BLU, linewidth=3, solid_capstyle="round", alpha=0.7)
    ax.axhline(0, color=GRIGIO, linewidth=1)
    return ax


def modello_di_poisson(clienti: Array) -> PoissonRegressor:
    modello = PoissonRegressor(alpha=0, tol=1e-10, max_iter=10_000)
    return modello.fit(farmacia().stagione[:, None], clienti)
