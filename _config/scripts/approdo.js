// Arriving from a search hit: mark its words in the section or entry, and go to the first.
(() => {
  const query = new URLSearchParams(location.search);
  const wanted = query.get("parole")?.split(" ");
  if (!wanted) return;

  function land() {
    const target = document.querySelector("article :target");
    if (!target) return;
    const level = query.get("livello");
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
    const first = marks.find((mark) => !mark.closest("pre")) ?? marks[0];
    first?.closest("details")?.setAttribute("open", "");
    (first ?? target.querySelector(".livelli") ?? target).scrollIntoView({ block: first ? "center" : "start" });
  }

  // The browser scrolls to the section until the page has loaded: go to the words after that.
  addEventListener("load", () => setTimeout(land));
  addEventListener("hashchange", land);
})();
