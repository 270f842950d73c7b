// One reading level for the whole book.
(() => {
  const root = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const top = (element) => element.getBoundingClientRect().top;
  const barBottom = () => document.querySelector(".bd-header-article").getBoundingClientRect().bottom;

  function show(level) {
    root.dataset.livello = level;
    for (const panel of all(".livello")) {
      const open = panel.dataset.livello === level || panel.parentElement.matches(".entrambi");
      // "until-found" keeps the other level within reach of Ctrl+F.
      if (open) panel.removeAttribute("hidden");
      else panel.setAttribute("hidden", "until-found");
    }
    for (const button of all("[data-scegli]")) {
      const chosen = button.dataset.scegli === level;
      const isTab = button.getAttribute("role") === "tab";
      button.setAttribute(isTab ? "aria-selected" : "aria-pressed", chosen);
      if (isTab) button.tabIndex = chosen ? 0 : -1;
    }
    // Code that both levels share stays folded for the reader who does not program.
    for (const code of all("details.hide")) code.open = level === "superiore";
  }

  function compare(pair, both) {
    pair.classList.toggle("entrambi", both);
    pair.querySelector(".confronta").setAttribute("aria-pressed", both);
  }

  function choose(button) {
    const level = button.dataset.scegli;
    const pair = button.closest(".livelli");
    // The first block still on screen must not move when the pairs above it change height.
    const blocks = all("article section > :not(section)");
    const place = pair ?? blocks.find((block) => block.getBoundingClientRect().bottom > barBottom());
    const before = place?.getBoundingClientRect();
    if (pair) compare(pair, false);
    show(level);
    if (place) {
      // From a third of the way through one level, go a third of the way through the other.
      const read = Math.max(0, barBottom() - before.top);
      const more = read * (place.getBoundingClientRect().height / before.height - 1);
      scrollBy(0, top(place) - before.top + more);
    }

    Libro.ricorda("livello", level);
    const address = new URL(location);
    address.searchParams.set("livello", level);
    if (document.querySelector(".livello[hidden]:target, .livello[hidden] :target")) address.hash = "";
    history.replaceState(null, "", address);
  }

  function revealTarget() {
    const target = document.querySelector(":target");
    show(target?.closest(".livello")?.dataset.livello ?? root.dataset.livello);
    target?.scrollIntoView();
  }

  const linked = location.hash && document.getElementById(location.hash.slice(1));
  const levelAtLoad = linked && linked.closest(".livello")?.dataset.livello;
  show(levelAtLoad || root.dataset.livello);
  root.classList.add("livelli-pronti");
  if (levelAtLoad) linked.scrollIntoView();

  addEventListener("hashchange", revealTarget);
  addEventListener("beforematch", ({ target }) => {
    if (target.matches(".livello")) show(target.dataset.livello);
  });
  addEventListener("click", ({ target }) => {
    if (target.matches("[data-scegli]")) choose(target);
    if (target.matches(".confronta")) {
      const pair = target.closest(".livelli");
      compare(pair, !pair.matches(".entrambi"));
      show(root.dataset.livello);
    }
    // A level that came from a shared link is not remembered, so links carry it to the next page.
    const link = target.closest("a[href]");
    const level = root.dataset.livello;
    const leaves = link?.host === location.host && link.pathname !== location.pathname;
    if (leaves && !link.search && level !== (Libro.ricorda("livello") ?? Libro.livelli[0])) {
      if (link.pathname.endsWith(".html") && !link.querySelector(".std-term")) link.search = `livello=${level}`;
    }
  });
  addEventListener("keydown", ({ target, key }) => {
    if (!target.matches("[role=tab]") || !/^Arrow(Left|Right)$/.test(key)) return;
    const other = target.nextElementSibling ?? target.previousElementSibling;
    choose(other);
    other.focus();
  });
})();
