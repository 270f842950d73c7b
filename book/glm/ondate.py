glue("ondate_b", numero(ondate.intercept_, 2))
glue("ondate_w", numero(ondate.coef_[0], 2))
glue("ondate_dispersione", numero(phi, 2))
glue("ondate_radice", numero(phi**0.5, 2))
assert round(phi**0.5, 2) == 1.96  # the text warns of this coincidence
for nome, media in zip(("estate", "inverno"), ondate.predict([[0], [2]])):
    glue(f"rapporto_{nome}", numero(np.sqrt(1 + media / 3), 1))
for nome, rapporto in zip("bw", ondate.errori_standard("sandwich") / ondate.errori_standard("poisson")):
    glue(f"sandwich_{nome}", numero(rapporto, 2))
