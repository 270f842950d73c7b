"""L'avviso che accompagna un risultato di cui non ci si può fidare del tutto."""

import inspect
import warnings


class AvvisoDiStima(UserWarning):
    """Il calcolo è finito, ma il risultato va preso con cautela: il messaggio dice perché."""


def avvisa(messaggio: str) -> None:
    """Avvisa indicando la riga di chi ha chiamato il pacchetto."""
    moduli = [chiamata.frame.f_globals.get("__name__", "") for chiamata in inspect.stack(0)]
    ultima = max(i for i, nome in enumerate(moduli) if nome.startswith("supervisionato."))
    warnings.warn(messaggio, AvvisoDiStima, stacklevel=ultima + 2)
