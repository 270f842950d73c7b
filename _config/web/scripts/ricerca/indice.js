// The book's words, and the passages that hold them. It knows nothing of the page.

/**
 * A record that extensions/site/search.py wrote. `nomi` are the names of an entry or a figure.
 * @typedef {object} Brano
 * @property {string} pagina
 * @property {string} ancora
 * @property {string} livello empty for the common text
 * @property {string} titolo
 * @property {string} testo
 * @property {string} codice
 * @property {string[]} nomi
 */

class Indice {
  /** Words that count only in a title: those of grammar, and those that just ask a question. */
  static VUOTE = new Set(
    `il lo la i gli le l un uno una di d del dei della delle dello degli dell a al ai alla alle all
    da dal dalla in nel nei nella nelle nell con per su sul sui sulla sull tra fra e ed o vs
    che cosa cos come si perche qual quale quali quando sono serve servono usa usare funziona fa
    calcola calcolare differenza significa significato vuol dire definizione spiegazione`.split(
      /\s+/,
    ),
  );

  /**
   * @param {Record<string, string>} titles of the pages
   * @param {string[]} apparatus the pages that teach nothing, such as the credits
   */
  constructor(titles, apparatus) {
    this.titoli = titles;
    this.apparati = new Set(apparatus);
    /** @type {Map<string, Map<Brano, number>>} for each word, how much it counts in each record */
    this.brani = new Map();
    /** @type {Map<string, number>} how much each word counts in the whole book */
    this.vocabolario = new Map();
    /** @type {Map<string, string[]>} the same words, by their first letter */
    this.iniziali = new Map();
    /** @type {Map<string, Brano[]>} the entries and figures, by the `chiave` of each name */
    this.nomi = new Map();
    /** @type {Map<string, string[]>} the glossary's names without their spaces, and their words */
    this.termini = new Map();
    /** @type {Map<string, string>} each of those words, and how it is really spelt */
    this.tecniche = new Map();
    this.pesi = Parole.unaVolta((term) => this.pesa(term));
  }

  /** @param {string} text */
  static parole = (text) => Parole.leggi(text).flatMap((word) => word.forms);

  /** @param {string} text whose hyphenated words stay whole */
  static intere = (text) => Parole.leggi(text).map((word) => word.forms[0]);

  /** @param {string[]} words */
  static piene(words) {
    const meaningful = words.filter((word) => !Indice.VUOTE.has(word));
    return [...new Set(meaningful.length ? meaningful : words)];
  }

  /** @param {string[]} terms of a name, whose endings do not matter */
  static chiave = (terms) => terms.map(Parole.famiglia).join(" ");

  /** @param {string} word */
  comincianoCome(word) {
    return this.iniziali.get(word[0]) ?? [];
  }

  /** @param {Brano} record */
  aggiungi(record) {
    /** @type {[string, number][]} */
    const fields = [
      [record.titolo, 12],
      [record.nomi.slice(1).join(" "), 8],
      [record.nomi.length ? "" : this.titoli[record.pagina], 4],
      [record.titolo.match(/^Esercizio \D(\d+)/)?.[1] ?? "", 12], // "esercizio 3", for E3
      [record.testo, 1],
      [record.codice, 0.5],
      [record.codice && "Python", 4],
    ];
    for (const [text, weight] of fields) {
      for (const { forms } of Parole.delLibro(text)) {
        for (const word of forms) this.conta(word, record, weight);
      }
    }
    if (this.apparati.has(record.pagina)) return;
    for (const name of record.nomi) {
      const words = Indice.intere(name);
      const key = Indice.chiave(Indice.piene(words));
      this.nomi.set(key, [...(this.nomi.get(key) ?? []), record]);
      if (record.pagina !== "glossario") continue;
      this.termini.set(words.join(""), words);
      for (const { start, end, forms } of Parole.leggi(name)) {
        this.tecniche.set(forms[0], name.slice(start, end).toLowerCase());
      }
    }
  }

  /**
   * @param {string} word
   * @param {Brano} record
   * @param {number} weight
   */
  conta(word, record, weight) {
    let records = this.brani.get(word);
    if (!records) {
      records = new Map();
      this.brani.set(word, records);
      const alike = this.comincianoCome(word);
      alike.push(word);
      this.iniziali.set(word[0], alike);
    }
    records.set(record, (records.get(record) ?? 0) + weight);
    this.vocabolario.set(word, (this.vocabolario.get(word) ?? 0) + weight);
  }

  /**
   * The records that hold a term, with how much it counts in each.
   * @param {string} term
   */
  pesa(term) {
    /** @type {Map<Brano, number>} */
    const found = new Map();
    for (const word of this.comincianoCome(term)) {
      const likeness = Parole.somiglianza(term, word);
      if (!likeness) continue;
      for (const [record, weight] of this.brani.get(word) ?? []) {
        found.set(record, (found.get(record) ?? 0) + likeness * weight);
      }
    }
    return found;
  }

  /**
   * The records that hold all the terms, or all but `missing` of them.
   * @param {string[]} terms
   */
  con(terms, missing = 0) {
    const found = terms.map((term) => this.pesi(term));
    const candidates = new Set(found.slice(0, missing + 1).flatMap((each) => [...each.keys()]));
    return [...candidates].filter(
      (record) => found.filter((each) => !each.has(record)).length <= missing,
    );
  }

  /**
   * The entries and figures that some run of the terms names, the longest run first.
   * @param {string[]} terms
   */
  nominati(terms) {
    const named = [];
    for (let length = Math.min(terms.length, 6); length > 0; length--) {
      for (let start = 0; start + length <= terms.length; start++) {
        const records = this.nomi.get(Indice.chiave(terms.slice(start, start + length))) ?? [];
        named.push(...records.map((record) => ({ record, start, length })));
      }
    }
    return named;
  }

  /**
   * The terms as typed and, if they hold another name of an entry, as the chapters would put them.
   * @param {string[]} terms
   * @param {{record: Brano, start: number, length: number}} [first] of `nominati`
   */
  letture(terms, first) {
    if (!first) return [terms];
    const name = Indice.intere(first.record.titolo);
    const [before, after] = [terms.slice(0, first.start), terms.slice(first.start + first.length)];
    const ours = Indice.piene([...before, ...name, ...after]);
    return Indice.chiave(ours) === Indice.chiave(terms) ? [terms] : [terms, ours];
  }
}
