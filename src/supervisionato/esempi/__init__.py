"""I dati e i conti degli esempi svolti nel libro, nell'ordine in cui compaiono.

I conti che il testo fa a mano sono ripetuti qui nei doctest. I dati sono inventati o simulati
con un seme fisso, quindi sono gli stessi a ogni esecuzione.
"""

from .dati import almeno_un_fortunato, one_hot, scarto_di_hoeffding, undici_vendite
from .glm import Farmacia, clienti_attesi, farmacia, legge_di_poisson, per_fasce
from .knn import case_vicine, distanze_a_caso, somma_di_dadi
from .lineare import (
    cinque_case,
    colonna_doppia,
    costo_dell_intercetta,
    passi_sull_intercetta,
    prezzo_sbagliato,
    regola_dell_agente,
    standardizza,
    tre_case,
)
from .logistica import (
    errori_alla_soglia,
    gradini,
    posta,
    punteggio_spam,
    quattro_punti,
    softmax_a_mano,
    tre_cartelle,
)
from .nomi import logit
from .overfitting import errori_per_grado, mercato

# È l'ordine della pagina che li documenta.
__all__ = [  # noqa: RUF022
    "one_hot",
    "almeno_un_fortunato",
    "scarto_di_hoeffding",
    "undici_vendite",
    "tre_case",
    "regola_dell_agente",
    "cinque_case",
    "costo_dell_intercetta",
    "passi_sull_intercetta",
    "standardizza",
    "colonna_doppia",
    "prezzo_sbagliato",
    "punteggio_spam",
    "gradini",
    "softmax_a_mano",
    "posta",
    "errori_alla_soglia",
    "tre_cartelle",
    "quattro_punti",
    "Farmacia",
    "clienti_attesi",
    "farmacia",
    "per_fasce",
    "legge_di_poisson",
    "case_vicine",
    "somma_di_dadi",
    "distanze_a_caso",
    "mercato",
    "errori_per_grado",
    "logit",
]
