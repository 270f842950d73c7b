"""Le colonne di zeri e uni, la fortuna, le undici vendite."""

from collections.abc import Sequence

import numpy as np

from .._numerica.tipi import Array


def one_hot(valori: Sequence[str], categorie: Sequence[str] | None = None) -> Array:
    """Una colonna di zeri e uni per ogni categoria, nell'ordine in cui le categorie compaiono.

    >>> citta = ["Milano", "Roma", "Napoli", "Roma"]
    >>> one_hot(citta)
    array([[1, 0, 0],
           [0, 1, 0],
           [0, 0, 1],
           [0, 1, 0]])

    Gli esempi nuovi devono avere le stesse colonne: in `categorie` vanno i valori di addestramento.

    >>> one_hot(["Napoli"], categorie=citta)
    array([[0, 0, 1]])
    """
    if isinstance(valori, str) or isinstance(categorie, str):
        raise TypeError('serve un elenco di valori: per uno solo scrivi, per esempio, ["Roma"]')
    colonne = list(dict.fromkeys(valori if categorie is None else categorie))
    if categorie is None and len(colonne) < 2:
        raise ValueError(
            "c'è una sola categoria: per codificare degli esempi nuovi indica anche i valori di "
            "addestramento, con one_hot(nuovi, categorie=addestramento)"
        )
    righe = np.array([[int(valore == c) for c in colonne] for valore in valori])
    for valore, riga in zip(valori, righe, strict=True):
        if not riga.any():
            raise ValueError(f"«{valore}» non è fra le categorie note")
    return righe


def almeno_un_fortunato(persone: int, lanci: int) -> float:
    """La probabilità che almeno una delle persone ottenga testa in tutti i suoi lanci.

    >>> 2**10, round(almeno_un_fortunato(1000, 10), 2)
    (1024, 0.62)
    >>> round(almeno_un_fortunato(1000, 20), 3)
    0.001
    """
    return 1 - (1 - 0.5**lanci) ** persone


def scarto_di_hoeffding(ipotesi: int, m: int, delta: float) -> float:
    """Lo scarto ε fra rischio empirico e rischio che nessuna ipotesi supera, salvo probabilità δ.

    >>> [round(scarto_di_hoeffding(1000, m, 0.05), 3) for m in (10, 1000, 100_000)]
    [0.728, 0.073, 0.007]
    """
    return float(np.sqrt((np.log(ipotesi) + np.log(2 / delta)) / (2 * m)))


def undici_vendite() -> tuple[Array, Array]:
    """Metri quadri e prezzi (migliaia di euro) di dieci case, più un'undicesima venduta dopo."""
    metri = np.append(np.linspace(40, 130, 10), 125)
    rumore = np.random.default_rng(4).normal(0, 15, metri.size)
    return metri, np.round(2.5 * metri + 10 + rumore)
