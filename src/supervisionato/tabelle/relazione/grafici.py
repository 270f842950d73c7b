"""I grafici della relazione: i punti con il modello, le barre, i residui."""

import re
from dataclasses import replace

import numpy as np

from ..._grafica.assi import asse_per
from ..._grafica.colori import ARANCIO, BLU, GRIGIO, INCHIOSTRO, TENUE, con_variabili
from ..._grafica.grafico import Asse, Grafico
from ..._grafica.segni import Segno, barre, linea, punti, scritta
from ..._numerica.tipi import Array
from ...italiano import elenco, numero, percento
from ..analisi.problema import Problema
from ..analisi.risultato import Risultato
from ..frasi import circa, cita, corto, quante, termine
from ..lettura.tabella import Colonna
from . import nomi
from .documento import Figura

PUNTI_MASSIMI, STRISCE_MASSIME = 600, 8


def del_modello(analisi: Risultato) -> Figura:
    """La risposta accanto alla colonna che le è più legata."""
    problema, j = analisi.problema, nomi.principale(analisi.problema)
    colonna, risposta = problema.caratteristiche[j][0].colonna, problema.risposta
    if not problema.numeriche[j]:
        return _per_categoria(problema, colonna)
    presenti = ~np.isnan(problema.X[:, j])
    x, y = problema.X[presenti, j], problema.y[presenti]
    if len(problema.classi) > 2:
        return _strisce(problema, colonna, x, risposta, np.array(problema.classi)[y])
    estremi = np.append(x, [0] if problema.richiesta.origine else [])
    orizzontale = asse(etichetta(problema, colonna), estremi)
    da, a = np.clip([estremi.min(), estremi.max()], orizzontale.da, orizzontale.a)
    forma = (
        "retta" if analisi.modello == "lineare" and analisi.forma in (None, "retta") else "curva"
    )
    griglia = np.linspace(da, a, 2 if forma == "retta" else 80)  # arrotondata, una retta tremerebbe
    casi = np.tile(np.nanmedian(problema.X, axis=0) * problema.numeriche, (len(griglia), 1))
    casi[:, j] = griglia
    curva = (analisi.vicini or analisi.regressione).prevedi(casi)[:, -1]
    ferme = ", con le altre colonne ferme al loro valore tipico" if len(analisi.colonne) > 1 else ""
    if categorie := [c.categorie[0] or "(vuota)" for c in problema.codifiche if c.categorie]:
        ferme += f" ({elenco(map(cita, categorie), 3)})"

    if problema.classi:
        no, si = problema.classi
        verticale = Asse(f"probabilità di {cita(corto(si, 20))}", -0.1, 1.1, [0, 0.5, 1])
        y, (da, a) = y + _scosse(len(y)) * 0.05, map(percento, curva[[0, -1]])
        didascalia = (
            f"Ogni punto è una riga: in alto i casi {cita(si)}, in basso i casi {cita(no)}. La "
            f"curva è la probabilità che il modello dà a {cita(si)}{ferme}."
        )
    else:
        verticale = asse(etichetta(problema, risposta), np.append(y, curva[[0, -1]]))
        da, a = map(circa, curva[[0, -1]])
        didascalia = f"Ogni punto è una riga. La {forma} è la previsione del modello{ferme}."
    descrizione = (
        f"Grafico a punti di {cita(risposta.nome)} rispetto a {cita(colonna.nome)}. Da sinistra a "
        f"destra, la {'probabilità' if problema.classi else 'previsione'} va da {da} a {a}."
    )
    nuvola, nota = _nuvola(x, y, orizzontale, verticale)
    segni = [*nuvola, linea(griglia, curva, ARANCIO)]
    return Figura(_disegna(orizzontale, verticale, descrizione, segni), didascalia + nota)


def dei_residui(nome: str, ascisse: Array, residui: Array) -> Figura:
    x, y = asse(nome, ascisse), asse("osservato − previsto", np.append(residui, 0))
    nuvola, nota = _nuvola(ascisse, residui, x, y)
    descrizione = (
        f"Grafico dei residui: vanno da {circa(residui.min())} a {circa(residui.max())}, e "
        f"{numero(np.sum(residui > 0))} su {numero(len(residui))} sono sopra lo zero."
    )
    segni = [linea([x.da, x.a], [0, 0], GRIGIO, 4, tratteggio=True), *nuvola]
    didascalia = (
        f"Ogni punto è un {termine('residuo')}: sopra la linea il modello ha previsto troppo poco, "
        "sotto ha previsto troppo."
    )
    return Figura(_disegna(x, y, descrizione, segni, 480), didascalia + nota)


def a_barre(quote: dict[str, float], colori: list[str], didascalia: str) -> Figura:
    """Barre orizzontali, ciascuna con la sua etichetta; le `quote` vanno da 0 a 1."""
    segni = []
    for i, (testo, quota) in enumerate(quote.items()):
        segni.append(barre(0, 1, -i - 0.85, -i - 0.5, TENUE, 0.3))
        segni.append(barre(0, quota, -i - 0.85, -i - 0.5, colori[i]))
        segni.append(scritta(0.015, -i - 0.25, testo, INCHIOSTRO, "start"))
    x, y = Asse("", 0, 1), Asse("", -len(quote), 0)
    descrizione = f"{didascalia} {'; '.join(quote)}."
    return Figura(_disegna(x, y, descrizione, segni, 115 * len(quote)), didascalia)


def etichetta(problema: Problema, colonna: Colonna) -> str:
    nome, unita = nomi.della_colonna(problema, colonna), nomi.unita(problema, colonna)
    return nome if not unita or nome.endswith((")", "]")) else f"{nome}, in {unita}"


