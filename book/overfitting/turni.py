(metri, prezzi), _ = esempi.mercato()
for grado in (1, 2, 5):
    errori = []
    for fuori in np.arange(15) % 5 == np.arange(5)[:, None]:
        curva = np.polynomial.Polynomial.fit(metri[~fuori], prezzi[~fuori], grado)
        errori.append(np.sqrt(np.mean((curva(metri[fuori]) - prezzi[fuori]) ** 2)))
    glue(f"turni_{grado}", ", ".join(map(numero, errori)))
    glue(f"media_{grado}", numero(np.mean(errori)))
