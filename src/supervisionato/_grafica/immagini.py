"""Un disegno fuori dal libro: in Jupyter, o in qualunque pagina che non ne abbia gli stili."""

import re
from base64 import b64encode

from .colori import SFONDO


def come_immagini(html: str, larghezza: str = "340") -> str:
    """Sostituisce a ogni disegno SVG un'immagine con il proprio sfondo.

    Così resta leggibile su una pagina scura, e nei quaderni di cui Jupyter non si fida.
    """

    def immagine(disegno: re.Match[str]) -> str:
        svg = disegno[0].replace('style="', f'style="background:{SFONDO};', 1)
        if "xmlns=" not in svg:
            svg = svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
        origine = f"data:image/svg+xml;base64,{b64encode(svg.encode()).decode()}"
        return f'<img alt="{disegno[1]}" width="{larghezza}" src="{origine}"> '

    # Un disegno può contenerne un altro, senza descrizione.
    disegni = r'<svg role="img" aria-label="([^"]*)"(?:<svg.*?</svg>|.)*?</svg>'
    return re.sub(disegni, immagine, html, flags=re.DOTALL)
