"""I colori del libro. Nella pagina diventano variabili CSS, e seguono il tema chiaro o scuro."""

# Ogni colore nel tema chiaro e in quello scuro.
# Blu e arancio restano distinti anche per chi non vede il rosso o il verde.
_COLORI = {
    "blu": ("#0b63a5", "#74b9f0"),
    "arancio": ("#b84a00", "#ffa463"),
    "verde": ("#00745a", "#56cfa9"),
    "viola": ("#63459f", "#bba5f0"),
    "inchiostro": ("#1f2933", "#e0e5ea"),
    "grigio": ("#56626d", "#a3aeb9"),
    "tenue": ("#c9cdd0", "#48525d"),
    "sfondo": ("#fefdfa", "#15191e"),
    "riquadro": ("#f4f2ec", "#1f252c"),
    "velo-verde": ("#f3f9f4", "#15201f"),
    "velo-viola": ("#f7f5fc", "#1c1b27"),
    "evidenza": ("#ffe58f", "#5c4a00"),
}
TAVOLOZZA = {nome: chiaro for nome, (chiaro, _) in _COLORI.items()}
TAVOLOZZA_SCURA = {nome: scuro for nome, (_, scuro) in _COLORI.items()}

BLU, ARANCIO, VERDE = TAVOLOZZA["blu"], TAVOLOZZA["arancio"], TAVOLOZZA["verde"]
INCHIOSTRO, GRIGIO = TAVOLOZZA["inchiostro"], TAVOLOZZA["grigio"]
TENUE, SFONDO = TAVOLOZZA["tenue"], TAVOLOZZA["sfondo"]


def con_variabili(svg: str) -> str:
    """Sostituisce a ogni colore la sua variabile; fuori dal libro vale ancora il colore.

    >>> con_variabili(f"fill: {BLU}")
    'fill: var(--blu, #0b63a5)'
    """
    for nome, colore in TAVOLOZZA.items():
        svg = svg.replace(colore, f"var(--{nome}, {colore})")
    return svg
