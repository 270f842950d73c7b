"""La retta e la regressione di Poisson, mentre la dispersione cresce."""

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO
from ..._grafica.comandi import Cursore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.segni import linea, punti, scritta
from ...esempi import clienti_attesi, farmacia
from ...italiano import numero, percento
from ...lineare import RegressioneLineare
from ...poisson import RegressionePoisson

DISEGNATE = 200


def sempre_piu_ondate() -> Laboratorio:
    """I giorni della farmacia, con la media di ciascuno moltiplicata per un fattore casuale."""
    stagione, x = farmacia().stagione, np.linspace(0, 2, 21)
    rng = np.random.default_rng(2)
    # La sorte di ogni giorno è estratta una volta sola, così i punti si muovono con continuità:
    # con media μ si contano gli arrivi che cadono prima dell'istante μ.
    sorte = rng.normal(size=len(stagione))
    arrivi = rng.exponential(size=(len(stagione), 300)).cumsum(axis=1)

    def fotogramma(forza: float) -> Fotogramma:
        fattore = np.exp(forza * sorte - forza**2 / 2)  # in media vale 1
        clienti = np.sum(arrivi < (clienti_attesi(stagione) * fattore)[:, None], axis=1)
        retta = RegressioneLineare().fit(stagione, clienti)
        poisson = RegressionePoisson().fit(stagione, clienti)
        mu, curva = poisson.predict(stagione), poisson.predict(x)
        segni = [
            punti(stagione[:DISEGNATE], clienti[:DISEGNATE], BLU, "puntino"),
            linea([0, 2], 0, GRIGIO, 3),
            *(linea(x, curva + s * np.sqrt(curva), ARANCIO, 3) for s in (-2, 2)),
            linea(x, retta.predict(x), tratteggio=True),
            linea(x, curva, ARANCIO),
            scritta(0.06, 53, "Poisson, con la sua fascia", ARANCIO, "start"),
            scritta(0.16, -5.5, "retta", ancora="start"),
        ]
        letture = {
            "pendenza della retta": numero(retta.coef_[0], 1),
            "peso di Poisson": numero(poisson.coef_[0], 2),
            "dispersione": numero(poisson.dispersione_, 1),
            "nella fascia": percento(np.mean(abs(clienti - mu) <= 2 * np.sqrt(mu))),
        }
        return Fotogramma([segni], letture)

    calmo, mosso = fotogramma(0).letture, fotogramma(0.6).letture
    return Laboratorio(
        "Alza le ondate",
        "Per la legge di Poisson circa 95 giorni su 100 cadono fra le due linee sottili. Quanti "
        "ne restano con le ondate al massimo? E la curva si sposta?",
        f"I giorni nella fascia scendono dal {calmo['nella fascia']} al {mosso['nella fascia']}. "
        f"La curva invece resta al suo posto, e il peso passa appena da {calmo['peso di Poisson']} "
        f"a {mosso['peso di Poisson']}. Anche la retta si muove poco, e d'estate continua a "
        "prevedere clienti negativi.",
        [Cursore("forza delle ondate", np.linspace(0, 0.6, 16), 0.2, lambda f: numero(f, 2))],
        [
            Grafico(
                Asse("stagione", 0, 2, [0, 1, 2]),
                Asse("clienti in un giorno", -10, 60, [0, 20, 40, 60]),
                "I clienti di duecento giorni, la retta e la curva di Poisson, attorno alla quale "
                "una fascia si allarga di due deviazioni standard per parte.",
            )
        ],
        fotogramma,
    )
