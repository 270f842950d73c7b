"""Il classificatore di nomi come tabella: alla pagina resta solo da contare le lettere."""

from ... import nomi
from ..._grafica.comandi import SOLO_NEL_LIBRO
from ..._grafica.riquadro import Riquadro
from ...italiano import percento


def _in_chiaro(esito: nomi.Esito) -> tuple[str, ...]:
    """Una probabilità arrotondata a 0% o a 100% farebbe credere a una certezza."""
    estremi = {percento(0, 1): f"< {percento(0.001, 1)}", percento(1, 1): f"> {percento(0.999, 1)}"}
    testi = (percento(p, 1) for p in (esito.p_maschile, esito.p_femminile))
    return esito.classe, *(estremi.get(testo, testo) for testo in testi)


class ScriviUnNome(Riquadro):
    """Un campo in cui scrivere un nome, con la risposta di `nomi.classifica`."""

    titolo = "Scrivi un nome"
    domanda = (
        "Prova con il tuo nome, poi con uno inventato, lungo quanto vuoi. Riesci a farne "
        "giudicare maschile uno che finisca in a?"
    )
    risposta = (
        "Basta «Maria Antonietta Giuseppina». Ogni lettera sposta di un poco il punteggio "
        "verso il maschile, e una fila abbastanza lunga finisce per contare più della a "
        "finale. Nell'elenco nomi così lunghi non ce ne sono, ma il modello risponde a "
        "qualunque cosa gli si scriva, e tocca a noi sapere quando dargli retta."
    )

    def __init__(self, esempio: str = "Ermenegilda") -> None:
        self.esempio = esempio

    def dati(self) -> dict[str, object]:
        """`posti[finale][vocali][consonanti]` è il posto della risposta in `valori`."""
        massimo, valori = nomi.CARATTERI_MASSIMI, dict[tuple[str, ...], int]()

        def riga(finale: str, vocali: int) -> list[int]:
            one_hot = [finale == vocale for vocale in nomi.VOCALI]
            X = [[vocali, consonanti, *one_hot] for consonanti in range(massimo - vocali + 1)]
            return [valori.setdefault(_in_chiaro(esito), len(valori)) for esito in nomi.esiti(X)]

        posti = {f: [riga(f, v) for v in range(massimo + 1)] for f in (*nomi.VOCALI, "consonante")}
        return {"massimo": massimo, "vocali": nomi.VOCALI, "posti": posti, "valori": list(valori)}

    def banco(self) -> str:
        voci = ("risposta", "maschile", "femminile")
        letture = "".join(
            f"<div><dt>{voce}</dt><dd>{testo}</dd></div>"
            for voce, testo in zip(voci, _in_chiaro(nomi.classifica(self.esempio)), strict=True)
        )
        return (
            f'<label class="nome">Nome <b>{self.esempio}</b> <input value="{self.esempio}" '
            f'spellcheck="false" {SOLO_NEL_LIBRO}></label>'
            f'<div role="status"><dl class="letture">{letture}</dl><p class="nota"></p></div>'
        )