def asse(nome: str, valori: Array) -> Asse:
    """Copre i `valori`. Se sono tanti e hanno una coda lunghissima, la lascia fuori."""
    centrali = np.quantile(valori, [0.01, 0.99])
    if len(valori) > 200 and 0 < 3 * np.ptp(centrali) < np.ptp(valori):
        valori = centrali
    scelto = asse_per("", valori)  # il suo nome è solo l'unità, come « (migliaia)»
    return replace(scelto, nome=corto(nome, 37 - len(scelto.nome)) + scelto.nome)


def _disegna(x: Asse, y: Asse, descrizione: str, segni: list[Segno], altezza: int = 600) -> str:
    grafico = Grafico(x, y, descrizione, altezza)
    svg = grafico.svg([grafico.elemento(segno, "") for segno in segni], [])
    svg = re.sub('style="[^"<>]*"', lambda stile: con_variabili(stile[0]), svg)
    return svg.replace('style="', 'style="overflow:visible;', 1)  # per le tacche più lunghe


def _scosse(n: int) -> Array:
    """Piccoli spostamenti fra −1 e 1, perché i punti uguali non si coprano."""
    return np.random.RandomState(0).uniform(-1, 1, n)


def _nuvola(x: Array, y: Array, orizzontale: Asse, verticale: Asse) -> tuple[list[Segno], str]:
    """I punti, con l'area in proporzione alle righe che vi cadono; e che cosa c'è da saperne."""
    dentro = (orizzontale.da <= x) & (x <= orizzontale.a) & (verticale.da <= y) & (y <= verticale.a)
    posti, volte = np.unique(np.column_stack([x, y])[dentro], axis=0, return_counts=True)
    nota = " Dove più righe coincidono il punto è più grande." if np.any(volte > 1) else ""
    if len(posti) > PUNTI_MASSIMI:
        nota += f" Sono disegnati {PUNTI_MASSIMI} punti, estratti a sorte."
    if fuori := int(np.sum(~dentro)):
        nota += f" {quante(fuori, 'Una riga cade', 'righe cadono')} fuori dal grafico."
    scelti = np.random.RandomState(1).permutation(len(posti))[:PUNTI_MASSIMI]
    raggio = min(13 if len(x) <= 80 else 6, 45 / np.sqrt(volte.max(initial=1)))
    posti, raggi = posti[scelti], np.maximum(raggio * np.sqrt(volte[scelti]), 4).round().astype(int)
    stampi = {r: f"M{{0}} {{1}}m-{r} 0a{r} {r} 0 1 0 0-.1z" for r in np.unique(raggi)}
    return [punti(*posti[raggi == r].T)._replace(stampo=stampi[r]) for r in stampi], nota


def _frequenti(valori: Array) -> tuple[list[str], str]:
    categorie, volte = np.unique(valori, return_counts=True)
    nota = f" Compaiono solo le {STRISCE_MASSIME} categorie più frequenti."
    prime = categorie[np.argsort(-volte, kind="stable")[:STRISCE_MASSIME]].tolist()
    return prime, nota if len(categorie) > len(prime) else ""


def _strisce(
    problema: Problema, numeri: Colonna, x: Array, categorie: Colonna, valori: Array
) -> Figura:
    """Una striscia di punti per categoria, con un trattino sulla media."""
    prime, nota = _frequenti(valori)
    medie = dict(sorted(((c, x[valori == c].mean()) for c in prime), key=lambda voce: voce[1]))
    y = np.select([valori == c for c in medie], np.arange(len(medie)) + 0.33, np.nan)
    x, y = x[y > 0], y[y > 0] + _scosse(int(np.sum(y > 0))) * 0.15
    orizzontale = asse(etichetta(problema, numeri), x)
    verticale = Asse(corto(categorie.nome, 38), 0, len(medie))
    segni, sui_punti = _nuvola(x, y, orizzontale, verticale)
    margine = orizzontale.da + 0.02 * (orizzontale.a - orizzontale.da)
    for i, (nome, media) in enumerate(medie.items()):
        segni.append(linea([media, media], [i + 0.08, i + 0.58], ARANCIO))
        segni.append(scritta(margine, i + 0.76, corto(nome, 32), ancora="start"))
    voci = elenco((f"{circa(media)} per {cita(nome)}" for nome, media in medie.items()), 8)
    descrizione = f"Una striscia di punti per categoria. La media di {cita(numeri.nome)} è {voci}."
    svg = _disegna(orizzontale, verticale, descrizione, segni, 150 * len(medie))
    didascalia = "Ogni punto è una riga; il trattino segna la media della sua categoria."
    return Figura(svg, didascalia + nota + sui_punti)


def _per_categoria(problema: Problema, colonna: Colonna) -> Figura:
    valori = np.where(colonna.presenti, colonna.valori, "(vuota)")[problema.indici]
    if not problema.classi:
        return _strisce(problema, problema.risposta, problema.y, colonna, valori)
    k = 1 if len(problema.classi) == 2 else problema.Y.sum(axis=0).argmax()
    prime, nota = _frequenti(valori)
    quote = {c: problema.Y[valori == c, k].mean() for c in prime}
    didascalia = f"La quota dei casi {cita(problema.classi[k])}, secondo {cita(colonna.nome)}."
    barre = {f"{corto(c, 28)}: {percento(quota)}": quota for c, quota in quote.items()}
    return a_barre(barre, [BLU] * len(prime), didascalia + nota)
