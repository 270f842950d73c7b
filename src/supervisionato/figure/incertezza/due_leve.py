import numpy as np

from ..._grafica.colori import ARANCIO, GRIGIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi
from ...esempi import incertezza as affitti
from ...italiano import numero
from ...lineare import RegressioneLineare


@con_stile
def due_leve() -> Figura:
    """Lo stesso scarto dalla retta, in mezzo agli altri annunci e lontano da tutti."""
    metri, euro = affitti.campione()
    prima = RegressioneLineare().fit(metri, euro)
    x = np.array([25, 210])
    pannelli = []
    for titolo, superficie in (("Leva bassa", 70), ("Leva alta", 200)):
        affitto = prima.predict([superficie])[0] - 700
        dopo = RegressioneLineare().fit([*metri, superficie], [*euro, affitto])
        ax = pannello(titolo, "superficie (m²)", "affitto (centinaia di €)")
        ax.set(xlim=(15, 215), ylim=(0, 25), xticks=[50, 100, 150, 200], yticks=[0, 10, 20])
        punti(ax, metri, euro / 100, markersize=4)
        ax.plot(x, prima.predict(x) / 100, "--", color=GRIGIO, linewidth=1.5)
        ax.plot(x, dopo.predict(x) / 100, color=ARANCIO)
        punti(ax, [superficie], [affitto / 100], color=ARANCIO, marker="D", markersize=7)
        da, a = numero(prima.coef_[0], 1), numero(dopo.coef_[0], 1)
        scrivi(ax, 22, 23, f"pendenza {a}", ARANCIO, ha="left")
        descrizione = f"Un annuncio anomalo a {superficie} m² porta la pendenza da {da} a {a}."
        pannelli.append((ax, descrizione))
    return Figura(*pannelli)
