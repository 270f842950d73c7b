"""Il metodo del libro, passo per passo: il problema, il modello, la prova, i pesi."""

import numpy as np

from ..._numerica.avvisi import AvvisoDiStima
from ..._numerica.tipi import Array
from ..lettura.dubbio import Dubbio
from ..lettura.tabella import Tabella
from . import legami
from .curve import MOLTE_RIGHE, Legge
from .modelli import Regressione, Vicini, addestra
from .problema import Problema, Richiesta
from .proposta import proponi
from .prova import Avanza, metti_alla_prova
from .risultato import Peso, Risultato


def esamina(tabella: Tabella, richiesta: Richiesta, avanza: Avanza) -> Risultato:
    proposta, dubbi = proponi(tabella, richiesta.risposta), []
    risposte = [proposta.risposta, *(n for n in proposta.colonne if n in proposta.risposte)]
    if richiesta.risposta is None and len(proposta.colonne) > 1 and len(risposte) > 1:
        dubbi.append(Dubbio("risposta", "Che cosa vuoi prevedere?", {n: n for n in risposte}))
    if sui_gruppi := legami.dubbio_sui_gruppi(tabella, proposta, richiesta):
        richiesta = richiesta._replace(gruppi=sui_gruppi.in_vigore)
    problema = Problema(tabella, proposta, richiesta)
    dubbi += [d for d in tabella.dubbi if _conta(d, problema)] + (
        [sui_gruppi] if sui_gruppi else []
    )
    # Se la penalità serve anche in un turno solo, si usa ovunque: si mostra ciò che si è provato.
    try:
        return _concludi(problema, len(problema.classi) > 2, dubbi, avanza)
    except AvvisoDiStima:
        return _concludi(problema, True, dubbi, avanza)


def _conta(dubbio: Dubbio, problema: Problema) -> bool:
    """Se un dubbio della tabella può cambiare questo risultato."""
    if dubbio.tipo == "contatore":
        return not dubbio.aperto or problema.richiesta.colonne is None
    usate = {colonna.nome for colonna in [problema.risposta, *problema.colonne]}
    return not dubbio.colonne or not usate.isdisjoint(dubbio.colonne)


def _concludi(problema: Problema, penalita: bool, dubbi: list[Dubbio], avanza: Avanza) -> Risultato:
    tutte = np.arange(len(problema))
    regressione = addestra(problema, tutte, penalita)
    residui = (problema.Y - regressione.prevedi(problema.X))[:, -1]
    residui[abs(residui) < 1e-9 * abs(problema.Y).max()] = 0
    serie = problema.richiesta.serie
    if sulla_serie := legami.dubbio_sulla_serie(problema, residui):
        serie, dubbi = sulla_serie.in_vigore, [*dubbi, sulla_serie]
    legame = legami.legame(problema, serie)
    prova = metti_alla_prova(problema, legame, penalita, avanza)

    errori = "quasi" if problema.regressione == "poisson" else "classici"
    if legame.tipo or penalita or not residui.any() or len(problema) <= problema.X.shape[1] + 1:
        errori = ""
    elif len(problema) >= MOLTE_RIGHE and not problema.classi:
        errori = "sandwich"
    vicini = Vicini(problema, tutte, legame.unita) if problema.modello == "vicini" else None
    pesi = _pesi(problema, regressione, errori)
    return Risultato(problema, legame, regressione, vicini, *pesi, errori, residui, prova, dubbi)


def _pesi(
    problema: Problema, regressione: Regressione | Legge, errori: str
) -> tuple[list[Peso], Array]:
    """I pesi e le intercette, riportati alle unità delle colonne e senza gli errori di calcolo."""
    if isinstance(regressione, Legge):
        return [], np.array([])
    scala = regressione.scala
    trascurabile = 1e-9 * (abs(problema.y).max() if problema.regressione == "lineare" else 1)
    w = np.atleast_2d(np.where(abs(regressione.w) < trascurabile, 0, regressione.w)) / scala.scale
    b, margini = regressione.b - w @ scala.medie, np.zeros(len(scala.scale))
    if errori:
        margini = np.ptp(regressione.modello.intervalli(tipo=errori)[1:], axis=1) / 2 / scala.scale
    pesi = [Peso(*c, w[:, j], margini[j] or None) for j, c in enumerate(problema.caratteristiche)]
    return pesi, np.where(abs(b) < trascurabile, 0, b)
