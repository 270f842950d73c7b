import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ...esempi.regolarizzazione import AGENZIE, RUMORE, prezzo_giusto, stime, vendite
from ...italiano import breve, numero


@con_stile
def distorsione_e_varianza() -> Figura:
    """I tre addendi del rischio della ridge al crescere di α, in media su duecento case."""
    case, _ = vendite(AGENZIE, 200)
    esponenti = np.linspace(-1, 2, 10)
    previsioni = np.array([stime(case, 10**esponente) for esponente in esponenti])
    distorsione = np.mean((previsioni.mean(axis=1) - prezzo_giusto(case)) ** 2, axis=1)
    varianza = previsioni.var(axis=1).mean(axis=1)
    rischio = RUMORE**2 + distorsione + varianza
    migliore = numero(10 ** esponenti[rischio.argmin()])

    ax = pannello(x="α", y="errore quadratico, in multipli di σ²", misure=(3.6, 3), ylim=(0, 4.3))
    ax.set_xticks(range(-1, 3), [breve(10**n) for n in range(-1, 3)])
    ax.plot(esponenti[[0, -1]], [1, 1], ":", color=GRIGIO)
    ax.plot(esponenti, varianza / RUMORE**2, color=BLU)
    ax.plot(esponenti, distorsione / RUMORE**2, "--", color=ARANCIO)
    ax.plot(esponenti, rischio / RUMORE**2, color=INCHIOSTRO)
    scrivi(ax, -1, 3, "rischio", ha="left")
    scrivi(ax, -1, 1.9, "varianza", BLU, ha="left")
    scrivi(ax, -1, 0.7, "rumore", GRIGIO, ha="left")
    scrivi(ax, -1, 0.28, "distorsione²", ARANCIO, ha="left")
    return Figura(
        (
            ax,
            "Al crescere di α la varianza scende e il quadrato della distorsione sale. Il rischio, "
            f"che li somma al rumore, è minimo vicino ad α = {migliore}.",
        )
    )
