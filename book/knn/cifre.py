from sklearn.model_selection import StratifiedKFold

glue("immagini", numero(len(X)))
glue("frequente", percento(np.bincount(y).max() / len(y)))
glue("accuratezza", percento(prove.mean(), 1))
mescolati = StratifiedKFold(5, shuffle=True, random_state=0)
glue("mescolata", percento(cross_val_score(vicini, X, y, cv=mescolati).mean(), 1))
