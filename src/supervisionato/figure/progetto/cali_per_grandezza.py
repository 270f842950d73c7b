import numpy as np

from ..._grafica.figura import Figura
from ..._grafica.stile import CLASSI, con_stile, pannello, scrivi
from ..._numerica.tipi import Array
from ...italiano import numero

POTENZE = {2: "100", 3: numero(1000), 4: numero(10_000), 5: numero(100_000)}


@con_stile
def cali_per_grandezza(abitanti: Array, mezzogiorno: Array, y: Array) -> Figura:
    """La quota dei comuni in calo in sei fasce di popolazione, nelle due metà d'Italia."""
    fascia = np.digitize(abitanti, [500, 1500, 5000, 15_000, 50_000])
    ax = pannello(x="abitanti nel 2001", y="comuni in calo, su cento", misure=(3.6, 3.0))
    ax.set(ylim=(0, 100), xlim=(1.9, 5.4))
    ax.set_xticks(list(POTENZE), list(POTENZE.values()))
    voci = []
    for nome, dove, (colore, forma), posto in (
        ("Nord e Centro", ~mezzogiorno, CLASSI[0], (2.7, 12)),
        ("Sud e Isole", mezzogiorno, CLASSI[1], (4.1, 85)),
    ):
        gruppi = [dove & (fascia == f) for f in np.unique(fascia[dove])]
        centri = [np.log10(np.median(abitanti[gruppo])) for gruppo in gruppi]
        quote = [100 * y[gruppo].mean() for gruppo in gruppi]
        ax.plot(centri, quote, marker=forma, color=colore)
        scrivi(ax, *posto, nome, colore)
        voci.append(f"{nome}: {', '.join(numero(quota) for quota in quote)}")
    return Figura(
        (ax, f"Comuni in calo su cento, dai più piccoli ai più grandi. {'; '.join(voci)}.")
    )
