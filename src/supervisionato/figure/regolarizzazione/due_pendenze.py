from collections.abc import Mapping

import numpy as np
from numpy.polynomial import Polynomial

from ..._grafica.figura import Figura
from ..._grafica.stile import CLASSI, con_stile, pannello, punti, scrivi
from ..._numerica.tipi import Array
from ...italiano import numero
from ._crescita import CRESCITA, medie_per_fasce


@con_stile
def due_pendenze(
    altitudine: Array, crescita: Array, parti: Mapping[str, Array], senza: Array, con: Array
) -> Figura:
    """Le previsioni `senza` e `con` i prodotti, sulle righe che ciascuna delle `parti` indica."""
    pannelli = []
    for titolo, previste, esito in (
        ("Senza i prodotti", senza, "sono parallele"),
        ("Con i prodotti", con, "hanno pendenze diverse"),
    ):
        ax = pannello(titolo, "altitudine (centinaia di metri)", CRESCITA, xticks=[0, 4, 8, 12])
        ax.set(xlim=(0, 13), ylim=(-14, 15), yticks=[-10, 0, 10])
        for (nome, righe), (colore, forma), posto in zip(
            parti.items(), CLASSI, [(0.5, -11, "left"), (13, 12, "right")], strict=True
        ):
            x, capi = altitudine[righe], np.array([0, 13])
            retta = Polynomial.fit(x, previste[righe], 1)
            ax.plot(capi, retta(capi), color=colore)
            punti(ax, *medie_per_fasce(x // 2, x, crescita[righe]), color=colore, marker=forma)
            pendenza = numero(retta(1) - retta(0), 2)
            scrivi(ax, *posto[:2], f"{nome}: {pendenza}", colore, ha=posto[2])
        pannelli.append((ax, f"{titolo}, le rette di {' e '.join(parti)} {esito}."))
    return Figura(*pannelli)
