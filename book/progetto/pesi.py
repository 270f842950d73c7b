for nome, riga, cifre in (
    ("sud", "C(parte)[T.Sud]", 1), ("capoluogo", "C(capoluogo)[T.1.0]", 1),
    ("doppi", "log_abitanti", 2), ("superficie", "log_kmq", 2), ("altitudine", "altitudine", 2),
):
    for coda, valore in zip(("", "_da", "_a"), fattori.loc[riga]):
        glue(nome + coda, numero(valore, cifre))
tondo = round(fattori.loc["C(parte)[T.Sud]", "fattore"])
glue("sud_tondo", numero(tondo))
glue("sud_biglietti", numero(tondo + 4))
glue("sud_probabilita", percento(tondo / (tondo + 4)))
ingenui = np.sqrt(np.diag(stima.normalized_cov_params))
glue("allargamento", numero(np.median(stima.bse / ingenui), 1))
glue("calo_capoluoghi", percento(y[noti["capoluogo"] == 1].mean()))
