"""Come procede l'addestramento del percettrone, e come quello della regressione logistica."""

from collections.abc import Sequence

from ..._grafica.colori import ARANCIO, BLU
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello
from ..._numerica.tipi import Array
from ...italiano import numero


@con_stile
def due_addestramenti(errori: Sequence[int], costi: Array) -> Figura:
    """Gli `errori` del percettrone in ogni epoca e i `costi` lungo la discesa del gradiente."""
    sinistra = pannello("Percettrone", "epoca", "nomi sbagliati", ylim=(0, 1.1 * max(errori)))
    sinistra.plot(range(1, len(errori) + 1), errori, color=ARANCIO)
    destra = pannello("Regressione logistica", "epoca", "costo totale", ylim=(0, 1.1 * costi.max()))
    destra.plot(costi, color=BLU)
    return Figura(
        (
            sinistra,
            f"Gli errori del percettrone partono da {errori[0]} e poi oscillano senza fermarsi; "
            f"nell’ultima epoca sono {errori[-1]}.",
        ),
        (
            destra,
            f"Il costo della regressione logistica scende a ogni epoca, da {numero(costi[0])} a "
            f"{numero(costi[-1])}, prima in fretta e poi sempre più piano.",
        ),
    )
