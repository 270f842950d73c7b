"""I modelli, gli esempi svolti e le figure del libro «Apprendimento supervisionato»."""

from typing import TYPE_CHECKING

from ._catalogo import Catalogo
from ._numerica.avvisi import AvvisoDiStima
from .lineare import RegressioneLineare
from .logistica import RegressioneLogistica
from .percettrone import Percettrone
from .poisson import RegressionePoisson
from .uno_contro_tutti import UnoControTutti
from .vicini import ClassificatoreVicini, RegressoreVicini

if TYPE_CHECKING:
    from ._grafica.disegno import disegna
    from .tabelle import Analisi, NumeroAmbiguo, Tabella, analizza, leggi

__all__ = [
    "Analisi",
    "AvvisoDiStima",
    "ClassificatoreVicini",
    "NumeroAmbiguo",
    "Percettrone",
    "RegressioneLineare",
    "RegressioneLogistica",
    "RegressionePoisson",
    "RegressoreVicini",
    "Tabella",
    "UnoControTutti",
    "analizza",
    "disegna",
    "leggi",
]

# Chi usa solo i modelli non aspetta che si carichi il resto.
_catalogo = Catalogo(
    __name__,
    disegna="._grafica.disegno",
    **dict.fromkeys(["Analisi", "NumeroAmbiguo", "Tabella", "analizza", "leggi"], ".tabelle"),
)
__getattr__, __dir__ = _catalogo.prendi, _catalogo.elenca
