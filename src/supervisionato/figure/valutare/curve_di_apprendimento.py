from collections.abc import Mapping, Sequence

from ..._grafica.colori import ARANCIO, BLU
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi
from ..._numerica.tipi import Array
from ...italiano import numero


@con_stile
def curve_di_apprendimento(
    quanti: Sequence[int], curve: Mapping[str, tuple[Array, Array]]
) -> Figura:
    """Per ogni modello, l'errore di addestramento e di validazione al crescere degli esempi."""
    pannelli = []
    for titolo, (noti, nuovi) in curve.items():
        ax = pannello(titolo, "pazienti usati per addestrare", "errore tipico", ylim=(30, 85))
        ax.set(xticks=[0, 100, 200, 300, 400], yticks=[40, 60, 80])
        ax.plot(quanti, nuovi, "s--", color=ARANCIO, markersize=5)
        ax.plot(quanti, noti, "o-", color=BLU, markersize=5)
        scrivi(ax, quanti[-1], nuovi[-1] + 6, "validazione", ARANCIO, ha="right")
        scrivi(ax, quanti[-1], noti[-1] - 7, "addestramento", BLU, ha="right")
        descrizione = (
            f"{titolo}. Da {quanti[0]} a {quanti[-1]} pazienti l'errore di validazione passa da "
            f"{numero(nuovi[0])} a {numero(nuovi[-1])}, quello di addestramento da "
            f"{numero(noti[0])} a {numero(noti[-1])}."
        )
        pannelli.append((ax, descrizione))
    return Figura(*pannelli)
