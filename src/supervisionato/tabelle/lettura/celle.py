"""Le celle di una colonna così come sono scritte, con i numeri che possono valere."""

import numpy as np

from ..._numerica.tipi import Array
from ..frasi import cita, pulito
from .convenzioni import riscrivi, sono_classi
from .numeri import letture
from .parole import vuota


class Celle:
    """Ogni testo è tenuto e letto una volta sola; `codici` dice quale sta in ogni riga."""

    def __init__(self, celle: list[str]) -> None:
        codici = {testo: codice for codice, testo in enumerate(dict.fromkeys(celle))}
        self.testi = [pulito(testo) for testo in codici]
        self.codici = np.array([codici[testo] for testo in celle], np.min_scalar_type(len(codici)))
        self.volte = np.bincount(self.codici)
        self.piene = np.array([not vuota(testo, fra_i_numeri=True) for testo in self.testi])

        scritti = [testo for testo, piena in zip(self.testi, self.piene, strict=True) if piena]
        riscritti = dict.fromkeys(scritti, "") if sono_classi(scritti) else {}
        #: Per ogni convenzione seguita, un esempio.
        self.convenzioni: dict[str, str] = {}
        for testo, cifre, spiegazione in () if riscritti else riscrivi(scritti):
            riscritti[testo] = cifre
            self.convenzioni.setdefault(spiegazione, f"{cita(testo)} vale {cifre}")
        lette = [letture(riscritti.get(testo, testo)) for testo in self.testi]
        self.unita = np.array([lettura.unita for lettura in lette], dtype=object)
        #: Testo per testo, il valore se i decimali seguono la virgola, e se seguono il punto.
        self.virgola = np.array([lettura.valori.get(",", np.nan) for lettura in lette])
        self.punto = np.array([lettura.valori.get(".", np.nan) for lettura in lette])

    def __getitem__(self, riga: int) -> str:
        return self.testi[int(self.codici[riga])]

    def numeri(self, decimale: str = ",") -> Array:
        """Testo per testo. Il segno dei decimali conta solo per quelli che hanno due letture."""
        scelti, altri = self.virgola, self.punto
        if decimale == ".":
            scelti, altri = altri, scelti
        return np.where(np.isnan(scelti), altri, scelti)

    @property
    def ambigui(self) -> Array:
        """I codici dei testi come 1.500."""
        return np.flatnonzero(abs(self.virgola - self.punto) > 0)

    @property
    def prove(self) -> set[str]:
        """I segni dei decimali di cui qualche cella dà la prova."""
        virgola, punto = ~np.isnan(self.virgola), ~np.isnan(self.punto)
        solo = {",": virgola & ~punto, ".": punto & ~virgola}
        return {segno for segno in solo if solo[segno].any()}
