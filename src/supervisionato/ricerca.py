"""La ricerca esatta dei k vicini, senza tenere in memoria tutte le distanze."""

import numpy as np

from .base import blocchi
from .tipi import Array

DISTANZE_ALLA_VOLTA = 2_000_000


class Archivio:
    """Gli esempi, preparati in modo che un solo prodotto di matrici li confronti con le domande.

    Poiché ‖x − q‖² = ‖x‖² − 2xᵀq + ‖q‖², e l'ultimo termine è uguale per tutti gli x, bastano i
    primi due. Quel conto è rapido ma impreciso: serve solo a scartare chi è di sicuro lontano.
    """

    def __init__(self, X: Array) -> None:
        self.colonne = np.array(X.T, order="C")
        self.centro = np.median(X[:: len(X) // 1000 + 1], axis=0)
        self.a_caso = np.random.default_rng(0).permutation(len(X))
        self.tolleranza = 1e-15 * (X.shape[1] + 4)
        centrati = self.colonne - self.centro[:, None]
        self.norme = np.einsum("ji,ji->i", centrati, centrati)
        # Con le norme un po' ridotte, la stima non supera mai il vero per colpa di un x lontano.
        self.tabella = np.vstack([centrati, (1 - self.tolleranza) * self.norme])

    def _candidati(self, Q: Array, k: int) -> tuple[Array, Array]:
        """Le coppie (domanda, esempio) fra cui si trovano di sicuro i k vicini di ogni domanda."""
        Q, m = Q - self.centro, len(self.norme)
        stime = np.column_stack([-2 * Q, np.ones(len(Q))]) @ self.tabella
        # Il k-esimo vicino in un campione degli esempi non è più vicino del k-esimo fra tutti.
        campione = self.a_caso[: max(k, int(8 * np.sqrt(m * k)))]
        per_eccesso = stime[:, campione] + 2 * self.tolleranza * self.norme[campione]
        limite = np.partition(per_eccesso, k - 1, axis=1)[:, k - 1]
        limite += 2 * self.tolleranza * np.sum(Q**2, axis=1)
        return np.divmod(np.flatnonzero(stime <= limite[:, None]), m)

    def cerca(self, Q: Array, k: int) -> tuple[Array, Array]:
        """Per ogni riga di Q, le distanze dei k esempi più vicini e i loro numeri di riga."""
        distanze, vicini = np.empty((len(Q), k)), np.empty((len(Q), k), dtype=int)
        for righe in blocchi(len(Q), DISTANZE_ALLA_VOLTA // len(self.norme) + 1):
            domanda, esempio = self._candidati(Q[righe], k)
            quadrati = np.zeros(len(esempio))
            for x, q in zip(self.colonne, Q[righe].T, strict=True):
                quadrati += (x[esempio] - q[domanda]) ** 2
            ordine = np.lexsort((quadrati, domanda))  # stabile: a pari distanza, la prima riga
            inizi = np.searchsorted(domanda, np.arange(len(Q[righe])))
            scelti = ordine[inizi[:, None] + np.arange(k)]
            distanze[righe], vicini[righe] = np.sqrt(quadrati[scelti]), esempio[scelti]
        return distanze, vicini
