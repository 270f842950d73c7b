import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi
from ...esempi import incertezza as affitti
from ...incertezza import attorno
from ...italiano import numero
from ...lineare import RegressioneLineare


@con_stile
def media_e_singolo() -> Figura:
    """La fascia dell'affitto medio e quella del singolo affitto, con pochi e con molti annunci."""
    x = np.linspace(25, 115, 19)
    pannelli = []
    for m, grandezza in ((25, 4.5), (400, 2)):
        metri, euro = affitti.campione(m)
        retta = RegressioneLineare().fit(metri, euro)
        singolo = retta.intervalli_di_previsione(x)
        varianza = np.sum((euro - retta.predict(metri)) ** 2) / (m - 2)
        leve = (1 + (x - metri.mean()) ** 2 / metri.var()) / m
        media = attorno(retta.predict(x), np.sqrt(varianza * leve), 0.95, m - 2)

        ax = pannello(f"{m} annunci", "superficie (m²)", "affitto (centinaia di €)")
        ax.set(xlim=(25, 115), ylim=(0, 18), xticks=[30, 70, 110], yticks=[0, 5, 10, 15])
        punti(ax, metri, euro / 100, color=GRIGIO, markersize=grandezza, zorder=1)
        ax.fill_between(x, *media.T / 100, color=BLU, alpha=0.55, linewidth=0)
        ax.plot(x, singolo / 100, "--", color=ARANCIO, linewidth=1.5)
        scrivi(ax, 28, 15.5, "un appartamento", ARANCIO, ha="left")
        ax.plot([55, 62], [14.3, singolo[7, 1] / 100], color=ARANCIO, linewidth=0.8)
        scrivi(ax, 113, 2.4, "affitto medio", BLU, ha="right")
        ax.plot([92, 85], [3.6, media[12, 0] / 100], color=BLU, linewidth=0.8)
        descrizione = (
            f"Con {m} annunci, a {numero(x[9])} m² il margine è di {numero(np.ptp(media[9]) / 2)} "
            f"euro per l’affitto medio e di {numero(np.ptp(singolo[9]) / 2)} per un appartamento."
        )
        pannelli.append((ax, descrizione))
    return Figura(*pannelli)
