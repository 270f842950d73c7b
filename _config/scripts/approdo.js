// Arriving from a search hit or a glossary entry: mark its words in the passage, and go to them.
(() => {
  const NOT_MARKED =
    "svg, math, button, summary, textarea, .nome-livello, .suggerimento, .soluzione, .verifica, .banco, .laboratorio details";
  const wanted = Indice.piene(Indice.parole(Libro.richiesta.get("parole") ?? ""));
  const named = Pagina.bersaglio() ?? document.querySelector("article > section");
  if (!wanted.length || !named) return;
  const target = named.closest(".esercizio") ?? named;

  /** @param {Element} scope */
  function mark(scope) {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(/** @type {Text} */ (walker.currentNode));
    for (const node of nodes) {
      const inPassage = node.parentElement?.closest("section") === scope.closest("section");
      if (inPassage && !node.parentElement?.closest(NOT_MARKED)) {
        node.replaceWith(...Parole.evidenzia(node.data, wanted));
      }
    }
    return Pagina.tutti("mark", scope);
  }

  /**
   * The block with most of the words; then one at the hit's level (`scheda`) or else the reader's;
   * then prose before code, and earlier before later.
   * @param {HTMLElement} found
   */
  function merit(found) {
    const block = found.closest("p, pre, h1, h2, h3, dt") ?? found;
    const level = Libro.richiesta.get("scheda") ?? document.documentElement.dataset.livello;
    const panel = found.closest(".livello");
    const elsewhere = (panel?.getAttribute("data-livello") ?? level) !== level;
    const words = Parole.presenza(Parole.leggi(block.textContent), wanted);
    return words - 0.2 * Number(elsewhere) - 0.1 * Number(block.matches("pre"));
  }

  function land() {
    const meaning = target.matches("dt") ? target.nextElementSibling : null;
    const marks = [target, ...(meaning ? [meaning] : [])].flatMap(mark);
    const merits = marks.map(merit);
    const best = marks[merits.indexOf(Math.max(...merits))];
    if (!best || !Libro.appenaAperta) return;
    // A hit at the other level shows that level, even if it was found by its title alone.
    const hitPanel = Pagina.tutti(".livello", target).find(
      (panel) => panel.dataset.livello === Libro.richiesta.get("scheda"),
    );
    Schede.rivela(best.closest(".livello") ?? hitPanel);
    best.closest("details")?.setAttribute("open", "");
    // A figure, a lab or an exercise is seen from its start, and so is a passage found by its title.
    if (!target.matches("section") || best.closest("h1, h2, h3")) target.scrollIntoView();
    else best.scrollIntoView({ block: "center" });
  }

  // The browser scrolls to the section until the page has loaded: go to the words after that.
  addEventListener("load", () => setTimeout(land));
})();
