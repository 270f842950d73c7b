"""La discesa del gradiente con tre tassi di apprendimento."""

import warnings
from itertools import pairwise

import numpy as np

from .. import AvvisoDiStima
from ..colori import ARANCIO, GRIGIO
from ..esempi import standardizza, tre_case
from ..gradiente import discesa
from ..italiano import numero
from ..tipi import Array
from .stile import con_stile, freccia, pannello, punti, scrivi
from .svg import Figura


@con_stile
def tre_discese() -> Figura:
    """Quattro passi sull'intercetta delle tre case: troppo corti, giusti, troppo lunghi."""
    metri, prezzi = tre_case()

    def perdita(b: Array) -> Array:
        return np.asarray(np.mean((b[:, None] - prezzi) ** 2, axis=1))

    pannelli = []
    for eta, titolo, esito in (
        (0.04, "Passo corto", "quattro passi coprono solo un tratto della discesa"),
        (0.25, "Passo giusto", "ogni passo dimezza la distanza dal fondo"),
        (1.05, "Passo lungo", "ogni passo scavalca il fondo e arriva più in alto di prima"),
    ):
        ax = pannello(titolo, "intercetta b", "perdita media", misure=(2.6, 2.4), yticks=[])
        ax.set(xticks=[0, 210, 420], ylim=(-4000, 115_000))
        b = np.linspace(-120, 540, 80)
        ax.plot(b, perdita(b), color=GRIGIO, linewidth=1.3)
        with warnings.catch_warnings(action="ignore", category=AvvisoDiStima):  # diverge apposta
            tappe = discesa(standardizza(metri), prezzi, eta, passi=4).theta[:, -1]
        punti(ax, tappe, perdita(tappe), color=ARANCIO, markersize=5)
        for da, a in pairwise(zip(tappe, perdita(tappe), strict=True)):
            if abs(a[0] - da[0]) > 50:
                freccia(ax, da, a, ARANCIO)
        scrivi(ax, 210, 108_000, f"η = {numero(eta, 2)}")
        pannelli.append((ax, f"La perdita è una conca. Con tasso {numero(eta, 2)} {esito}."))
    return Figura(*pannelli)
