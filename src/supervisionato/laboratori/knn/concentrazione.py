"""Le distanze che si concentrano al crescere della dimensione."""

from functools import cache

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO
from ..._grafica.comandi import Cursore
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.laboratorio import Fotogramma, Laboratorio
from ..._grafica.segni import barre, linea, punti, scritta
from ..._numerica.tipi import Array
from ...esempi import distanze_a_caso
from ...italiano import numero

COLONNE = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100, 200, 300, 500, 1000)


def concentrazione() -> Laboratorio:
    """Le distanze di mille punti a caso da un punto dato, con un numero crescente di colonne."""
    bordi = np.linspace(0, 2.5, 51)

    @cache
    def relative(colonne: int) -> Array:
        distanze = distanze_a_caso(colonne)
        return np.asarray(distanze / distanze.mean())

    def istogramma(colonne: int) -> Array:
        return np.histogram(relative(colonne), bordi)[0]

    due_colonne = linea(bordi.repeat(2)[1:-1], istogramma(2).repeat(2), GRIGIO, 4)

    def fotogramma(colonne: int) -> Fotogramma:
        minima, massima = relative(colonne).min(), relative(colonne).max()
        segni = [
            barre(bordi[:-1], bordi[1:], 0, istogramma(colonne), BLU),
            due_colonne,
            scritta(2.5, 95, "con 2 colonne", GRIGIO, "end"),
            linea(minima, [0, 540], ARANCIO, 4),
            punti(minima, 540, ARANCIO, "triangolo"),
            scritta(minima + 0.08, 540, "il più vicino", ARANCIO, "start"),
        ]
        letture = {"il più vicino": numero(minima, 2), "il più lontano": numero(massima, 2)}
        return Fotogramma([segni], letture)

    poche = next(n for n in COLONNE if relative(n).max() < 2 * relative(n).min())
    return Laboratorio(
        "Aggiungi colonne",
        "Le barre contano mille punti presi a caso, secondo la loro distanza dal caso nuovo. "
        "Quante colonne bastano perché il più lontano disti meno del doppio del più vicino?",
        f"Fra le posizioni del cursore, {poche}. Con 1 000 colonne tutte le distanze stanno fra "
        f"{numero(relative(1000).min(), 2)} e {numero(relative(1000).max(), 2)}, e «vicino» e "
        "«lontano» non vogliono dire quasi più nulla.",
        [Cursore("colonne", COLONNE, 200)],
        [
            Grafico(
                Asse("distanza (1 = media)", -0.05, 2.5, [0, 1, 2]),
                Asse("quanti punti", 0, 590, [0, 250, 500]),
                "L’istogramma delle distanze: largo con due colonne, si stringe attorno alla media "
                "quando le colonne aumentano.",
                altezza=480,
            )
        ],
        fotogramma,
    )
