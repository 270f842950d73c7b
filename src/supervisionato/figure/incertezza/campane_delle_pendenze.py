from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile
from ...esempi import incertezza as affitti
from ._campioni import istogramma


@con_stile
def campane_delle_pendenze() -> Figura:
    """Le pendenze di duemila campioni, piccoli e quattro volte più grandi."""
    return Figura(
        *(istogramma(f"{m} annunci", affitti.molti_campioni(m, 2000)[0], 30) for m in (25, 100))
    )
