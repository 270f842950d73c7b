"""I nomi dell'elenco divisi per lettera finale."""

import numpy as np

from ... import nomi
from ..._grafica.colori import ARANCIO, BLU
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, scrivi


@con_stile
def lettere_finali() -> Figura:
    """Quanti nomi maschili e femminili finiscono in a, in e, in o o in altro modo."""
    elenco, y = nomi.carica()
    finali = np.array([nomi.normalizza(nome)[-1] for nome in elenco])
    gruppi = {lettera: finali == lettera for lettera in "aeo"}
    gruppi["altro"] = ~np.isin(finali, list(gruppi))
    conti = np.array([np.bincount(y[gruppo], minlength=2) for gruppo in gruppi.values()])

    ax = pannello(x="ultima lettera", y="quanti nomi", misure=(3.6, 2.8), ylim=(0, 1000))
    for classe, (colore, spostamento) in enumerate(((BLU, -0.2), (ARANCIO, 0.2))):
        posti = np.arange(len(gruppi)) + spostamento
        ax.bar(posti, conti[:, classe], 0.38, fc=colore if classe else "none", ec=colore, lw=1.5)
        for x, quanti in zip(posti, conti[:, classe].tolist(), strict=True):
            scrivi(ax, x, quanti + 50, str(quanti), colore, size=10)
    ax.set_xticks(range(len(gruppi)), list(gruppi))
    scrivi(ax, 0.06, 430, "femminili", BLU, ha="left")
    scrivi(ax, 1.94, 740, "maschili", ARANCIO, ha="right")
    voci = (
        f"{nome}: {f} femminili e {m} maschili" for nome, (f, m) in zip(gruppi, conti, strict=True)
    )
    return Figura((ax, f"I nomi secondo l’ultima lettera. {'; '.join(voci)}."))
