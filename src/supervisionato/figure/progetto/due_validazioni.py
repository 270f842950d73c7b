import numpy as np

from ..._grafica.figura import Figura
from ..._grafica.stile import CLASSI, con_stile, pannello, punti, scrivi
from ..._numerica.tipi import Array
from ...italiano import numero


@con_stile
def due_validazioni(a_sorte: Array, per_regioni: Array) -> Figura:
    """L'AUC di ogni turno, con una riga per la regressione logistica e una per il k-NN."""
    ax = pannello(y="AUC", misure=(3.6, 2.9), xlim=(-0.65, 1.5), ylim=(0.7, 0.86))
    ax.set_yticks([0.7, 0.75, 0.8, 0.85])
    ax.set_xticks([0, 1], ["comuni a sorte", "regioni intere"])
    voci = []
    for modello, (nome, lato) in enumerate((("logistica", -0.16), ("k-NN", 0.16))):
        colore, forma = CLASSI[modello]
        prove = (a_sorte[modello], per_regioni[modello])
        for posto, turni in zip(np.arange(2) + lato, prove, strict=True):
            punti(ax, np.full(len(turni), posto), turni, color=colore, marker=forma, alpha=0.75)
            ax.hlines(turni.mean(), posto - 0.12, posto + 0.12, colore)
        sotto = a_sorte.min() - 0.012
        scrivi(ax, lato / 4, sotto, nome, colore, ha="left" if modello else "right")
        medie = [numero(turni.mean(), 2) for turni in prove]
        voci.append(f"{nome}: {medie[0]} con i comuni a sorte, {medie[1]} con le regioni intere")
    return Figura((ax, f"L’AUC media nei turni di validazione. {'; '.join(voci)}."))
