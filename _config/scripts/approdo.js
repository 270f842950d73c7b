// Arriving from a search hit: mark its words in the section or entry, and go to the first.
(() => {
  const query = new URLSearchParams(location.search);
  const wanted = query.get("parole")?.split(" ");
  if (!wanted) return;

  function land(scroll) {
    const target = document.querySelector("article :target");
    if (!target) return;
    const level = query.get("scheda");
    const marks = [];
    for (const scope of target.matches("dt") ? [target, target.nextElementSibling] : [target]) {
      const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
      const nodes = [];
      while (walker.nextNode()) nodes.push(walker.currentNode);
      for (const node of nodes) {
        const parent = node.parentElement;
        const inRecord = parent.closest("section") === target.closest("section") &&
          (parent.closest(".livello")?.dataset.livello ?? null) === level;
        if (inRecord && !parent.closest("svg, math, button, summary, mark, .nome-livello")) {
          marks.push(...Libro.parole.evidenzia(node, wanted));
        }
      }
    }
    // The paragraph that holds most of the words, whole; prose before code, earlier before later.
    const merit = (mark) => {
      const block = mark.closest("p, pre, h1, h2, h3, dt") ?? mark;
      return Libro.parole.presenza(block.textContent, wanted) - 0.1 * block.matches("pre");
    };
    const first = marks.map((mark) => [merit(mark), mark]).sort((a, b) => b[0] - a[0])[0]?.[1];
    first?.closest("details")?.setAttribute("open", "");
    if (scroll) (first ?? target.querySelector(".livelli") ?? target).scrollIntoView({ block: first ? "center" : "start" });
  }

  // The browser scrolls to the section until the page has loaded: go to the words after that.
  addEventListener("load", () => setTimeout(land, 0, Libro.appenaAperta));
  addEventListener("hashchange", () => land(!document.querySelector("article :target mark")));
})();
