glue("poisson_b", numero(poisson.intercept_, 2))
glue("poisson_w", numero(poisson.coef_[0], 2))
glue("fattore", numero(np.exp(poisson.coef_[0]), 2))
for nome, media in zip(("estate", "mezza", "inverno"), poisson.predict([[0], [1], [2]])):
    glue(nome, numero(media, 2 if media < 2 else 1))
glue("penalizzato", numero(PoissonRegressor().fit(X, clienti).coef_[0], 2))
glue("totale", numero(clienti.sum()))
glue("totale_previsto", numero(poisson.predict(X).sum()))
