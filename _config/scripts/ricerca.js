// Search as you type, over the records that extensions/search.py wrote.
(() => {
  const { parole, crea } = Libro;
  const [field, status, list] = ["domanda", "esito", "risultati"].map((id) => document.getElementById(id));
  const dialog = field.closest("dialog");
  const FILLERS = new Set(`il lo la i gli le l un uno una di del dei della dello delle degli dell a al
    da in con per su tra fra e o che cosa cos come si perche qual quale serve usa funziona differenza`.split(/\s+/));
  const SHOWN = 30;
  let index;

  // A glossary entry opens with its English names.
  const english = (record) => (record.voce ? record.testo.split(".")[0] : "");

  // For each word, the records that hold it and how much it counts in each.
  function prepare({ titoli, brani }) {
    const words = new Map();
    for (const record of brani) {
      const fields = [[record.titolo, 12], [english(record), 8], [record.testo, 1], [record.codice, 0.5]];
      if (!record.voce) fields.push([titoli[record.pagina], 4]);
      for (const [text, weight] of fields) {
        for (const form of parole.leggi(text).flatMap((word) => word.forms)) {
          const records = words.get(form) ?? words.set(form, new Map()).get(form);
          records.set(record, (records.get(record) ?? 0) + weight);
        }
      }
    }
    return { titoli, words };
  }

  function weights(term) {
    const found = new Map();
    for (const [word, records] of index.words) {
      const likeness = parole.somiglianza(term, word);
      if (!likeness) continue;
      for (const [record, weight] of records) found.set(record, (found.get(record) ?? 0) + likeness * weight);
    }
    return found;
  }

  // A hyphenated word is looked up whole if the book has it so, otherwise by its parts.
  function terms(query) {
    const typed = parole.leggi(query).flatMap(({ forms: [whole, ...parts] }) =>
      parts.length && !weights(whole).size ? parts : [whole]);
    const meaningful = typed.filter((term) => !FILLERS.has(term));
    return [...new Set(meaningful.length ? meaningful : typed)];
  }

  function rank(wanted) {
    const found = wanted.map(weights);
    const exact = (name) => terms(name).map(parole.radice).join() === wanted.map(parole.radice).join();
    const score = (record) => {
      let sum = found.reduce((total, term) => total + Math.log1p(term.get(record) ?? 0), 0);
      // An entry that is named exactly so comes first; the package's reference comes last.
      if (record.pagina === "api") return sum / 2;
      if (record.titolo === index.titoli[record.pagina]) sum += 0.5; // a page before its sections
      return sum + (record.voce && [record.titolo, ...english(record).split(",")].some(exact) ? 10 : 0);
    };
    // The records with every word or, if there are none, with all but one of three or more.
    const holding = (count) => [...new Set(found.flatMap((term) => [...term.keys()]))]
      .filter((record) => found.filter((term) => term.has(record)).length >= count);
    let hits = holding(found.length);
    if (!hits.length && found.length > 2) hits = holding(found.length - 1);
    return hits.map((record) => [score(record), record]).sort((a, b) => b[0] - a[0]).map((hit) => hit[1]);
  }

  function excerpt(record, wanted) {
    const inCode = parole.presenza(record.codice, wanted) > parole.presenza(record.testo, wanted);
    const text = inCode ? record.codice : record.testo;
    // The first place where most of the words stand together.
    const merit = ({ start }) => parole.presenza(text.slice(start, start + 80), wanted);
    const places = parole.trova(text, wanted);
    const at = places.map((place) => [merit(place), place.start]).sort((a, b) => b[0] - a[0])[0]?.[1] ?? 0;
    const start = at < 70 ? 0 : text.indexOf(" ", at - 60) + 1;
    const end = text.indexOf(" ", start + 170);
    return (start ? "… " : "") + (end < 0 ? text.slice(start) : `${text.slice(start, end)} …`);
  }

  function item(record, wanted) {
    const query = new URLSearchParams({ ...(record.livello && { scheda: record.livello }), parole: wanted.join(" ") });
    const href = `${document.documentElement.dataset.content_root}${record.pagina}.html?${query}#${record.ancora}`;
    const page = index.titoli[record.pagina];
    const level = crea("span", { className: `etichetta ${record.livello}` }, record.livello || "testo comune");
    const text = crea("p", {}, excerpt(record, wanted));
    if (text.firstChild) parole.evidenzia(text.firstChild, wanted);
    return crea("li", {}, crea("a", { href }, record.titolo), crea("small", {}, level, page === record.titolo ? "" : page), text);
  }

  async function search() {
    try {
      if (!index) status.textContent = "Preparo l’indice…";
      const data = await Libro.carica("indice");
      index ??= prepare(data);
    } catch {
      status.textContent = "Non riesco a caricare l’indice: controlla la connessione e riprova.";
      return;
    }
    const wanted = terms(field.value);
    const hits = wanted.length ? rank(wanted) : [];
    list.replaceChildren(...hits.slice(0, SHOWN).map((record) => item(record, wanted)));
    status.textContent = !wanted.length ? ""
      : !hits.length ? `Nessun risultato per «${field.value.trim()}». Controlla come è scritto, o prova altre parole.`
      : hits.length > SHOWN ? `I primi ${SHOWN} risultati su ${hits.length}`
      : `${hits.length} ${hits.length > 1 ? "risultati" : "risultato"}`;
    if (dialog) return;
    const address = new URL(location);
    address.searchParams.set("q", field.value);
    history.replaceState(history.state, "", address);
  }

  Libro.azioni.cerca = () => {
    if (dialog && !dialog.open) dialog.showModal();
    field.select();
    search();
  };
  field.oninput = search;
  field.form.onsubmit = async (event) => {
    event.preventDefault();
    await search();
    list.querySelector("a")?.click();
  };
  list.onclick = ({ target }) => target.closest("a") && dialog?.close();
  addEventListener("keydown", (event) => {
    if (event.key === "k" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      Libro.azioni.cerca();
    } else if (/^Arrow(Up|Down)$/.test(event.key) && event.target.matches("#domanda, #risultati a")) {
      event.preventDefault();
      const stops = [field, ...list.querySelectorAll("a")];
      stops[stops.indexOf(event.target) + (event.key === "ArrowUp" ? -1 : 1)]?.focus();
    } else if (event.key === "Escape" && dialog?.open) {
      dialog.close(); // a search field would spend the key on clearing itself
    }
  });

  const asked = new URLSearchParams(location.search).get(dialog ? "parole" : "q");
  field.value = (asked ?? "").slice(0, field.maxLength);
  if (!dialog && field.value) search();
})();
