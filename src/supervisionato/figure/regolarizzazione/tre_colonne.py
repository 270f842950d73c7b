import numpy as np
from numpy.polynomial import Polynomial

from ..._grafica.colori import INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti
from ..._numerica.tipi import Array
from ._crescita import CRESCITA, medie_per_fasce


@con_stile
def tre_colonne(abitanti: Array, crescita: Array) -> Figura:
    """La crescita prevista dagli abitanti, dal loro logaritmo, e da questo con il suo quadrato."""
    raddoppi = np.log2(abitanti / 1000)
    pannelli = []
    for titolo, nome, x, grado, tacche, esito in (
        ("Gli abitanti", "abitanti (migliaia)", abitanti / 1000, 1, [0, 60, 120], "è piatta"),
        ("Il logaritmo", "raddoppi", raddoppi, 1, [-3, 0, 3, 6], "segue solo la salita"),
        ("Anche il quadrato", "raddoppi", raddoppi, 2, [-3, 0, 3, 6], "sale e poi ridiscende"),
    ):
        ax = pannello(titolo, nome, CRESCITA, misure=(2.6, 2.6), xticks=tacche)
        ax.set(ylim=(-13, 14), yticks=[-10, 0, 10])
        centri, medie = medie_per_fasce(raddoppi.round(), x, crescita)
        tratto = np.linspace(centri[0], centri[-1], 40)
        ax.plot(tratto, Polynomial.fit(x, crescita, grado)(tratto), color=INCHIOSTRO)
        punti(ax, centri, medie, markersize=5)
        pannelli.append((ax, f"{titolo}: fra le medie dei gruppi di comuni, la linea {esito}."))
    return Figura(*pannelli)
