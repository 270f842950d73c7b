import numpy as np

from ..._grafica.colori import INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, due_classi, pannello
from ...esempi import logit
from ...logistica import sigmoide


@con_stile
def andata_e_ritorno() -> Figura:
    """Il logit porta dalla probabilità al punteggio, la sigmoide riporta indietro."""
    z = np.linspace(-5, 5, 100)
    p = np.array([0.2, 0.8])
    esempi = np.column_stack([p, logit(p)])
    tacche = [0, 0.2, 0.5, 0.8, 1]
    andata = pannello("Il logit", "probabilità", "punteggio", xticks=tacche)
    andata.plot(sigmoide(z), z, color=INCHIOSTRO)
    due_classi(andata, esempi, np.arange(2), markersize=9)
    ritorno = pannello("La sigmoide", "punteggio", "probabilità", yticks=tacche)
    ritorno.plot(z, sigmoide(z), color=INCHIOSTRO)
    due_classi(ritorno, esempi[:, ::-1], np.arange(2), markersize=9)
    return Figura(
        (andata, "Il logit vale zero a probabilità 0,5; scende senza fine verso 0 e sale verso 1."),
        (ritorno, "La sigmoide è la stessa curva con gli assi scambiati, e resta fra 0 e 1."),
    )
