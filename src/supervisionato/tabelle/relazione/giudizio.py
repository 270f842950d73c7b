"""La parte della relazione che giudica i modelli: l'esito e i punteggi."""

from collections.abc import Iterator

from ..._grafica.colori import ARANCIO, GRIGIO, VERDE
from ...italiano import elenco, numero, percento
from ..analisi.prova import FORTUNA, RIGHE_MINIME, SFIDANTI, TURNI, VITTORIE, Prova, unita_minime
from ..analisi.risultato import Risultato
from ..frasi import circa, cita, maiuscola, misura, quante, termine
from . import grafici, legge, nomi
from .documento import Blocco, Paragrafo, Prospetto, Titolo
from .nomi import R2, con_l_articolo

POCO = 0.1  # una frazione dell'errore quadratico
DOVE = {"serie": "guardando solo al passato", "gruppi": "su gruppi mai visti"}


def _ingenuo(analisi: Risultato) -> str:
    sempre = "la classe più frequente" if analisi.problema.classi else "la media"
    if analisi.legame.tipo == "serie":
        return f"con {sempre} o con l'ultimo valore visto"
    return f"sempre con {sempre}"


def esito(analisi: Risultato) -> str:
    """La conclusione, senza numeri: vengono dopo gli avvisi."""
    prova, legame, risposta = analisi.prova, analisi.legame, cita(analisi.risposta)
    curva = ""
    if analisi.legge and analisi.legge.rivali and analisi.forma != "retta":
        curva = f"{maiuscola(legge.nome(analisi.legge))} descrive i punti meglio di una retta. "
    if not prova:
        quanti, minimo = f"{len(analisi.problema)} righe", RIGHE_MINIME
        if len(analisi.problema) >= minimo:
            quanti = f"{legame.quante} {'istanti' if legame.tipo == 'serie' else 'gruppi'}"
            minimo = unita_minime(legame)
        return (
            f"{curva}Con {quanti} il modello si può calcolare, ma per confrontarlo con il "
            f"{termine('riferimento')} su casi nuovi ne servono almeno {minimo}."
        )
    riferimento, sempre = termine("riferimento"), f"chi risponde {_ingenuo(analisi)}"
    if not (vincitori := [modello for modello in SFIDANTI if prova.batte(modello)]):
        return (
            f"Nessun modello batte il {riferimento}. Con questi dati non si riesce a prevedere "
            f"{risposta} meglio di {sempre}, se non per differenze che possono venire dal caso."
        )
    chi = maiuscola(elenco(con_l_articolo(analisi, modello) for modello in vincitori))
    batte, prevede = ("batte", "prevede") if len(vincitori) == 1 else ("battono", "prevedono")
    dove = DOVE.get(legame.tipo, "su righe mai viste")
    testo = (
        f"{curva}{chi} {batte} il {riferimento}: {dove} {prevede} {risposta} meglio di {sempre}."
    )
    giuste = [prova.confusione(nome).trace() for nome in ["riferimento", *vincitori]]
    if max(map(prova.guadagno, vincitori)) < POCO:
        testo += " Il vantaggio, però, è piccolo."
    elif analisi.problema.classi and max(giuste[1:]) <= giuste[0]:
        testo += " Migliorano le probabilità, però, e non il numero delle risposte giuste."
    if analisi.scelto not in vincitori:
        testo = testo.removeprefix(curva)
        testo += f" {maiuscola(con_l_articolo(analisi, analisi.scelto))}, invece, non ci riesce."
    return testo


def _turni(analisi: Risultato) -> str:
    legame, turno = analisi.legame, "a ogni turno il modello impara da quattro e prevede la quinta"
    if legame.tipo == "serie":
        return (
            "Le righe però formano una serie, e chi conosce ieri e domani indovina oggi troppo "
            "facilmente. Abbiamo quindi diviso la seconda metà della serie in cinque tratti: a "
            "ogni turno il modello ne prevede uno, imparando solo da ciò che viene prima."
        )
    if legame.tipo:
        simili = f"con lo stesso valore di {cita(legame.colonna)}" if legame.colonna else "ripetute"
        return (
            f"Le righe {simili} però formano {numero(legame.quante)} gruppi, e chi ne ha vista una "
            "conosce già in parte le altre. Abbiamo quindi diviso la tabella in cinque parti senza "
            f"spezzare nessun gruppo: {turno} ({termine('validazione a blocchi')})."
        )
    incrociata = termine("validazione incrociata")
    return f"Abbiamo diviso la tabella a sorte in cinque parti: {turno} ({incrociata})."


