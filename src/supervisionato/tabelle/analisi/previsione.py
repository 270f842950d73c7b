"""La previsione per un caso nuovo, con la sua incertezza e le sue cautele."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from numbers import Real

import numpy as np

from ..._numerica.tipi import Array
from ...italiano import elenco, numero, percento
from ...lineare import RegressioneLineare
from ..frasi import cita, da_a, decimali_utili, per_esteso, pulito, unita_di
from ..lettura.celle import Celle
from ..lettura.numeri import senza_dubbi
from ..lettura.parole import chiave, vuota
from ..lettura.riconoscimento import in_unita
from ..lettura.tabella import Colonna
from .codifica import Codifica
from .curve import Legge
from .problema import Problema
from .risultato import Risultato


@dataclass(repr=False)
class Previsione:
    """Un numero con il suo `intervallo` al 95%, o una classe con le `probabilita` di tutte."""

    valore: float | str
    frase: str
    avvisi: list[str]
    intervallo: tuple[float, float] | None = None
    probabilita: dict[str, float] = field(default_factory=dict)

    def __float__(self) -> float:
        return float(self.valore)

    def __repr__(self) -> str:
        return " ".join([self.frase, *self.avvisi])


def prevedi(analisi: Risultato, valori: Mapping[str, object]) -> Previsione:
    problema = analisi.problema
    valori = {problema.tabella.colonna(nome).nome: valore for nome, valore in valori.items()}
    avvisi = [f"Il modello non usa {cita(nome)}." for nome in valori if nome not in analisi.colonne]
    testi = [_testo(valori.get(nome)) for nome in analisi.colonne]
    if not any(testi):
        raise ValueError(f"indica il valore di {elenco(map(cita, analisi.colonne))}")
    caso = [
        _categoria(testo, c, avvisi) if c.categorie else _numero(testo, c.colonna, problema, avvisi)
        for testo, c in zip(testi, problema.codifiche, strict=True)
    ]
    X = np.hstack([c.applica(np.array([v])) for c, v in zip(problema.codifiche, caso, strict=True)])
    [previsti] = (analisi.vicini or analisi.regressione).prevedi(X)
    if not abs(previsti).max() < (200 if analisi.risposta in problema.logaritmi else 1e100):
        raise ValueError("per questo valore la formula del modello non dà un risultato")

    if not analisi.prova:
        avvisi.append("Con così pochi dati il modello non è stato messo alla prova.")
    elif not analisi.prova.batte(analisi.scelto):
        avvisi.append("Questo modello non batte il riferimento: la previsione vale poco.")
    inizio = f"Per {cita(analisi.risposta)} il modello prevede"
    if problema.classi:
        probabilita = dict(zip(problema.classi, previsti.tolist(), strict=True))
        prime = sorted(probabilita, key=lambda c: -probabilita[c])[:4]
        quote = ", ".join(f"{cita(c)} {_quota(probabilita[c])}" for c in prime)
        frase = f"{inizio} {cita(prime[0])}. Probabilità: {quote}."
        return Previsione(prime[0], frase, avvisi, probabilita=probabilita)

    margine, visti = _margine(analisi, X, previsti[0]), problema.risposta.valori[problema.indici]
    terna = previsti[0] + np.array([0, -1, 1]) * (margine or 0)
    if analisi.risposta in problema.logaritmi:
        terna = np.exp(np.minimum(terna, 200))
    if problema.regressione == "poisson":  # un conteggio vero è intero
        terna[1:] = max(0, math.floor(terna[1])), math.ceil(terna[2])
    valore, da, a = terna.tolist()
    cifre = min(decimali_utili((a - da) / 2 or visti.std(), 2), 60)
    unita = unita_di(problema.risposta.unita)
    frase = f"{inizio} {numero(valore, cifre)}{unita}."
    if margine:
        estremi = (numero(v, 0 if problema.regressione == "poisson" else cifre) for v in (da, a))
        quando = "Circa 95 volte su 100 il valore osservato cade"
        if np.any((np.nanmin(problema.X, axis=0) > X) | (np.nanmax(problema.X, axis=0) < X)):
            quando = "Se il modello valesse anche qui, 95 volte su 100 il valore cadrebbe"
        frase += f" {quando} fra {' e '.join(estremi)}{unita}."
    elif analisi.residui.any():
        avvisi.append("Le righe nuove sono troppo poche per dire di quanto può sbagliare.")
    a_gradini = problema.risposta.unita == "%" or np.all(visti % 0.25 == 0)  # come i voti
    if da < 0 <= visti.min() or (a_gradini and (da < visti.min() or a > visti.max())):
        avvisi.append(
            f"Nei dati {cita(analisi.risposta)} va {da_a(visti)}. Il modello non sa se la scala ha "
            "dei limiti, come lo zero o un voto massimo: scarta tu i valori impossibili."
        )
    return Previsione(valore, frase, avvisi, (da, a) if margine else None)


def _quota(p: float) -> str:
    """Una stima non è mai una certezza."""
    return "oltre il 99%" if p > 0.99 else "meno dell'1%" if p < 0.01 else percento(p)


def _testo(valore: object) -> str:
    if isinstance(valore, bool | np.bool_):
        return "VERO" if valore else "FALSO"
    if isinstance(valore, Real):
        return "" if math.isnan(valore) else senza_dubbi(float(valore))
    return "" if valore is None else pulito(str(valore))


def _numero(testo: str, colonna: Colonna, problema: Problema, avvisi: list[str]) -> float:
    """Si legge come se fosse un'altra cella della colonna."""
    nome, visti = cita(colonna.nome), colonna.valori[problema.indici]
    if vuota(testo, fra_i_numeri=True):
        avvisi.append(f"Manca {nome}: è stata usata la mediana, {per_esteso(np.nanmedian(visti))}.")
        return math.nan
    celle = Celle([testo, *colonna.celle.testi[:100]])
    valore = float(in_unita(celle, colonna.unita or celle.unita[0], colonna.decimale)[0])
    if math.isnan(valore):
        unita = f" in {colonna.unita}" if colonna.unita else ""
        raise ValueError(f"per {nome} serve un numero{unita}, e {cita(testo)} non lo è")
    if 0 in celle.ambigui:
        if not colonna.decimale or (
            colonna.decimale not in testo and not len(colonna.celle.ambigui)
        ):
            letture = " oppure ".join(map(per_esteso, (celle.virgola[0], celle.punto[0])))
            raise ValueError(f"{cita(testo)} può valere {letture}: scrivilo in uno di questi modi")
        avvisi.append(f"{cita(testo)} è stato letto come {per_esteso(valore)}.")
    if celle.unita[0] and not colonna.unita:
        avvisi.append(f"La tabella non dice l'unità di {nome}: controlla che sia {celle.unita[0]}.")
    if not np.nanmin(visti) <= valore <= np.nanmax(visti):
        avvisi.append(
            f"Nei dati {nome} va {da_a(visti)}: {per_esteso(valore)} è fuori da questo intervallo, "
            "e lì il modello può sbagliare molto."
        )
    if colonna.nome in problema.logaritmi and valore <= 0:
        raise ValueError(f"il modello usa il logaritmo di {nome}: serve un numero positivo")
    return math.log(valore) if colonna.nome in problema.logaritmi else valore


