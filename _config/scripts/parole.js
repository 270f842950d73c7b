// When two words count as the same: accents, case, hyphens and plural endings do not matter.
Libro.parole = {
  // Each word of a text, with where it starts and its spellings: "k-NN" is knn, k and nn.
  leggi(text) {
    return [...text.matchAll(/[\p{L}\p{M}\p{N}]+(?:[-‐_][\p{L}\p{M}\p{N}]+)*/gu)].map((found) => {
      const parts = found[0].normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").split(/[-‐_]/);
      const forms = parts.length > 1 ? [parts.join(""), ...parts] : parts;
      return { start: found.index, end: found.index + found[0].length, forms };
    });
  },

  // retta, rette; esempio, esempi; logistica, logistiche; feature, features.
  radice: (word) => (word.length > 3 ? word.replace(/^(.{3,}?)(h?i?[aeio]s?|s)$/, "$1") : word),

  // 1 for the same word, less for one that only starts as the reader has typed so far.
  somiglianza(typed, word) {
    if (this.radice(typed) === this.radice(word)) return 1;
    return typed.length > 2 && word.startsWith(typed) ? 0.3 : 0;
  },

  // How many of the terms a text holds.
  presenza(text, terms) {
    const forms = this.leggi(text).flatMap((word) => word.forms);
    return terms.reduce((sum, term) => sum + Math.max(0, ...forms.map((f) => this.somiglianza(term, f))), 0);
  },

  // The words of a text that match one of the terms.
  trova(text, terms) {
    return this.leggi(text).filter(({ forms }) =>
      forms.some((form) => terms.some((term) => this.somiglianza(term, form))));
  },

  // Wrap in <mark> the words of a text node that match, and return the marks.
  evidenzia(node, terms) {
    return this.trova(node.data, terms).reverse().map(({ start, end }) => {
      const range = new Range();
      range.setStart(node, start);
      range.setEnd(node, end);
      const mark = document.createElement("mark");
      range.surroundContents(mark);
      return mark;
    }).reverse();
  },
};
