"""I colori dei disegni. Nella pagina diventano variabili CSS, e seguono il tema chiaro o scuro."""

# Blu e arancio restano distinti anche per chi non vede il rosso o il verde.
BLU, ARANCIO, VERDE = "#0b63a5", "#b84a00", "#00745a"
INCHIOSTRO, GRIGIO, TENUE, SFONDO = "#1f2933", "#5b6772", "#c3cbd2", "#ffffff"
TAVOLOZZA = {
    "blu": BLU,
    "arancio": ARANCIO,
    "verde": VERDE,
    "inchiostro": INCHIOSTRO,
    "grigio": GRIGIO,
    "tenue": TENUE,
    "sfondo": SFONDO,
}


def con_variabili(svg: str) -> str:
    """Sostituisce a ogni colore la sua variabile; fuori dal libro vale ancora il colore.

    >>> con_variabili(f"fill: {BLU}")
    'fill: var(--blu, #0b63a5)'
    """
    for nome, colore in TAVOLOZZA.items():
        svg = svg.replace(colore, f"var(--{nome}, {colore})")
    return svg
