"""I laboratori del libro: ogni funzione ne calcola uno e lo restituisce come `Laboratorio`."""

from .._catalogo import Catalogo

_catalogo = Catalogo(
    __name__, Laboratorio=".._grafica.laboratorio", ScriviUnNome=".nomi._scrivi_un_nome"
)
_catalogo.aggiungi_i_capitoli()

__all__ = sorted(_catalogo)
__getattr__, __dir__ = _catalogo.prendi, _catalogo.elenca
