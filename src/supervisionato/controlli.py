"""I controlli sui dati, tenuti fuori dai modelli. Righe e colonne si contano da zero."""

import inspect
import math
import warnings
from numbers import Integral, Real
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from .tipi import Array

MASSIMO = 1e100  # oltre, i quadrati e le loro somme rischiano di traboccare


class AvvisoDiStima(UserWarning):
    """Il calcolo è finito, ma i pesi non sono unici, non sono finiti o non sono stati raggiunti."""


def avvisa(messaggio: str) -> None:
    """Avvisa indicando la riga di chi ha chiamato il pacchetto."""
    moduli = [chiamata.frame.f_globals.get("__package__") for chiamata in inspect.stack(0)]
    warnings.warn(
        messaggio, AvvisoDiStima, stacklevel=len(moduli) - moduli[::-1].index(__package__) + 1
    )


def _rifiuta(nome: str, posto: tuple[int, ...], causa: str) -> NoReturn:
    dove = "".join(f", {asse} {i}" for asse, i in zip(("riga", "colonna"), posto, strict=False))
    raise ValueError(f"{nome}{dove}: {causa}")


def _array(dati: ArrayLike, nome: str) -> Array:
    if np.ma.is_masked(dati):
        raise ValueError(f"{nome} ha dei valori mascherati: togli quelle righe")
    try:
        return np.asarray(dati)
    except ValueError:
        raise ValueError(f"le righe di {nome} non hanno tutte la stessa lunghezza") from None


def _numeri(dati: Array, nome: str) -> Array:
    if dati.dtype.kind not in "biuf":
        for posto, valore in np.ndenumerate(dati):
            try:
                float(str(valore) if dati.dtype.kind in "cMm" else valore)
            except (TypeError, ValueError):
                _rifiuta(nome, posto, f"«{valore}» non è un numero")
    dati = dati.astype(float, copy=False)
    if not -MASSIMO < dati.min() <= dati.max() < MASSIMO:
        posto = tuple(np.argwhere(~(abs(dati) < MASSIMO))[0])
        if np.isnan(dati[posto]):
            _rifiuta(nome, posto, "manca il valore (NaN)")
        _rifiuta(nome, posto, f"{dati[posto]} è infinito, o troppo grande per farci i conti")
    return dati


def tabella(X: ArrayLike) -> Array:
    """X come matrice di numeri finiti. Un semplice elenco vale come una sola colonna."""
    X = _array(X, "X")
    if X.ndim not in (1, 2):
        raise ValueError(
            "X dev'essere una tabella, come [[80, 3], [60, 2]], o un elenco, come [90]"
        )
    if X.size == 0:
        raise ValueError(f"X è vuota: non ha {'colonne' if len(X) else 'righe'}")
    return _numeri(X.reshape(len(X), -1), "X")


def intestazione(X: ArrayLike) -> list[str] | None:
    """I nomi delle colonne, se X è una tabella che ne ha."""
    return [str(nome) for nome in X.columns] if hasattr(X, "columns") else None


def _colonna(y: ArrayLike, m: int, nome: str) -> Array:
    y = _array(y, nome)
    if y.ndim == 0 or y.shape[1:] not in ((), (1,)):
        raise ValueError(f"{nome} deve avere un valore per esempio; ha forma {y.shape}")
    if len(y) != m:
        raise ValueError(f"X ha {m} righe, ma {nome} ne ha {len(y)}")
    return y.ravel()


def risposte(y: ArrayLike, m: int, nome: str = "y") -> Array:
    """y come vettore di m numeri finiti."""
    return _numeri(_colonna(y, m, nome), nome)


def compresi(y: Array, minimo: float, massimo: float) -> None:
    if (fuori := np.flatnonzero((y < minimo) | (y > massimo))).size:
        causa = f"questa perdita vuole valori fra {minimo:g} e {massimo:g}, non {y[fuori[0]]:g}"
        _rifiuta("y", (fuori[0],), causa)


def conteggi(y: ArrayLike, m: int) -> Array:
    """y come vettore di m numeri non negativi."""
    y = risposte(y, m)
    if y.min() < 0:
        _rifiuta("y", (int(y.argmin()),), f"un conteggio non può essere negativo ({y.min():g})")
    return y


