"""I pagamenti inventati su cui il libro mette alla prova un controllo contro le frodi."""

import numpy as np

from .._numerica.tipi import Array
from ..logistica import sigmoide
from .nomi import logit

QUOTA_DI_FRODI = 0.08
# Le caselle della matrice di confusione: una riga per la verità, una colonna per la risposta.
CASELLE = (("veri negativi", "falsi positivi"), ("falsi negativi", "veri positivi"))


def pagamenti(m: int) -> tuple[Array, Array]:
    """La probabilità di frode di `m` pagamenti simulati, e la verità (1 = frode).

    Le probabilità sono calibrate. Vengono, per il teorema di Bayes, da un indizio gaussiano che
    vale in media −1 nei pagamenti regolari e +1 nelle frodi.
    """
    y = (np.arange(m) < round(QUOTA_DI_FRODI * m)).astype(int)
    indizio = np.random.default_rng(0).normal(2 * y - 1)
    return sigmoide(logit(QUOTA_DI_FRODI) + 2 * indizio), y


def quote_di_allarmi(p: Array, y: Array, soglie: Array) -> tuple[Array, Array]:
    """Per ogni soglia, la quota dei regolari e quella delle frodi su cui scatta l'allarme.

    Sono le coordinate dei punti della curva ROC.
    """
    allarmi = p >= soglie[:, None]
    return allarmi[:, y == 0].mean(axis=1), allarmi[:, y == 1].mean(axis=1)
