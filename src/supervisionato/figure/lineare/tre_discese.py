from itertools import pairwise

import numpy as np

from ..._grafica.colori import ARANCIO, GRIGIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, freccia, pannello, punti, scrivi
from ...esempi import costo_dell_intercetta as costo
from ...esempi import passi_sull_intercetta
from ...italiano import numero


@con_stile
def tre_discese() -> Figura:
    """Quattro passi sull'intercetta delle tre case: troppo corti, giusti, troppo lunghi."""
    pannelli = []
    for eta, titolo, esito in (
        (0.04, "Passo corto", "quattro passi coprono solo un tratto della discesa"),
        (0.25, "Passo giusto", "ogni passo dimezza la distanza dal fondo"),
        (1.05, "Passo lungo", "ogni passo scavalca il fondo e arriva più in alto di prima"),
    ):
        ax = pannello(titolo, "intercetta b", "costo", misure=(2.6, 2.4), yticks=[])
        ax.set(xticks=[-30, 10, 50], ylim=(-150, 4200))
        valle = np.linspace(-53, 73, 60)
        ax.plot(valle, costo(valle), color=GRIGIO, linewidth=1.3)
        b = passi_sull_intercetta(eta, 4)
        punti(ax, b, costo(b), color=ARANCIO, markersize=5)
        for da, a in pairwise(zip(b, costo(b), strict=True)):
            if abs(a[0] - da[0]) >= 10:
                freccia(ax, da, a, ARANCIO)
        scrivi(ax, 10, 3950, f"η = {numero(eta, 2)}")
        pannelli.append((ax, f"Il costo è una valle. Con tasso {numero(eta, 2)} {esito}."))
    return Figura(*pannelli)
