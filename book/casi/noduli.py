from scipy.stats import binomtest

from supervisionato.logistica import entropia_incrociata

glue("campioni", numero(len(maligno)))
glue("campioni_test", numero(len(y_test)))
glue("maligni_test", numero(y_test.sum()))
glue("quota_maligni", percento(maligno.mean()))
for nome, soglia in (("mai", 2), ("meta", 0.5), ("prudente", 0.1)):
    sfuggiti, allarmi = errori_alla_soglia(p, y_test, soglia)
    glue(f"sfuggiti_{nome}", numero(sfuggiti))
    glue(f"allarmi_{nome}", numero(allarmi))
    glue(f"giuste_{nome}", percento(1 - (sfuggiti + allarmi) / len(p)))
trovati, falsi = 1 - sfuggiti / y_test.sum(), allarmi / np.sum(y_test == 0)
glue("valore_predittivo", percento(0.01 * trovati / (0.01 * trovati + 0.99 * falsi)))
glue("entropia", numero(entropia_incrociata(logistica.decision_function(X_test), y_test).mean(), 2))
glue("entropia_costante", numero(entropia_incrociata(np.log(y.mean() / (1 - y.mean())), y_test).mean(), 2))

def in_scala_con(tabella, a, t):
    """Le righe di addestramento e quelle di test, standardizzate con le prime."""
    standard = standardizza(tabella, come=tabella[a])
    return standard[a], standard[t]

prove = []
for a, t in cento_per_classi.split(noduli.data, maligno):
    noti, nuovi = in_scala_con(noduli.data, a, t)
    q = sv.RegressioneLogistica(C=1).fit(noti, maligno[a]).predict_proba(nuovi)[:, 1]
    prove.append([errori_alla_soglia(q, maligno[t], soglia) for soglia in (0.5, 0.1)])
for nome, (persi, falsi) in zip(("meta", "prudente"), np.mean(prove, axis=0)):
    glue(f"sfuggiti_{nome}_medi", numero(persi, 1))
    glue(f"allarmi_{nome}_medi", numero(falsi, 1))
persi = np.array(prove)[:, 1, 0]
assert persi[0] == sfuggiti == 0
glue("senza_sfuggiti", numero(np.sum(persi == 0)))
glue("sfuggiti_massimo", numero(persi.max()))
