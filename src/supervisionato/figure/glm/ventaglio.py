from sklearn.linear_model import LinearRegression

from ..._grafica.colori import ARANCIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, freccia, scrivi
from ...esempi import farmacia
from ._conteggi import nuvola


@con_stile
def ventaglio() -> Figura:
    """La retta stimata sui conteggi: previsioni negative e residui a ventaglio."""
    stagione, clienti, _ = farmacia()
    retta = LinearRegression().fit(stagione[:, None], clienti)
    dati = nuvola("La retta", "clienti in un giorno", clienti, (-10, 42))
    dati.plot([0, 2], retta.predict([[0], [2]]), color=ARANCIO)
    scrivi(dati, 0.45, -6, "previsioni negative", ARANCIO, ha="left")
    freccia(dati, (0.42, -6), (0.08, -2.8), ARANCIO)
    residui = clienti - retta.predict(stagione[:, None])
    return Figura(
        (dati, "I clienti crescono con la stagione lungo una curva; la retta parte sotto zero."),
        (
            nuvola("I suoi residui", "osservati meno previsti", residui, (-14, 22)),
            "I residui della retta sono positivi ai due estremi e negativi al centro, e si aprono "
            "a ventaglio verso l’alta stagione.",
        ),
    )
