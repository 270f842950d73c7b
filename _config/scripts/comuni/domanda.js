// From what the reader typed to the book's own words: "over fitting" and "overfiting" are overfitting.
class Domanda {
  /** @param {Indice} index */
  constructor(index) {
    this.indice = index;
    /** @type {Map<string, string>} each key press asks again about the words before it */
    this.corrette = new Map();
  }

  /** @param {string} word */
  nota(word) {
    return Indice.VUOTE.has(word) || this.indice.pesi(word).size > 0;
  }

  /**
   * The glossary's name that the whole query spells, but for spaces and a slip.
   * @param {string[]} words
   */
  termine(words) {
    const { termini, vocabolario } = this.indice;
    const typed = words.join("");
    const allReal = words.every((word) => vocabolario.has(word));
    if (allReal && words.length === 1) return undefined;
    const limit = typed.length < 4 ? 0 : 1;
    const near = [...termini].filter(([name]) => Refusi.conta(typed, name, limit) <= limit);
    const [name, spelt] = near.find(([each]) => each === typed) ?? near[0] ?? [];
    // Someone who is still typing it has made no slip.
    return name !== typed && name?.startsWith(typed) && this.indice.con(words).length
      ? undefined
      : spelt;
  }

  /**
   * Join two pieces that make a word, where they are not both words themselves.
   * @param {string[]} words
   */
  unisci(words) {
    const { termini, vocabolario } = this.indice;
    /** @type {string[]} */
    const joined = [];
    for (const word of words) {
      const previous = joined.at(-1) ?? "";
      const whole = previous + word;
      const broken = !vocabolario.has(previous) || !vocabolario.has(word) || termini.has(whole);
      if (previous && broken && vocabolario.has(whole)) joined[joined.length - 1] = whole;
      else joined.push(word);
    }
    return joined;
  }

  /** @param {string} word */
  correggi(word) {
    if (this.nota(word)) return word;
    const meant = this.corrette.get(word) ?? Refusi.correggi(word, this.indice.vocabolario);
    this.corrette.set(word, meant);
    return meant;
  }

  /**
   * The words to look for, and whether they differ from those typed.
   * @param {string} query
   */
  leggi(query) {
    // A hyphenated word is looked up whole if the book has it so, otherwise by its parts.
    const typed = Parole.leggi(query).flatMap(({ forms: [whole, ...parts] }) =>
      parts.length && !this.nota(whole) ? parts : [whole],
    );
    const words = this.termine(typed) ?? this.unisci(typed).map((word) => this.correggi(word));
    return { words, changed: words.join(" ") !== typed.join(" ") };
  }
}
