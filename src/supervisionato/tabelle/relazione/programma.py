"""Un breve programma in scikit-learn che rifà la prova, anche come quaderno.

Ogni testo del lettore vi entra attraverso `repr`, e mai in un commento.
"""

import json
import re
from collections.abc import Iterator

import numpy as np

from ..._numerica.tipi import Array
from ..analisi.modelli import PENALITA_DI_POISSON, Regressione
from ..analisi.problema import Problema
from ..analisi.risultato import Risultato

PRECISA = "tol=1e-9, max_iter=1000"
REGRESSIONI = {  # senza la penalità, e con
    "lineare": ("LinearRegression()", "Ridge(alpha=1)"),
    "poisson": (
        f"PoissonRegressor(alpha=0, {PRECISA})",
        f"PoissonRegressor(alpha={PENALITA_DI_POISSON}, {PRECISA})",
    ),
    "logistica": (f"LogisticRegression(**libera, {PRECISA})", f"LogisticRegression({PRECISA})"),
}
LIBERA = """# Senza penalità: fino alla versione 1.9 scikit-learn chiede C, l'inverso di alpha.
libera = {"alpha": 0} if hasattr(LogisticRegression(), "alpha") else {"C": np.inf}"""
LIBRERIE = {
    "scipy.optimize": "curve_fit",
    "sklearn.base": "BaseEstimator",
    "sklearn.compose": "make_column_transformer",
    "sklearn.dummy": r"Dummy\w+",
    "sklearn.impute": "SimpleImputer",
    "sklearn.linear_model": r"\w+Regression|PoissonRegressor|Ridge",
    "sklearn.metrics": "accuracy_score|root_mean_squared_error",
    "sklearn.model_selection": "PredefinedSplit|cross_val_predict",
    "sklearn.neighbors": r"KNeighbors\w+",
    "sklearn.pipeline": "make_pipeline",
    "sklearn.preprocessing": "StandardScaler",
}


def sorgente(analisi: Risultato) -> str:
    return "\n\n".join(_celle(analisi)) + "\n"


