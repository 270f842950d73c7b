"""Gli affitti di una città inventata, della quale si conosce la retta vera."""

import numpy as np

from .._numerica.tipi import Array

INTERCETTA, PENDENZA, RUMORE = 200, 10, 120  # in euro al mese
MINIMO, MASSIMO = 30, 110  # in metri quadri
SEME, ANNUNCI = 189, 25  # il campione del capitolo


def _estrai(rng: np.random.Generator, forma: int | tuple[int, int]) -> tuple[Array, Array]:
    metri = rng.integers(MINIMO, MASSIMO + 1, forma).astype(float)
    return metri, (INTERCETTA + PENDENZA * metri + rng.normal(0, RUMORE, forma)).round()


def campione(m: int = ANNUNCI, seme: int = SEME) -> tuple[Array, Array]:
    """Superfici e affitti di m annunci. Aumentando m, quelli già estratti restano gli stessi."""
    rng = np.random.default_rng(seme)
    metri, affitti = np.hstack([_estrai(rng, ANNUNCI) for _ in range(0, m, ANNUNCI)])
    return metri[:m], affitti[:m]


def pendenze_ed_errori(metri: Array, affitti: Array) -> tuple[Array, Array]:
    """La pendenza dei minimi quadrati e il suo errore standard, per un campione su ogni riga."""
    x = metri - metri.mean(axis=1, keepdims=True)
    y = affitti - affitti.mean(axis=1, keepdims=True)
    quadrati = np.sum(x**2, axis=1)
    pendenze = np.sum(x * y, axis=1) / quadrati
    varianze = np.sum((y - pendenze[:, None] * x) ** 2, axis=1) / (x.shape[1] - 2)
    return pendenze, np.sqrt(varianze / quadrati)


def molti_campioni(m: int, quanti: int) -> tuple[Array, Array]:
    """Le pendenze di molti campioni di m annunci, e gli errori standard che ciascuno dichiara."""
    return pendenze_ed_errori(*_estrai(np.random.default_rng(0), (quanti, m)))


def dal_cappello(quanti: int) -> Array:
    """Le pendenze di molti campioni bootstrap, tutti ripescati da quello del capitolo."""
    metri, affitti = campione()
    righe = np.random.default_rng(0).integers(ANNUNCI, size=(quanti, ANNUNCI))
    return pendenze_ed_errori(metri[righe], affitti[righe])[0]
