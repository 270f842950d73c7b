"""Le figure del libro: ogni funzione ne disegna una e la restituisce come `Figura`."""

from .._catalogo import Catalogo

_catalogo = Catalogo(__name__, Figura=".._grafica.figura")
_catalogo.aggiungi_i_capitoli()

__all__ = sorted(_catalogo)
__getattr__, __dir__ = _catalogo.prendi, _catalogo.elenca