def offset(valori: ArrayLike | None, m: int) -> Array:
    """Un offset per ognuna delle m righe; un numero solo vale per tutte."""
    if valori is None:
        return np.zeros(m)
    valori = _array(valori, "offset")
    valori = risposte(np.full(m, valori) if valori.ndim == 0 else valori, m, "offset")
    if np.ptp(valori) > 30:  # durate in rapporto di diecimila miliardi a uno
        raise ValueError("l'offset varia di più di 30: dev'essere il logaritmo della durata")
    return valori


def classi(y: ArrayLike, m: int, almeno: int = 2, al_piu: float = math.inf) -> tuple[Array, Array]:
    """Le classi in ordine crescente e, per ogni esempio, il posto della sua."""
    etichette = _colonna(y, m, "y")
    if etichette.dtype.kind in "OU":
        # Si guardano gli oggetti originali: in mezzo alle parole, numpy scriverebbe NaN come «nan».
        oggetti = np.asarray(y, dtype=object).ravel()
        grafie: dict[str, str] = {}
        for riga, testo in enumerate(map(str, oggetti)):
            if testo.strip() in ("", "None", "nan", "<NA>"):
                _rifiuta("y", (riga,), "manca la classe")
            if (prima := grafie.setdefault(testo.strip(), testo)) != testo:
                _rifiuta("y", (riga,), f"{testo!r} e {prima!r} differiscono solo per gli spazi")
        if all(isinstance(oggetto, Real) for oggetto in oggetti):
            etichette = np.array(oggetti.tolist())
    if etichette.dtype.kind == "f" and (frazioni := _numeri(etichette, "y") % 1).any():
        riga = int(np.flatnonzero(frazioni)[0])
        _rifiuta("y", (riga,), f"{etichette[riga]} non è una classe; serve forse una regressione")
    try:
        nomi = np.unique(etichette)
    except TypeError:
        raise ValueError("y mescola numeri e parole: le classi devono essere di un tipo") from None
    if len(nomi) < almeno:
        raise ValueError(f"y contiene una sola classe ({nomi[0]}): ne servono almeno due")
    if len(nomi) > al_piu:
        raise ValueError(
            f"y contiene {len(nomi)} classi: questo modello ne accetta al più {al_piu}"
        )
    return nomi, np.searchsorted(nomi, etichette)


def domande(modello: object, X: ArrayLike) -> Array:
    """X come tabella su cui il modello, già addestrato, può fare previsioni."""
    addestrato(modello)
    nomi, attesi = intestazione(X), vars(modello)["_intestazione"]
    if nomi and attesi and nomi != attesi:
        raise ValueError(f"le colonne di X sono {nomi}, ma in addestramento erano {attesi}")
    X, n = tabella(X), vars(modello)["n_features_in_"]
    if X.shape[1] != n:
        aiuto = "; un solo esempio va fra doppie parentesi, [[…]]" if X.shape == (n, 1) else ""
        raise ValueError(f"le colonne di X sono {X.shape[1]}, ma in addestramento erano {n}{aiuto}")
    return X


def addestrato(modello: object) -> None:
    if not hasattr(modello, "n_features_in_"):
        raise ValueError("il modello non è ancora addestrato: chiama prima fit(X, y)")


def positivo(nome: str, valore: Any, *, anche_infinito: bool = False) -> None:
    numero = float(valore) if isinstance(valore, Real) else math.nan
    if not (numero > 0 and (anche_infinito or math.isfinite(numero))):
        raise ValueError(f"{nome} dev'essere un numero positivo, non {valore!r}")


def intero(nome: str, valore: Any, massimo: int, perche: str = "") -> None:
    if not (isinstance(valore, Integral) and 1 <= int(valore) <= massimo):
        raise ValueError(f"{nome} dev'essere un intero fra 1 e {massimo}{perche}, non {valore!r}")


def scelta(nome: str, valore: Any, *ammessi: str) -> None:
    if valore not in ammessi:
        raise ValueError(f"{nome} può valere {', '.join(map(repr, ammessi))}; non {valore!r}")
