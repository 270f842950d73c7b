"""Le figure del libro: ogni funzione ne disegna una e la restituisce come `Figura`."""

from .anomalo import prezzo_anomalo, tre_perdite
from .arrivi import due_medie
from .colonne import tipi_di_colonna
from .compiti import regressione_e_classificazione
from .conteggi import curva_di_poisson, residui_di_pearson, ventaglio
from .decisione import due_passi
from .distanze import concentrazione
from .entropia import due_perdite
from .flessibilita import due_curve_di_errore, tre_gradi
from .fortuna import undicesima_casa
from .grafie import cifre_vicine
from .legami import tre_legami
from .passi import tre_discese
from .quadrati import errori_al_quadrato
from .regioni import tre_valori_di_k
from .separabili import con_e_senza_penalita
from .soglia import due_errori
from .svg import Figura
from .valle import conca, valle_piatta
from .voto import cinque_vicini

__all__ = [
    "Figura",
    "cifre_vicine",
    "cinque_vicini",
    "con_e_senza_penalita",
    "conca",
    "concentrazione",
    "curva_di_poisson",
    "due_curve_di_errore",
    "due_errori",
    "due_medie",
    "due_passi",
    "due_perdite",
    "errori_al_quadrato",
    "prezzo_anomalo",
    "regressione_e_classificazione",
    "residui_di_pearson",
    "tipi_di_colonna",
    "tre_discese",
    "tre_gradi",
    "tre_legami",
    "tre_perdite",
    "tre_valori_di_k",
    "undicesima_casa",
    "valle_piatta",
    "ventaglio",
]
