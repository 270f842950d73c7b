"""I blocchi di una relazione, e le loro due forme: testo semplice e HTML."""

import textwrap
from collections.abc import Callable, Iterable, Mapping
from html import escape
from typing import NamedTuple

from ..frasi import TERMINE, senza_segni


class Titolo(NamedTuple):
    testo: str


class Paragrafo(NamedTuple):
    testo: str
    classe: str = ""


class Elenco(NamedTuple):
    voci: list[str]
    classe: str = ""


class Prospetto(NamedTuple):
    """Una tabella, con i nomi nella prima riga e nella prima colonna."""

    didascalia: str
    righe: list[list[str]]


class Figura(NamedTuple):
    svg: str
    didascalia: str


Blocco = Titolo | Paragrafo | Elenco | Prospetto | Figura


def in_alto(esponente: str) -> str:
    """Come i termini, sta fra caratteri che il lettore non può scrivere."""
    return f"\x04{esponente}\x05"


def in_testo(blocchi: Iterable[Blocco]) -> str:
    def a_capo(testo: str, inizio: str = "") -> str:
        rientro = " " * len(inizio)
        return textwrap.fill(
            senza_segni(testo).replace("\x04", "^(").replace("\x05", ")"),
            88,
            initial_indent=inizio,
            subsequent_indent=rientro,
            break_on_hyphens=False,
        )

    parti = []
    for blocco in blocchi:
        match blocco:
            case Titolo(testo):
                parti.append(f"{testo}\n{'-' * len(testo)}")
            case Paragrafo(testo):
                parti.append(a_capo(testo))
            case Elenco(voci):
                parti.append("\n".join(a_capo(voce, "- ") for voce in voci))
            case Prospetto(didascalia, righe):
                parti.append(f"{a_capo(didascalia)}\n{_in_colonna(righe)}")
    return "\n\n".join(parti)


def _in_colonna(righe: list[list[str]]) -> str:
    righe = [[senza_segni(cella) for cella in riga] for riga in righe]
    prima, *altre = (max(map(len, colonna)) for colonna in zip(*righe, strict=True))
    return "\n".join(
        "  ".join(["", nome.ljust(prima), *map(str.rjust, celle, altre)]) for nome, *celle in righe
    )


def protetto(testo: str) -> str:
    html = escape(testo, quote=False).replace("'", "’")
    return html.replace("\x04", "<sup>").replace("\x05", "</sup>")


def in_html(blocchi: Iterable[Blocco], collegamenti: Mapping[str, str], titoli: int) -> str:
    """Ogni termine diventa un collegamento la prima volta che compare, se ha un indirizzo."""
    da_collegare = dict(collegamenti)

    def collega(voce: str, testo: str) -> str:
        if indirizzo := da_collegare.pop(voce, None):
            return f'<a class="termine" href="{escape(indirizzo)}">{testo}</a>'
        return testo

    def scrivi(testo: str) -> str:
        return TERMINE.sub(lambda trovato: collega(*trovato.groups()), protetto(testo))

    corpo = "\n".join(_elemento(blocco, scrivi, titoli) for blocco in blocchi)
    # Le due classi dicono a Jupyter di non leggere come formula ciò che sta fra due dollari.
    return f'<div class="relazione tex2jax_ignore mathjax_ignore" lang="it">\n{corpo}\n</div>'


def _elemento(blocco: Blocco, scrivi: Callable[[str], str], titoli: int) -> str:
    match blocco:
        case Titolo(testo):
            return f"<h{titoli}>{scrivi(testo)}</h{titoli}>"
        case Paragrafo(testo, classe):
            return f"<p{_classe(classe)}>{scrivi(testo)}</p>"
        case Elenco(voci, classe):
            return f"<ul{_classe(classe)}>{''.join(f'<li>{scrivi(v)}</li>' for v in voci)}</ul>"
        case Figura(svg, didascalia):
            return f"<figure>{svg}<figcaption>{scrivi(didascalia)}</figcaption></figure>"
    testata = "".join(f'<th scope="col">{scrivi(cella)}</th>' for cella in blocco.righe[0])
    corpo = "".join(
        f'<tr><th scope="row">{scrivi(nome)}</th>'
        f"{''.join(f'<td>{scrivi(cella)}</td>' for cella in celle)}</tr>"
        for nome, *celle in blocco.righe[1:]
    )
    return (
        '<div class="prospetto" role="group" tabindex="0" style="overflow-x:auto" '
        f'aria-label="{escape(blocco.didascalia)}"><table>'
        f"<caption>{scrivi(blocco.didascalia)}</caption>"
        f"<thead><tr>{testata}</tr></thead><tbody>{corpo}</tbody></table></div>"
    )


def _classe(nome: str) -> str:
    return f' class="{nome}"' if nome else ""
