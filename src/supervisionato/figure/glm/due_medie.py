"""La distribuzione di Poisson con una media piccola e con una grande."""

import numpy as np

from ..._grafica.colori import BLU, TENUE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ...esempi import legge_di_poisson
from ...italiano import percento


@con_stile
def due_medie() -> Figura:
    """Quanto oscillano i conteggi attorno a una media di 2 e a una di 100."""
    pannelli = []
    for media, (da, a), (primo, ultimo), spessore in (
        (2, (0, 5), (0, 9), 13),
        (100, (80, 120), (65, 135), 1.8),
    ):
        p = 100 * legge_di_poisson(media, ultimo)
        k = np.arange(primo, ultimo + 1)
        ax = pannello(
            f"Media {media}", "clienti in un giorno", "giorni su cento", misure=(3.4, 2.6)
        )
        ax.vlines(k, 0, p[k], [BLU if da <= n <= a else TENUE for n in k], linewidth=spessore)
        ax.set(ylim=(0, 1.25 * p.max()), xticks=[da, media, a])
        quota = percento(p[da : a + 1].sum() / 100)
        scrivi(ax, ultimo, 1.16 * p.max(), f"fra {da} e {a}: {quota}", BLU, ha="right")
        pannelli.append((ax, f"Con media {media}, il {quota} dei giorni ha da {da} a {a} clienti."))
    return Figura(*pannelli)
