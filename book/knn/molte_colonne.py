from collections import defaultdict

from sklearn.neighbors import KNeighborsClassifier

classe, giuste = np.arange(2000) % 2, defaultdict(list)
for seme in range(5):
    a_caso = np.random.default_rng(seme).normal(size=(2000, 1000))
    tutte, due = a_caso + 0.3 * classe[:, None], a_caso.copy()
    due[:, :2] += 2 * classe[:, None]
    for nome, tabella in (("tutte", tutte), ("due", due)):
        for n in (2, 20, 200, 1000):
            modello = KNeighborsClassifier(5).fit(tabella[:1000, :n], classe[:1000])
            giuste[f"{nome}_{n}"].append(modello.score(tabella[1000:, :n], classe[1000:]))
for nome, quote in giuste.items():
    glue(nome, percento(np.mean(quote)))
