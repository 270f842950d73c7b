sola = RegressioneLineare().fit(metri, annunci.affitto)
assert np.allclose(sola.intervalli_di_previsione([70]), stima.conf_int(obs=True))
glue("previsto", numero(stima.predicted_mean[0]))
tanti = pd.DataFrame(dict(zip(("metri", "affitto"), affitti.campione(400))))
for coda, s in (("", stima), ("_400", smf.ols("affitto ~ metri", tanti).fit().get_prediction(nuovo))):
    glue(f"margine_media{coda}", numero(np.ptp(s.conf_int()) / 2))
    glue(f"margine_singolo{coda}", numero(round(np.ptp(s.conf_int(obs=True)) / 2, -1 if coda else 0)))
