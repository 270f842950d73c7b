"""La tabella che riassume una regressione."""

from dataclasses import dataclass

from ._numerica.tipi import Array


@dataclass(frozen=True, repr=False, eq=False)
class Riepilogo:
    """Una riga per parametro, a cominciare dall'intercetta; si legge con `print`.

    `statistiche` è il rapporto fra `stime` ed `errori`, e si chiama t o z secondo la distribuzione
    con cui lo si confronta. `valori_p` dice quanto spesso, se il parametro fosse zero, quel
    rapporto risulterebbe altrettanto lontano da zero, o di più.
    """

    nomi: list[str]
    stime: Array
    errori: Array
    statistiche: Array
    valori_p: Array
    intervalli: Array
    livello: float
    tipo: str
    lettera: str

    def __repr__(self) -> str:
        colonne = {
            "stima": [f"{x:z.5g}" for x in self.stime],
            "errore standard": [f"{x:.4g}" for x in self.errori],
            self.lettera: [f"{x:z.2f}" if abs(x) < 1e6 else f"{x:.0e}" for x in self.statistiche],
            "p": ["<0.001" if p < 0.001 else f"{p:.3f}" for p in self.valori_p],
            "da": [f"{x:z.5g}" for x in self.intervalli[:, 0]],
            "a": [f"{x:z.5g}" for x in self.intervalli[:, 1]],
        }
        righe = [nome.ljust(max(map(len, self.nomi))) for nome in ("", *self.nomi)]
        for titolo, valori in colonne.items():
            celle = [titolo, *valori]
            larghezza = 2 + max(map(len, celle))
            righe = [
                riga + cella.rjust(larghezza) for riga, cella in zip(righe, celle, strict=True)
            ]
        nota = f"errori standard: {self.tipo}; intervalli al {100 * self.livello:g}%"
        return "\n".join([*righe, nota])
