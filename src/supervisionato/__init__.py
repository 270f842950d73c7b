"""I modelli, gli esempi svolti e le figure del libro «Apprendimento supervisionato»."""

from .controlli import AvvisoDiStima
from .lineare import RegressioneLineare
from .logistica import RegressioneLogistica, UnoControTutti
from .percettrone import Percettrone
from .poisson import RegressionePoisson
from .vicini import ClassificatoreVicini, RegressoreVicini

__all__ = [
    "AvvisoDiStima",
    "ClassificatoreVicini",
    "Percettrone",
    "RegressioneLineare",
    "RegressioneLogistica",
    "RegressionePoisson",
    "RegressoreVicini",
    "UnoControTutti",
]
