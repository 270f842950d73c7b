glue("pazienti", numero(len(grave)))
glue("gravi", numero(grave.sum()))
for sigla, nome in zip(("rif", "log", "uno", "molti"), concorrenti):
    accuratezza, sensibilita, area = medie[nome]
    glue(f"{sigla}_accuratezza", percento(accuratezza))
    glue(f"{sigla}_sensibilita", percento(sensibilita))
    glue(f"{sigla}_auc", numero(area, 2))
assert medie.loc["accuratezza"].max() == medie["riferimento"]["accuratezza"]
assert medie.idxmax(axis=1).tolist()[1:] == ["1 vicino", "logistica"]
assert medie["45 vicini"]["sensibilità"] == 0

aree = prove["logistica"]["test_roc_auc"].to_numpy()
per_mescolata = aree.reshape(4, 5).mean(axis=1)
for sigla, valori in (("turno", aree), ("mescolata", per_mescolata)):
    glue(f"{sigla}_minimo", numero(valori.min(), 2))
    glue(f"{sigla}_massimo", numero(valori.max(), 2))
vinti = {nome: np.sum(aree > prove[nome]["test_roc_auc"]) for nome in ("1 vicino", "45 vicini")}
assert vinti["1 vicino"] == 20 and 7 <= vinti["45 vicini"] <= 13
glue("vinti", numero(vinti["45 vicini"]))

logistica = make_pipeline(StandardScaler(), LogisticRegression())
p = ms.cross_val_predict(
    logistica, X, grave, cv=list(turni.split(X, grave))[:5], method="predict_proba"
)[:, 1]
glue("bassa_trovati", numero(np.sum(p[grave] >= 0.1)))
glue("bassa_falsi", numero(np.sum(p[~grave] >= 0.1)))
