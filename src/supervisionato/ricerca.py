"""La ricerca esatta dei k vicini, senza calcolare né tenere in memoria tutte le distanze."""

import numpy as np

from .base import blocchi
from .tipi import Array

COPPIE_ALLA_VOLTA = 4_000_000
DOMANDE_ALLA_VOLTA = 64
ESEMPI_ALLA_VOLTA = 16_384


class Archivio:
    """Gli esempi, preparati per scartare in fretta quelli che sono di sicuro lontani.

    Sono in fila lungo la colonna più sparpagliata: chi è lontano già lì non viene nemmeno guardato.
    Per gli altri basta un prodotto di matrici, perché ‖x − q‖² = ‖x‖² − 2xᵀq + ‖q‖² e l'ultimo
    termine è uguale per tutti gli x. Quel conto è rapido ma impreciso: le distanze di chi supera la
    selezione vengono poi ricalcolate.
    """

    def __init__(self, X: Array) -> None:
        assaggio = X[:: len(X) // 1000 + 1]
        self.centro, self.asse = np.median(assaggio, axis=0), assaggio.std(axis=0).argmax()
        self.righe = X[:, self.asse].argsort()
        self.colonne = np.array(X.take(self.righe, axis=0).T, order="C")
        self.tolleranza = 1e-15 * (X.shape[1] + 4)
        centrati = self.colonne - self.centro[:, None]
        self.norme = np.einsum("ji,ji->i", centrati, centrati)
        # Con le norme un po' ridotte, la stima non supera mai il vero per colpa di un x lontano.
        self.tabella = np.vstack([centrati, (1 - self.tolleranza) * self.norme])

    def _tratto(self, da: Array, a: Array) -> tuple[int, int]:
        """Dove cominciano e dove finiscono, nella fila, gli esempi compresi fra `da` e `a`."""
        fila = self.colonne[self.asse]
        return int(fila.searchsorted(da.min())), int(fila.searchsorted(a.max(), "right"))

    def _candidati(self, Q: Array, k: int) -> tuple[Array, Array]:
        """Le coppie (domanda, esempio) fra cui si trovano di sicuro i k vicini di ogni domanda."""
        m, q, Q = len(self.norme), Q[:, self.asse], Q - self.centro
        fattori, quadrati = np.column_stack([-2 * Q, np.ones(len(Q))]), np.sum(Q**2, axis=1)

        # Il k-esimo vicino in un campione degli esempi non è più vicino del k-esimo fra tutti.
        (inizio, fine), quanti = self._tratto(q, q), max(k, int(2 * np.sqrt(m * k)))
        campione = slice(
            max(inizio - quanti, 0), fine + quanti, (fine - inizio) // (2 * quanti) + 1
        )
        stime = fattori @ np.ascontiguousarray(self.tabella[:, campione])
        stime += 2 * self.tolleranza * self.norme[campione]
        stime.partition(k - 1, axis=1)
        limite = stime[:, k - 1] + 2 * self.tolleranza * quadrati

        raggio = np.sqrt(np.maximum(limite + (1 + self.tolleranza) * quadrati, 1e-300))
        inizio, fine = self._tratto(q - raggio, q + raggio)
        coppie = []
        for primo in range(inizio, fine, ESEMPI_ALLA_VOLTA):
            stime = fattori @ self.tabella[:, primo : min(primo + ESEMPI_ALLA_VOLTA, fine)]
            domanda, posto = np.divmod(np.flatnonzero(stime <= limite[:, None]), stime.shape[1])
            coppie.append((domanda, primo + posto))
        domanda, esempio = np.hstack(coppie)
        return domanda, esempio

    def cerca(self, Q: Array, k: int) -> tuple[Array, Array]:
        """Per ogni riga di Q, le distanze dei k esempi più vicini e i loro numeri di riga."""
        distanze, vicini = np.empty((len(Q), k)), np.empty((len(Q), k), dtype=int)
        in_fila = Q[:, self.asse].argsort()
        quante = min(DOMANDE_ALLA_VOLTA, COPPIE_ALLA_VOLTA // len(self.norme) + 1)
        for gruppo in (in_fila[blocco] for blocco in blocchi(len(Q), quante)):
            domanda, esempio = self._candidati(Q[gruppo], k)
            quadrati = np.zeros(len(esempio))
            for x, q in zip(self.colonne, Q[gruppo].T, strict=True):
                quadrati += (x[esempio] - q[domanda]) ** 2
            riga = self.righe[esempio]
            ordine = np.lexsort((riga, quadrati, domanda))  # a pari distanza, la prima riga
            inizi = np.searchsorted(domanda[ordine], np.arange(len(gruppo)))
            scelti = ordine[inizi[:, None] + np.arange(k)]
            distanze[gruppo], vicini[gruppo] = np.sqrt(quadrati[scelti]), riga[scelti]
        return distanze, vicini
