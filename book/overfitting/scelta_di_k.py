glue("k_scelto", numero(ricerca.best_params_["n_neighbors"]))
glue("tenute", numero(len(X[1400:])))
glue("giuste", percento(giuste, 1))
medie = ricerca.cv_results_["mean_test_score"]
turni = [ricerca.cv_results_[f"split{i}_test_score"] for i in range(5)]
vantaggi = [100 * (turno[0] - turno[1]) for turno in turni]
assert ricerca.best_index_ == 0 and min(vantaggi) < 0
glue("vantaggio_minimo", numero(min(vantaggi), 1, segno=True))
glue("vantaggio_massimo", numero(max(vantaggi), 1, segno=True))
glue("distacco_45", numero(100 * (medie[0] - medie[-1]), 1))
