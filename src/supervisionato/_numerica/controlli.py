"""I controlli sui dati, tenuti fuori dai modelli. Righe e colonne si contano da zero."""

import math
from numbers import Integral, Number, Real
from typing import Any, NoReturn

import numpy as np
from numpy.typing import ArrayLike

from .tipi import Array

MASSIMO = 1e100  # oltre, i quadrati e le loro somme rischiano di traboccare


def _rifiuta(nome: str, posto: tuple[int, ...], causa: str) -> NoReturn:
    dove = "".join(f", {asse} {i}" for asse, i in zip(("riga", "colonna"), posto, strict=False))
    raise ValueError(f"{nome}{dove}: {causa}")


def _array(dati: ArrayLike, nome: str) -> Array:
    if hasattr(dati, "toarray"):
        raise ValueError(f"{nome} è una matrice sparsa (sparse): convertila con {nome}.toarray()")
    if np.ma.is_masked(dati):
        raise ValueError(f"{nome} ha dei valori mascherati: togli quelle righe")
    try:
        return np.asarray(dati)
    except ValueError:
        raise ValueError(f"le righe di {nome} non hanno tutte la stessa lunghezza") from None


def _senza_categorie(dati: ArrayLike, nome: str) -> None:
    """Una colonna categorica di pandas non contiene quantità, nemmeno se è scritta in cifre."""
    tipi: Any = getattr(dati, "dtypes", getattr(dati, "dtype", None))
    for colonna, tipo in tipi.items() if hasattr(tipi, "items") else [(None, tipi)]:
        if getattr(tipo, "name", "") == "category":
            dove = nome if colonna is None else f"{nome}, colonna «{colonna}»,"
            raise ValueError(
                f"{dove} è di tipo categorico, e non numerico: usa la codifica one-hot oppure, "
                "se i valori sono quantità, convertili in numeri"
            )


def _un_numero(valore: Any, nome: str, posto: tuple[int, ...]) -> None:
    if isinstance(valore, str | bytes):
        causa = (
            f"«{valore!s}» non è un numero, ma un testo. Se è una quantità convertila tu, badando "
            "a punti e virgole (1.500 può valere 1,5 o 1500); se è una categoria usa la codifica "
            "one-hot"
        )
        _rifiuta(nome, posto, causa)
    estraneo = isinstance(valore, complex | np.complexfloating | np.timedelta64)
    if estraneo or not isinstance(valore, Number | np.bool_):
        _rifiuta(nome, posto, f"«{valore}» non è un numero")


def _numeri(originali: ArrayLike, dati: Array, nome: str) -> Array:
    """I `dati`, che sono gli `originali` già messi in forma, come numeri finiti."""
    _senza_categorie(originali, nome)
    if dati.dtype.kind in "US":  # accanto a un testo, numpy trasforma in testo anche i numeri
        dati = np.asarray(originali, dtype=object).reshape(dati.shape)
    if dati.dtype.kind not in "biuf":
        for posto, valore in np.ndenumerate(dati):
            _un_numero(valore, nome, posto)
    dati = dati.astype(float, copy=False)
    if not -MASSIMO < dati.min() <= dati.max() < MASSIMO:
        posto = tuple(np.argwhere(~(abs(dati) < MASSIMO))[0])
        if np.isnan(dati[posto]):
            _rifiuta(nome, posto, "manca il valore (NaN)")
        _rifiuta(nome, posto, f"{dati[posto]} è infinito, o troppo grande per farci i conti")
    return dati


def tabella(X: ArrayLike) -> Array:
    """X come matrice di numeri finiti. Un semplice elenco vale come una sola colonna."""
    dati = _array(X, "X")
    if dati.ndim not in (1, 2):
        raise ValueError(
            "X dev'essere una tabella, come [[80, 3], [60, 2]], o un elenco, come [90]"
        )
    if dati.size == 0:
        raise ValueError(f"X è vuota: non ha {'colonne' if len(dati) else 'righe'}")
    return _numeri(X, dati.reshape(len(dati), -1), "X")


def copia(X: ArrayLike) -> Array:
    """La `tabella` in una copia che il modello può tenersi, disposta in memoria per colonne."""
    return np.array(tabella(X), order="F")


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
    return _numeri(y, _colonna(y, m, nome), nome)


def compresi(y: Array, minimo: float, massimo: float) -> None:
    if (fuori := np.flatnonzero((y < minimo) | (y > massimo))).size:
        causa = f"questa perdita vuole valori fra {minimo:g} e {massimo:g}, non {y[fuori[0]]:g}"
        _rifiuta("y", (int(fuori[0]),), causa)


def conteggi(y: ArrayLike, m: int) -> Array:
    """y come vettore di m numeri non negativi."""
    y = risposte(y, m)
    if y.min() < 0:
        _rifiuta("y", (int(y.argmin()),), f"un conteggio non può essere negativo ({y.min():g})")
    return y


def _uno_per_riga(valori: ArrayLike, m: int, nome: str) -> Array:
    """Un numero solo vale per tutte le righe."""
    unico = _array(valori, nome).ndim == 0
    return risposte(np.full(m, valori) if unico else valori, m, nome)