def quaderno(analisi: Risultato) -> str:
    vuota: dict[str, object] = {"metadata": {}, "outputs": [], "execution_count": None}
    celle = [
        {"cell_type": "code", "id": f"cella-{n}", "source": codice, **vuota}
        for n, codice in enumerate(_celle(analisi))
    ]
    nucleo = {"name": "python3", "display_name": "Python 3", "language": "python"}
    formato = {"metadata": {"kernelspec": nucleo}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps({"cells": celle, **formato}, ensure_ascii=False, indent=1)


def _celle(analisi: Risultato) -> list[str]:
    """Delle librerie si importa solo ciò che il codice, dati a parte, nomina."""
    tabella, *codice = ("\n".join(parte(analisi)) for parte in (_tabella, _modello, _prova))
    righe = ["import numpy as np", "import pandas as pd"]
    for modulo, nomi in LIBRERIE.items():
        if usati := sorted(set(re.findall(rf"\b(?:{nomi})", " ".join(codice)))):
            righe.append(f"from {modulo} import {', '.join(usati)}")
    return ["\n".join(righe), tabella, *filter(None, codice)]


def _lista(valori: Array) -> str:
    righe = [""]
    for v in valori.tolist():
        if len(righe[-1]) > 60:
            righe.append("")
        righe[-1] += f"{v:.15g}, ".replace("nan", "np.nan") if isinstance(v, float) else f"{v!r}, "
    return "[" + "\n        ".join(map(str.rstrip, righe))[:-1] + "]"


def _tabella(analisi: Risultato) -> Iterator[str]:
    problema = analisi.problema
    yield "# La tabella, già ripulita.\ntabella = pd.DataFrame({"
    for c in problema.codifiche:
        valori = c.colonna.valori[problema.indici]
        if c.categorie:  # la più frequente per prima, perché fa da confronto
            nomi = np.array([c.categorie[0], *c.etichette], dtype=object)
            valori = nomi[(c.applica(valori) @ np.arange(1, len(nomi))).astype(int)]
            yield f"    {c.colonna.nome!r}: pd.Categorical({_lista(valori)}, {_lista(nomi)}),"
        else:
            yield f"    {c.colonna.nome!r}: {_lista(valori)},"
    valori = problema.risposta.valori[problema.indici]
    valori = np.array(problema.classi)[problema.y] if problema.classi else valori
    yield f"    {analisi.risposta!r}: {_lista(valori)},\n}})"
    for nome in problema.logaritmi:
        if nome in (analisi.risposta, *analisi.colonne):
            yield f"tabella[{nome!r}] = np.log(tabella[{nome!r}])"
    yield f"X, y = tabella.iloc[:, :-1], tabella[{analisi.risposta!r}]"
    if not problema.numeriche.all():
        yield 'numeriche = list(X.select_dtypes("number"))'
        yield 'X = pd.get_dummies(X, prefix_sep=" = ", drop_first=True, dtype=float)'


def _prepara(problema: Problema) -> str:
    passi = "StandardScaler()"
    if np.isnan(problema.X).any():
        passi = f'make_pipeline(SimpleImputer(strategy="median"), {passi})'
    if not problema.numeriche.all():
        passi = f'make_column_transformer(({passi}, numeriche), remainder="passthrough")'
    return passi


def _modello(analisi: Risultato) -> Iterator[str]:
    problema, legge = analisi.problema, analisi.legge
    if legge and (legge.nome != "retta" or legge.origine):
        yield f"""# Con fit e predict, una curva diventa un modello di scikit-learn.
class Curva(BaseEstimator):
    def legge(self, X, {", ".join("abc"[: len(legge.parametri)])}):
        x = X.iloc[:, 0]{f" - {legge.x0:.15g}" if legge.x0 else ""}
        return {legge.forma.formula}

    def fit(self, X, y):
        partenza = {[float(f"{valore:.3g}") for valore in legge.parametri]}
        self.parametri_, _ = curve_fit(self.legge, X, y, partenza, maxfev=20000)
        return self

    def predict(self, X):
        return self.legge(X, *self.parametri_)

regressione = Curva().fit(X, y)
print("parametri:", regressione.parametri_)"""
        return
    penalita = isinstance(analisi.regressione, Regressione) and analisi.regressione.penalita
    piene = "X.fillna(X.median())" if np.isnan(problema.X).any() else "X"
    dei_numeri = "" if problema.numeriche.all() else ".where(X.columns.isin(numeriche), 1)"
    nomi = "regressione.classes_" if len(problema.classi) > 2 else '["peso"]'
    if problema.regressione == "logistica" and not penalita:
        yield LIBERA
    yield f"""# Il modello. La pipeline impara anche la scala delle colonne.
prepara = {_prepara(problema)}
regressione = make_pipeline(prepara, {REGRESSIONI[problema.regressione][penalita]}).fit(X, y)
scale = {piene}.std(ddof=0){dei_numeri}  # per tornare alle unità delle colonne
pesi = pd.DataFrame(regressione[-1].coef_.T, X.columns, {nomi}).div(scale, axis=0)
print(pesi)"""


def _prova(analisi: Risultato) -> Iterator[str]:
    if not (prova := analisi.prova):
        return
    tipo, metro, punteggio = "Regressor", "root_mean_squared_error", "errore tipico"
    if analisi.problema.classi:
        tipo, metro, punteggio = "Classifier", "accuracy_score", "accuratezza"
    prepara = "StandardScaler()" if analisi.legge else "prepara"
    yield f"""# La prova. Ogni riga va prevista nello stesso turno che aveva nella relazione.
turni = np.array({_lista(prova.turni)})
modelli = {{
    "riferimento": Dummy{tipo}(),
    "regressione": regressione,
    # Nella relazione k è scelto a ogni turno: il punteggio può essere un po' diverso.
    "vicini": make_pipeline({prepara}, KNeighbors{tipo}({sorted(prova.k)[2]})),
}}"""
    if set(prova.forme) - {analisi.forma}:
        yield "# Così anche la regressione: in qualche turno la relazione ha scelto un'altra forma."
    yield "punteggi = {}\nfor nome, modello in modelli.items():"
    if analisi.legame.tipo == "serie":
        yield f"""    previste = y.astype({"object" if analisi.problema.classi else "float"})
    for turno in range(5):  # in una serie si impara solo dal passato
        viste, nuove = turni < turno, turni == turno
        previste[nuove] = modello.fit(X[viste], y[viste]).predict(X[nuove])
    punteggi[nome] = {metro}(y[turni >= 0], previste[turni >= 0])"""
    else:
        yield "    previste = cross_val_predict(modello, X, y, cv=PredefinedSplit(turni))"
        yield f"    punteggi[nome] = {metro}(y, previste)"
    yield f'print(pd.Series(punteggi, name="{punteggio}"))'
