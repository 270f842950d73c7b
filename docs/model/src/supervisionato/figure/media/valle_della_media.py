"""Quanto sbaglia chi dà lo stesso prezzo a tutte le case."""

import numpy as np

from ..._grafica.colori import ARANCIO, BLU
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi


@con_stile
def valle_della_media(prezzi: list[float]) -> Figura:
    """La somma dei quadrati degli errori per ogni stima, con il minimo sulla media."""
    media = float(np.mean(prezzi))
    stime = np.linspace(media - 60, media + 60, 61)
    somme = np.sum((stime[:, None] - prezzi) ** 2, axis=1) / 1000
    ax = pannello(x="stima (migliaia di €)", y="somma dei quadrati (migliaia)", ylim=(0, 20))
    ax.plot(stime, somme, color=BLU)
    punti(ax, [media], [somme.min()], color=ARANCIO)
    scrivi(ax, media, somme.min() - 2, "la media", ARANCIO)
    return Figura((ax, "Una parabola rivolta verso l’alto, con il punto più basso sulla media."))