def offset(valori: ArrayLike | None, durata: ArrayLike | None, m: int) -> Array:
    """L'offset di ognuna delle m righe: quello indicato, o il logaritmo della durata."""
    if durata is not None:
        if valori is not None:
            raise ValueError("indica la durata oppure il suo logaritmo, l'offset: non entrambi")
        durata = _uno_per_riga(durata, m, "durata")
        if durata.min() <= 0:
            _rifiuta(
                "durata", (int(durata.argmin()),), f"dev'essere positiva, non {durata.min():g}"
            )
        logaritmi: Array = np.log(durata)
        if np.ptp(logaritmi) > 30:
            raise ValueError("la durata più lunga è oltre diecimila miliardi di volte la più breve")
        return logaritmi
    if valori is None:
        return np.zeros(m)
    valori = _uno_per_riga(valori, m, "offset")
    if np.ptp(valori) > 30:
        raise ValueError(
            "l'offset varia di più di 30: dev'essere il logaritmo della durata. Per indicare la "
            "durata stessa scrivi durata= al posto di offset="
        )
    return valori


def classi(y: ArrayLike, m: int, almeno: int = 2, al_piu: float = math.inf) -> tuple[Array, Array]:
    """Le classi in ordine crescente e, per ogni esempio, il posto della sua."""
    valori = _colonna(y, m, "y")
    if valori.dtype.kind in "OU":
        # Si guardano gli oggetti originali: in mezzo alle parole, numpy scriverebbe NaN come «nan».
        oggetti = np.asarray(y, dtype=object).ravel()
        grafie: dict[str, str] = {}
        for riga, testo in enumerate(map(str, oggetti)):
            if testo.strip() in ("", "None", "nan", "<NA>"):
                _rifiuta("y", (riga,), "manca la classe")
            if (prima := grafie.setdefault(testo.strip(), testo)) != testo:
                _rifiuta("y", (riga,), f"{testo!r} e {prima!r} differiscono solo per gli spazi")
        if all(isinstance(oggetto, Real) for oggetto in oggetti):
            valori = np.array(oggetti.tolist())
    if valori.dtype.kind == "f" and (frazioni := _numeri(valori, valori, "y") % 1).any():
        riga = int(np.flatnonzero(frazioni)[0])
        _rifiuta("y", (riga,), f"{valori[riga]} non è una classe; serve forse una regressione")
    try:
        nomi = np.unique(valori)
    except TypeError:
        raise ValueError("y mescola numeri e parole: le classi devono essere di un tipo") from None
    if len(nomi) < almeno:
        raise ValueError(f"y contiene una sola classe ({nomi[0]}): ne servono almeno due")
    if len(nomi) > al_piu:
        raise ValueError(
            f"y contiene {len(nomi)} classi: questo modello ne accetta al più {al_piu}"
        )
    return nomi, np.searchsorted(nomi, valori)


def etichette(y: ArrayLike, m: int, note: Array) -> Array:
    """y come vettore di m classi, confrontabili con quelle `note` al modello."""
    nomi, posti = classi(y, m, almeno=1)
    if isinstance(nomi[0], str) != isinstance(note[0], str):
        raise ValueError(
            f"le classi di y sono come {nomi.tolist()[0]!r}, ma in addestramento erano come "
            f"{note.tolist()[0]!r}: numeri e parole non si possono confrontare"
        )
    vere: Array = nomi[posti]
    return vere


def domande(modello: object, X: ArrayLike) -> Array:
    """X come tabella su cui il modello, già addestrato, può fare previsioni."""
    addestrato(modello)
    nomi, attesi = intestazione(X), list(getattr(modello, "feature_names_in_", []))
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


def positivo(
    nome: str, valore: Any, *, anche_zero: bool = False, anche_infinito: bool = False
) -> None:
    numero = float(valore) if isinstance(valore, Real) else math.nan
    estremo_ammesso = (anche_zero and numero == 0) or (anche_infinito and numero == math.inf)
    if not (0 < numero < math.inf or estremo_ammesso):
        oppure = " o zero" if anche_zero else ""
        raise ValueError(f"{nome} dev'essere un numero positivo{oppure}, non {valore!r}")


def probabilita(nome: str, valore: Any) -> None:
    if not (isinstance(valore, Real) and 0 < float(valore) < 1):
        raise ValueError(f"{nome} dev'essere un numero fra 0 e 1, come 0.95, non {valore!r}")


def intero(nome: str, valore: Any, massimo: int, perche: str = "") -> None:
    if not (isinstance(valore, Integral) and 1 <= int(valore) <= massimo):
        raise ValueError(f"{nome} dev'essere un intero fra 1 e {massimo}{perche}, non {valore!r}")


def scelta(nome: str, valore: Any, *ammessi: str) -> None:
    if valore not in ammessi:
        raise ValueError(f"{nome} può valere {', '.join(map(repr, ammessi))}; non {valore!r}")
