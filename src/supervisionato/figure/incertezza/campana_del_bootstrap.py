from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile
from ...esempi import incertezza as affitti
from ._campioni import istogramma


@con_stile
def campana_del_bootstrap() -> Figura:
    """Le pendenze di duemila campioni nuovi, e di duemila ripescati da uno solo."""
    return Figura(
        istogramma("Dalla città", affitti.molti_campioni(affitti.ANNUNCI, 2000)[0], 16),
        istogramma("Dal bootstrap", affitti.dal_cappello(2000), 16),
    )
