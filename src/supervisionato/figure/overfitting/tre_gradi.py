import numpy as np
from numpy.polynomial import Polynomial

from ..._grafica.colori import INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti
from ...esempi import mercato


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
