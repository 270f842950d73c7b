"""Le case del capitolo sulla regressione lineare."""

import numpy as np
from numpy.typing import ArrayLike

from .._numerica import controlli
from .._numerica.tipi import Array
from .dati import undici_vendite


def tre_case() -> tuple[Array, Array]:
    """Metri quadri e prezzi (migliaia di euro) delle tre vendite.

    La regola dell'agente sbaglia due volte, e gli errori si compensano; i loro quadrati no:

    >>> metri, prezzi = tre_case()
    >>> errori = regola_dell_agente(metri) - prezzi
    >>> errori, float(errori.sum())
    (array([  0.,  10., -10.]), 0.0)
    >>> round(np.mean(errori**2)), round(np.sqrt(np.mean(errori**2)))
    (67, 8)

    Un'altra retta passa per tutti e tre i punti:

    >>> 2.5 * metri + 10 - prezzi
    array([0., 0., 0.])

    Con la superficie standardizzata:

    >>> round(metri.var()), round(float(metri.std()), 2), standardizza(metri).round(2)
    (267, 16.33, array([ 0.  , -1.22,  1.22]))
    """
    return np.array([80.0, 60.0, 100.0]), np.array([210.0, 160.0, 260.0])


def regola_dell_agente(metri: ArrayLike) -> Array:
    """Il prezzo in migliaia di euro: 2 000 € al metro quadro più 50 000 € fissi.

    >>> regola_dell_agente([80, 60, 100])
    array([210, 170, 250])
    """
    prezzi: Array = 2 * np.asarray(metri) + 50
    return prezzi


def cinque_case() -> tuple[Array, Array]:
    """Stanze e prezzi (migliaia di euro) di cinque vendite che nessuna retta azzecca tutte.

    La covarianza, le due varianze e la correlazione:

    >>> stanze, prezzi = cinque_case()
    >>> np.cov(stanze, prezzi, bias=True).round(6).tolist()
    [[2.0, 80.0], [80.0, 4000.0]]
    >>> round(float(np.corrcoef(stanze, prezzi)[0, 1]), 2)
    0.89

    La retta dei minimi quadrati, i suoi errori e il suo costo:

    >>> np.polyfit(stanze, prezzi, 1).round(6)
    array([40., 60.])
    >>> errori = 40 * stanze + 60 - prezzi
    >>> errori, float(np.mean(errori**2))
    (array([-20.,  40.,   0., -40.,  20.]), 800.0)
    """
    return np.arange(1.0, 6.0), np.array([120.0, 100.0, 180.0, 260.0, 240.0])


def costo_dell_intercetta(b: ArrayLike) -> Array:
    """L'errore quadratico medio sulle `tre_case` di ogni intercetta, con la pendenza ferma a 2,5.

    >>> costo_dell_intercetta([49, 50, 51]) - 1600
    array([-79.,   0.,  81.])
    """
    metri, prezzi = tre_case()
    costi: Array = np.mean(np.add.outer(b, 2.5 * metri - prezzi) ** 2, axis=-1)
    return costi


def passi_sull_intercetta(eta: float, passi: int) -> Array:
    """Le intercette toccate dalla discesa su quel costo, a partire da 50.

    >>> passi_sull_intercetta(0.25, 3)
    array([50., 30., 20., 15.])
    """
    metri, prezzi = tre_case()
    b = [50.0]
    for _ in range(passi):
        errore_medio = np.mean(2.5 * metri + b[-1] - prezzi)
        b.append(b[-1] - eta * 2 * errore_medio)
    return np.array(b)


def standardizza(X: ArrayLike, come: ArrayLike | None = None) -> Array:
    """Toglie a ogni colonna la sua media e la divide per la sua deviazione standard.

    Una colonna costante diventa di zeri. Per gli esempi nuovi, media e deviazione standard devono
    essere quelle dei dati di addestramento, da indicare in `come`:

    >>> standardizza([90], come=[80, 60, 100]).round(2)
    array([0.61])
    """
    righe, note = controlli.tabella(X), controlli.tabella(X if come is None else come)
    if len(note) < 2:
        raise ValueError(
            "con una riga sola non c'è una deviazione standard: per un esempio nuovo scrivi "
            "standardizza(nuovo, come=addestramento)"
        )
    if righe.shape[1] != note.shape[1]:
        raise ValueError(f"le colonne di X sono {righe.shape[1]}, quelle di come {note.shape[1]}")
    costante = np.ptp(note, axis=0) <= 1e-15 * abs(note[0])
    scarti = righe - np.where(costante, note[0], note.mean(axis=0))
    standard: Array = scarti / np.where(costante, 1, note.std(axis=0))
    return standard.reshape(np.shape(X))


def colonna_doppia() -> tuple[Array, Array]:
    """La superficie scritta due volte, in m² e in cm², e i prezzi in euro secondo l'agente.

    Pesi diversi danno alla casa di 80 m² lo stesso valore:

    >>> X, prezzi = colonna_doppia()
    >>> X[0].tolist()
    [80.0, 800000.0]
    >>> [round(X[0] @ pesi) for pesi in ([2000, 0], [1000, 0.10], [-1000, 0.30])]
    [160000, 160000, 160000]
    """
    metri, _ = tre_case()
    return np.column_stack([metri, 10_000 * metri]), 1000 * regola_dell_agente(metri)


def prezzo_sbagliato() -> tuple[Array, Array]:
    """Le prime dieci di `undici_vendite`, con un 9 al posto della prima cifra del nono prezzo."""
    metri, prezzi = (colonna[:10] for colonna in undici_vendite())
    prezzi[8] = 900 + prezzi[8] % 100
    return metri, prezzi
