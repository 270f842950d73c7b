"""Un confronto che si rovescia quando lo si ripete gruppo per gruppo."""

from collections.abc import Sequence

from ..._grafica.colori import ARANCIO, BLU, GRIGIO, TENUE
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi
from ..._numerica.tipi import Array
from ...italiano import numero, percento


@con_stile
def mare_e_interno(gruppi: Sequence[str], interno: Array, mare: Array) -> Figura:
    """Le quote di comuni in calo, un gruppo per riga; il primo gruppo riunisce gli altri."""
    ax = pannello(x="comuni in calo, su cento", misure=(3.8, 3.2), yticks=[])
    ax.set(xlim=(-8, 74), ylim=(len(gruppi) - 0.5, -1), xticks=[20, 40, 60])
    ax.spines["left"].set_visible(False)
    ax.axhline(0.45, color=TENUE, linewidth=1)
    frasi = []
    for riga, (nome, dentro, costa) in enumerate(zip(gruppi, interno, mare, strict=True)):
        scrivi(ax, -22, riga, nome, ha="left")
        ax.plot([100 * dentro, 100 * costa], [riga, riga], color=TENUE)
        minore, maggiore = sorted((100 * dentro, 100 * costa))
        scrivi(ax, minore - 2.5, riga, numero(minore), GRIGIO, ha="right")
        scrivi(ax, maggiore + 2.5, riga, numero(maggiore), GRIGIO, ha="left")
        frasi.append(f"{nome}, {percento(costa)} sul mare e {percento(dentro)} nell’interno")
    righe = range(len(gruppi))
    punti(ax, 100 * mare, righe, color=BLU, markersize=8)
    punti(ax, 100 * interno, righe, color=ARANCIO, marker="^", markersize=8)
    scrivi(ax, 100 * mare[0], -0.45, "sul mare", BLU, ha="right")
    scrivi(ax, 100 * interno[0], -0.45, "nell’interno", ARANCIO, ha="left")
    return Figura((ax, f"La quota dei comuni in calo: {'; '.join(frasi)}."))
