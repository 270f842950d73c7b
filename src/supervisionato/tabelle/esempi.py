"""Le tabelle inventate, scritte come le scriverebbe un lettore. Il seme è fisso."""

import numpy as np

from .._numerica.tipi import Array
from ..italiano import breve
from ..logistica import sigmoide


def _scrivi(colonne: dict[str, Array]) -> str:
    celle = [c if c.dtype.kind == "U" else list(map(breve, c)) for c in colonne.values()]
    return "".join("; ".join(riga) + "\n" for riga in [colonne, *zip(*celle, strict=True)])


def braccia() -> str:
    """L'altezza e l'apertura delle braccia in una classe, misurate al mezzo centimetro."""
    caso = np.random.RandomState(4)
    altezza = caso.normal(168, 9, 24)
    apertura = caso.normal(altezza, 3.5)
    misure = {"altezza (cm)": altezza, "apertura (cm)": apertura}
    return _scrivi({nome: np.round(2 * valori) / 2 for nome, valori in misure.items()})


def canestri() -> str:
    """Tiri a canestro da varie distanze, con la mano forte o con l'altra."""
    caso = np.random.RandomState(1)
    distanza, debole = caso.uniform(1, 8, 120).round(1), caso.rand(120) < 0.4
    dentro = caso.rand(120) < sigmoide(3.2 - 0.75 * distanza - 1.2 * debole)
    return _scrivi(
        {
            "distanza (m)": distanza,
            "mano": np.where(debole, "debole", "forte"),
            "canestro": np.where(dentro, "sì", "no"),
        }
    )


def granite() -> str:
    """Le granite che un chiosco vende in un giorno."""
    caso = np.random.RandomState(3)
    gradi, festivo = caso.uniform(16, 36, 60).round(1), caso.rand(60) < 0.3
    return _scrivi(
        {
            "temperatura (°C)": gradi,
            "giorno": np.where(festivo, "festivo", "feriale"),
            "numero di granite": caso.poisson(np.exp(0.12 * gradi + 0.4 * festivo - 1.2)),
        }
    )


def pendolo() -> str:
    """Il periodo di un pendolo, ricavato cronometrando dieci oscillazioni."""
    lunghezza = np.arange(20, 141, 20) / 100
    periodo = np.random.RandomState(2).normal(2 * np.pi * np.sqrt(lunghezza / 9.81), 0.01)
    return _scrivi({"lunghezza (m)": lunghezza, "periodo (s)": periodo.round(2)})