def la_prova(analisi: Risultato, prova: Prova, superiore: bool) -> Iterator[Blocco]:
    problema = analisi.problema
    yield Titolo("La prova")
    yield Paragrafo(
        f"Un modello si giudica su righe che non ha visto. {_turni(analisi)} Concorrono "
        f"{con_l_articolo(analisi, 'regressione')}; il {termine('k-NN')}, che guarda le righe più "
        f"simili; e il {termine('riferimento')}, che ignora le colonne e risponde "
        f"{_ingenuo(analisi)}."
    )
    if problema.classi:
        yield Paragrafo(
            f"L'{termine('accuratezza')} è la quota delle risposte giuste. Per decidere chi vince "
            "guardiamo però le probabilità, che distinguono un errore commesso nel dubbio da uno "
            "commesso con sicurezza."
        )
    else:
        yield Paragrafo(
            f"L'{termine('errore tipico')} dice di quanto una previsione manca, di solito, il "
            f"valore vero: è la radice dell'{termine('errore quadratico medio')}. {R2} dice di "
            "quale frazione quest'ultimo si riduce rispetto a chi risponde con la media; se è "
            "negativo, la media fa meglio."
        )
    yield from _punteggi(analisi, prova, superiore)
    primo, secondo = (con_l_articolo(analisi, modello) for modello in SFIDANTI)
    suo, altro = (_verdetto(prova, modello) for modello in SFIDANTI)
    seguito = f"Lo stesso vale per {secondo}" if suo == altro else f"{maiuscola(secondo)} {altro}"
    yield Paragrafo(f"{maiuscola(primo)} {suo}. {seguito}.")
    if superiore:
        yield Paragrafo(_la_regola(analisi, prova))


def _la_regola(analisi: Risultato, prova: Prova) -> str:
    unita = {"": "righe", "serie": "istanti"}.get(analisi.legame.tipo, "gruppi")
    testo = (
        f"Un modello batte il riferimento se ha un errore quadratico minore in almeno {VITTORIE} "
        f"turni, e se nel complesso lo riduce di una frazione maggiore di {circa(prova.soglia, 2)} "
        f"({FORTUNA} diviso per il numero di {unita}). "
    )
    if analisi.problema.classi:
        testo += f"Per le probabilità quell'errore si chiama {termine('indice di Brier')}. "
    testo += (
        f"Tutto ciò che si impara dai dati, dalla {termine('standardizzazione')} al numero dei "
        f"vicini, si impara da capo a ogni turno: il k-NN ne ha usati {elenco(prova.k)}."
    )
    forme = elenco(dict.fromkeys(prova.forme))
    return f"{testo} Le forme scelte: {forme}." if len(analisi.problema.forme) > 1 else testo


def _punteggi(analisi: Risultato, prova: Prova, superiore: bool) -> Iterator[Blocco]:
    problema, barre = analisi.problema, {}
    testata, errore = ["errore tipico", "R²"], "L'errore tipico"
    if problema.classi:
        brier = "indice di Brier" if superiore else "errore sulle probabilità"
        testata, errore = ["accuratezza", brier], "L'errore sulle probabilità"
    righe = [["modello", *testata, "turni vinti"]]
    for concorrente in prova.previsioni:
        nome = nomi.del_modello(analisi, concorrente)
        punteggio, quadratico = prova.punteggi(concorrente).values()
        if problema.classi:
            celle = [percento(punteggio), circa(quadratico, 2)]
            barre[f"{nome}: {celle[1]}"] = quadratico
        else:
            r2 = nomi.r2(prova.guadagno(concorrente, "riferimento"))
            celle = [misura(punteggio, nomi.unita(problema, problema.risposta)), r2]
            barre[f"{nome}: {celle[0]}"] = punteggio
        vinti = f"{prova.vittorie(concorrente)} su {TURNI}" if concorrente in SFIDANTI else "–"
        righe.append([nome, *celle, vinti])
    yield Prospetto("I risultati sulle righe nuove.", righe)
    quote = {testo: valore / (max(barre.values()) or 1) for testo, valore in barre.items()}
    colori = [GRIGIO, GRIGIO, ARANCIO, VERDE][-len(quote) :]
    yield grafici.a_barre(quote, colori, f"{errore}: più corta è la barra, meglio è.")


def _verdetto(prova: Prova, modello: str) -> str:
    rivale = "del riferimento" if prova.da_battere == "riferimento" else "dell'ultimo valore"
    if prova.guadagno(modello) <= 0:
        return f"nel complesso non fa meglio {rivale}"
    dove = f"in {quante(prova.vittorie(modello), 'un turno', 'turni')} su {TURNI}"
    if prova.batte(modello):
        return f"fa meglio {rivale} {dove}, con un vantaggio difficile da attribuire al caso"
    return f"sbaglia un po' meno {rivale}, e vince {dove}: può essere un caso"
