from supervisionato.esempi.regolarizzazione import RUMORE, prezzo_giusto

[giusto] = prezzo_giusto(CASA)
glue("rumore", numero(1000 * RUMORE))
glue("giusto", numero(1000 * giusto))
assert povere.max() < giusto and abs(libere.mean() - giusto) < 5
for nome, prezzi in dict(povere=povere, libere=libere, morbide=morbide, dure=dure).items():
    glue(f"{nome}_distorsione", numero(1000 * round(giusto - prezzi.mean())))
    glue(f"{nome}_scarto", numero(1000 * round(prezzi.std())))
    glue(f"{nome}_errore", numero(1000 * round(np.sqrt(np.mean((prezzi - giusto) ** 2)))))
