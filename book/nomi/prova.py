from scipy.sparse import csr_array
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import RepeatedStratifiedKFold, cross_val_score

from supervisionato.esempi import one_hot

glue("quanti", numero(len(elenco)))
glue("maschili", numero(etichette.sum()))
glue("femminili", numero(np.sum(etichette == 0)))
glue("addestramento", numero(len(y)))
glue("test", numero(len(y_test)))
glue("J_inizio", numero(J[0]))
glue("J_fine", numero(J[-1]))
glue("accuratezza", percento(giuste.mean(), 1))
glue("margine", numero(100 * giuste.std() / np.sqrt(len(giuste)), 1))
assert elenco[tabella[:, -1] == 1].tolist() == ["Esaù"] and not X[:, -1].any()
assert y[X[:, nomi.COLONNE.index("finisce in i")] == 1].all()

regola = 1 - tabella[:, nomi.COLONNE.index("finisce in a")]
code = [one_hot([nomi.normalizza(nome)[-n:] for nome in elenco]) for n in (2, 3)]
eccezioni = y_test == X_test[:, nomi.COLONNE.index("finisce in a")]
glue("regola_test", percento(1 - eccezioni.mean(), 1))
glue("eccezioni_test", numero(eccezioni.sum()))
glue("eccezioni_attese", numero(np.sum(regola != etichette) / 4))
glue("cv_maggioranza", percento(etichette.mean(), 1))
glue("cv_regola", percento(np.mean(regola == etichette), 1))
gruppi = RepeatedStratifiedKFold(n_splits=5, n_repeats=5, random_state=0)
esatto = LogisticRegression(solver="newton-cg", tol=1e-8)
prove = {
    nome: cross_val_score(esatto, csr_array(np.hstack([tabella, *code[:n]])), etichette, cv=gruppi)
    for n, nome in enumerate(("modello", "due", "tre"))
}
for nome, accuratezze in prove.items():
    glue(f"cv_{nome}", percento(accuratezze.mean(), 1))
for nome in ("due", "tre"):
    guadagni = prove[nome] - prove["modello"]
    assert abs(guadagni.mean()) < guadagni.std()
    glue(f"nomi_{nome}", numero(abs(guadagni.mean()) * len(elenco)))
assert prove["due"].mean() < prove["modello"].mean() < prove["tre"].mean()
glue("tre_minimo", numero(100 * guadagni.min(), 1, segno=True))
glue("tre_massimo", numero(100 * guadagni.max(), 1, segno=True))

completo = RegressioneLogistica(C=1).fit(tabella, etichette)
glue("concordi", numero(np.sum(completo.predict(tabella) == regola)))
for colonna, peso in zip(nomi.COLONNE, completo.coef_[0]):
    glue("peso_" + colonna.split()[-1], numero(peso, 2, segno=True))
glue("intercetta", numero(completo.intercept_[0], 2, segno=True))
glue("odds_ratio", numero(np.exp(completo.coef_[0, 5] - completo.coef_[0, 2]).round(-2)))
for nome in ("Giulia", "Marco", "Andrea", "Luca", "Irene"):
    esito = nomi.classifica(nome)
    glue(nome, esito.classe)
    glue(f"{nome}_m", percento(esito.p_maschile))
    glue(f"{nome}_f", percento(esito.p_femminile))
