// The passages that answer one query, best first.
class Classifica {
  /**
   * @param {Indice} index
   * @param {string[]} words of the query, those that count only in a title too
   * @param {string} level the reader's
   */
  constructor(index, words, level) {
    this.indice = index;
    this.parole = words;
    this.livello = level;
    this.termini = Indice.piene(words);
    this.perEsercizi = words.some((word) => word.startsWith("eserciz"));
    const named = index.nominati(this.termini);
    this.letture = index.letture(this.termini, named[0]);
    /** @type {Map<Brano, number>} the entries that the query names, and with what share of it */
    this.quote = new Map();
    for (const { record, length } of named.reverse()) {
      this.quote.set(record, length / this.termini.length);
    }
    /** The records that hold every term. */
    this.completi = new Set(this.letture.flatMap((terms) => index.con(terms)));
  }

  /**
   * The records with every term or, if there are none, with all but one of three or more; and the
   * entries that make up half of the query.
   */
  candidati() {
    const settle = !this.completi.size && this.termini.length > 2;
    const found = settle ? this.indice.con(this.termini, 1) : this.completi;
    const named = [...this.quote].filter(([, share]) => share >= 0.5).map(([record]) => record);
    return [...new Set([...found, ...named])];
  }

  /**
   * @param {Brano} record
   * @param {string[]} words
   */
  nelTitolo(record, words) {
    return Parole.presenza(Parole.delLibro(record.titolo), words) === words.length;
  }

  /**
   * What the reader's level shows comes first, then the other level, then the pages that teach
   * nothing, but for a section of theirs that the query asks for by its heading.
   * @param {Brano} record
   */
  fascia(record) {
    if (this.indice.apparati.has(record.pagina))
      return !record.nomi.length && this.nelTitolo(record, this.termini) ? 0 : 2;
    return [this.livello, ""].includes(record.livello) ? 0 : 1;
  }

  /**
   * Whether the terms follow one another in a record's text, with only empty words between them.
   * @param {Brano} record
   */
  inFila(record) {
    let read = 0;
    for (const { forms } of Parole.delLibro(record.testo)) {
      const before = read;
      for (const form of forms) {
        if (Parole.somiglianza(this.termini[read], form)) read++;
        if (read === this.termini.length) return true;
      }
      if (read && read === before && !Indice.VUOTE.has(forms[0])) read = 0;
    }
    return false;
  }

  /** @param {Brano} record */
  merito(record) {
    const { indice, parole, termini } = this;
    let merit = 0;
    for (const terms of this.letture) {
      let sum = 0;
      for (const term of terms) sum += Math.log1p(indice.pesi(term).get(record) ?? 0);
      merit = Math.max(merit, (sum * termini.length) / terms.length);
    }
    if (record.titolo === indice.titoli[record.pagina]) merit += 0.5; // a page before its sections

    // Best of all: a title that holds the reader's very phrase, and an entry of exactly that name.
    if (termini.length < parole.length && this.nelTitolo(record, parole)) merit += 12;
    const share = this.quote.get(record);
    if (share) merit = (merit + 10 * share ** 3) * (this.completi.has(record) ? 1 : share);

    // An exercise uses what a section teaches: it comes first only for one who asks for it.
    if (record.titolo.startsWith("Esercizio")) merit *= this.perEsercizi ? 1.5 : 0.5;
    return merit;
  }

  /**
   * Whether the query is the record's whole title.
   * @param {Brano} record
   */
  intitolato(record) {
    const title = Parole.delLibro(record.titolo);
    return (
      title.length === this.parole.length &&
      title.every(({ forms }, at) => forms[0] === this.parole[at])
    );
  }

  /** The hits. A section is listed once for each level, and a whole title leads from either. */
  brani() {
    const ranked = this.candidati().map((record) => ({
      record,
      band: this.fascia(record),
      merit: this.merito(record),
    }));
    const sort = () => ranked.sort((a, b) => a.band - b.band || b.merit - a.merit);
    // Reading a text through is slow: only the best few are read, to settle their order.
    for (const hit of sort().slice(0, 8)) {
      if (this.termini.length > 1 && this.inFila(hit.record)) hit.merit *= 1.4;
    }
    sort();
    const titled = ranked.find(({ record, band }) => band < 2 && this.intitolato(record));
    /** @type {Map<string, Brano>} */
    const places = new Map();
    for (const { record, band } of titled ? [titled, ...ranked] : ranked) {
      const place = `${record.pagina} ${record.ancora} ${band}`;
      if (!places.has(place)) places.set(place, record);
    }
    return [...places.values()];
  }
}
