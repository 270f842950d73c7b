"""Una matrice di confusione in cui ogni pagamento è un segno."""

import numpy as np

from ..._grafica.colori import GRIGIO, TENUE
from ..._grafica.figura import Figura
from ..._grafica.stile import CLASSI, con_stile, lavagna, punti, scrivi
from ..._numerica.tipi import Array
from ...esempi.valutare import CASELLE


@con_stile
def quattro_caselle(matrice: Array) -> Figura:
    """Cento pagamenti, con la verità sulle righe e la risposta del controllo sulle colonne."""
    ax = lavagna((3.7, 2.75))
    bordi, quote = (0.75, 2.25, 3.68), (2.4, 0.8, 0.05)
    ax.vlines(bordi, quote[-1], quote[0], TENUE, linewidth=1)
    ax.hlines(quote, bordi[0], bordi[-1], TENUE, linewidth=1)
    for colonna, risposta in enumerate(("nessun allarme", "allarme")):
        scrivi(ax, (bordi[colonna] + bordi[colonna + 1]) / 2, 2.56, risposta, GRIGIO)
    for riga, verita in enumerate(("regolari", "frodi")):
        scrivi(ax, 0.68, (quote[riga] + quote[riga + 1]) / 2, verita, GRIGIO, ha="right")

    caselle = []
    for (riga, colonna), quanti in np.ndenumerate(matrice):
        colore, forma = CLASSI[riga]
        x, y = bordi[colonna] + 0.1, quote[riga] - 0.2
        caselle.append(f"{quanti} {CASELLE[riga][colonna]}")
        scrivi(ax, x, y, caselle[-1], ha="left")
        fila, posto = np.divmod(np.arange(quanti), 10)
        punti(ax, x + 0.06 + 0.13 * posto, y - 0.24 - 0.128 * fila, color=colore, marker=forma)
    return Figura((ax, f"I pagamenti divisi in quattro caselle: {', '.join(caselle)}."))
