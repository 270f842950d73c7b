from statistics import NormalDist

import numpy as np

from ..._grafica.colori import GRIGIO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti
from ...esempi import incertezza as affitti
from ...lineare import RegressioneLineare


@con_stile
def residui_degli_affitti() -> Figura:
    """I residui del campione contro le previsioni, e contro i quantili della normale."""
    metri, euro = affitti.campione()
    previsti = RegressioneLineare().fit(metri, euro).predict(metri)
    residui = euro - previsti
    misure = {"ylim": (-330, 330), "yticks": [-200, 0, 200]}

    nuvola = pannello("Residui e previsioni", "affitto previsto (€)", "residuo (€)")
    nuvola.set(**misure, xticks=[500, 800, 1100])
    nuvola.axhline(0, color=GRIGIO, linewidth=1)
    punti(nuvola, previsti, residui, markersize=5)

    quantili = [NormalDist().inv_cdf((i + 0.5) / len(residui)) for i in range(len(residui))]
    fila = pannello("Grafico dei quantili", "quantile della normale", "residuo (€)")
    fila.set(**misure)
    fila.plot([-2.3, 2.3], residui.std() * np.array([-2.3, 2.3]), color=GRIGIO, linewidth=1)
    punti(fila, quantili, np.sort(residui), markersize=5)
    return Figura(
        (nuvola, "I residui si spargono attorno allo zero, senza una curva né un ventaglio."),
        (fila, "I residui in ordine crescente, contro i quantili della normale, stanno in fila."),
    )
