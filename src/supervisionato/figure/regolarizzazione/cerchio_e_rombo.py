"""Perché il lasso azzera dei pesi e la ridge no."""

import numpy as np

from ..._grafica.colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO
from ..._grafica.figura import Figura
from ..._grafica.stile import con_stile, pannello, punti, scrivi

LIBERI = np.array([2.2, 0.9])  # i pesi dei minimi quadrati
# La somma dei quadrati supera il suo minimo di ‖(w − LIBERI) FORMA‖².
FORMA = np.array([[1, 0], [-0.4, 1]])


@con_stile
def cerchio_e_rombo() -> Figura:
    """Dove le curve di livello della somma dei quadrati toccano i pesi di norma al più 1."""
    angoli = np.linspace(0, 2 * np.pi, 121)
    cerchio = np.column_stack([np.cos(angoli), np.sin(angoli)])
    pannelli = []
    for titolo, norma, esito in (
        ("Ridge", 2, "un cerchio in un punto in cui nessun peso è zero"),
        ("Lasso", 1, "un rombo in un vertice, dove il secondo peso è zero"),
    ):
        bordo = cerchio / np.linalg.norm(cerchio, norma, axis=1, keepdims=True)
        distanze = np.linalg.norm((bordo - LIBERI) @ FORMA, axis=1)
        ax = pannello(titolo, "w₁", "w₂", aspect="equal", xticks=[0], yticks=[0])
        ax.set(xlim=(-1.3, 3.8), ylim=(-1.3, 2.6))
        ax.axhline(0, color=GRIGIO, linewidth=0.6)
        ax.axvline(0, color=GRIGIO, linewidth=0.6)
        ax.fill(*bordo.T, color=BLU, alpha=0.3, linewidth=0)
        for raggio in distanze.min() * np.array([0.5, 1]):
            ellisse = LIBERI + raggio * cerchio[::2] @ np.linalg.inv(FORMA)
            ax.plot(*ellisse.T, color=GRIGIO, linewidth=1.2)
        punti(ax, LIBERI[:1], LIBERI[1:], color=INCHIOSTRO)
        ax.plot(*bordo[distanze.argmin()], "s", color=ARANCIO, markersize=8)
        scrivi(ax, LIBERI[0], 2.5, "minimi quadrati")
        pannelli.append((ax, f"Un’ellisse attorno ai pesi dei minimi quadrati tocca {esito}."))
    return Figura(*pannelli)