def _categoria(testo: str, codifica: Codifica, avvisi: list[str]) -> str:
    note = {chiave(categoria): categoria for categoria in codifica.colonna.categorie}
    categoria = note.get(chiave(testo), "" if vuota(testo) else testo)
    if categoria not in codifica.categorie:
        nome = cita(codifica.colonna.nome)
        causa = f"Il modello non conosce {cita(testo)} in {nome}" if categoria else f"Manca {nome}"
        frequente = f"la categoria più frequente, {cita(codifica.categorie[0] or '(vuota)')}"
        avvisi.append(
            f"{causa}: conta come {'le categorie rare' if codifica.con_le_altre else frequente}."
        )
    return categoria


def _margine(analisi: Risultato, X: Array, valore: float) -> float | None:
    """Per i minimi quadrati c'è una formula; altrimenti si guardano gli errori della prova."""
    regressione, prova = analisi.regressione, analisi.prova
    if analisi.modello == "lineare" and analisi.errori:
        if isinstance(regressione, Legge):
            return regressione.margine_di_previsione(X)
        assert isinstance(regressione.modello, RegressioneLineare)
        estremi = regressione.modello.intervalli_di_previsione(regressione.scala.applica(X))
        return float(np.ptp(estremi) / 2)
    if not prova or (posto := math.ceil(0.95 * (len(prova.Y) + 1))) > len(prova.Y):
        return None
    errori = np.sqrt(prova.perdite(analisi.scelto))
    if (
        analisi.problema.regressione == "poisson"
    ):  # un conteggio oscilla quanto la radice della media
        errori *= np.sqrt((valore + 0.5) / (prova.previsioni[analisi.scelto][:, 0] + 0.5))
    return float(np.sort(errori)[posto - 1])
