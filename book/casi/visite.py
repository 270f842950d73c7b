glue("righe", numero(len(y)))
glue("visite_medie", numero(y.mean(), 1))
gratis = (rand.exog["lncoins"] == 0) & (rand.exog["idp"] == 0)
glue("gratuite", numero(y[gratis].mean(), 1))
glue("a_pagamento", numero(y[~gratis].mean(), 1))
glue("dispersione_prima", numero(poisson.dispersione_, 2))
for nome, legge in leggi.items():
    glue(f"errore_{nome}", numero(errore_tipico(legge.mean(), y[test]), 2))
    glue(f"perdita_{nome}", numero(-legge.logpmf(y[test]).mean(), 2))
    glue(f"zeri_{nome}", numero(100 * np.mean(legge.pmf(0))))
glue("zeri", numero(100 * np.mean(y[test] == 0)))
risparmi = []
for t in turno == np.arange(4)[:, None]:
    previsti = sv.RegressionePoisson().fit(X[~t], y[~t]).predict(X[t])
    risparmi.append(1 - errore_tipico(previsti, y[t]) / errore_tipico(y[~t].mean(), y[t]))
assert np.sum(np.array(risparmi) <= 0) == 1
glue("risparmio_massimo", percento(max(risparmi)))
