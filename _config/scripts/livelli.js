// One reading level for the whole book.
(() => {
  const root = document.documentElement;
  const all = (selector) => [...document.querySelectorAll(selector)];
  const top = (element) => element.getBoundingClientRect().top;
  const barBottom = () => document.querySelector(".bd-header-article").getBoundingClientRect().bottom;

  // What a reload or the Back button must find again.
  const note = (state, address) => history.replaceState({ ...history.state, ...state }, "", address);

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
    for (const button of all(".confronta")) button.setAttribute("aria-pressed", !!button.closest(".entrambi"));
    // Code that both levels share stays folded for the reader who does not program.
    for (const code of all("details.hide:not(.modificato)")) code.open = level === "superiore";
  }

  function compare(pair, both) {
    pair.classList.toggle("entrambi", both);
    note({ entrambi: all(".livelli").flatMap((each, number) => (each.matches(".entrambi") ? [number] : [])) });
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
    address.search = `livello=${level}`;
    if (document.querySelector(".livello[hidden]:target, .livello[hidden] :target")) address.hash = "";
    note({ scelto: true }, address);
  }

  function revealTarget() {
    const target = location.hash && document.getElementById(location.hash.slice(1));
    const level = target && target.closest(".livello")?.dataset.livello;
    if (!level || level === root.dataset.livello) return;
    show(level);
    target.scrollIntoView();
  }

  for (const number of history.state?.entrambi ?? []) all(".livelli")[number]?.classList.add("entrambi");
  show(root.dataset.livello);
  root.classList.add("livelli-pronti");
  revealTarget();

  addEventListener("hashchange", revealTarget);
  addEventListener("pageshow", ({ persisted }) => persisted && show(Libro.livelloIniziale()));
  addEventListener("beforematch", ({ target }) => {
    if (!target.matches(".livello")) return;
    show(target.dataset.livello);
    const address = new URL(location);
    address.searchParams.set("scheda", target.dataset.livello);
    note({}, address);
  });
  addEventListener("click", ({ target }) => {
    if (target.matches("[data-scegli]")) choose(target);
    if (target.matches(".confronta")) {
      const pair = target.closest(".livelli");
      compare(pair, !pair.matches(".entrambi"));
      show(root.dataset.livello);
    }
    // A shared level is not remembered, so links carry it to the book's other pages.
    const link = target.closest("a[href]:not([href^='#'], .external, .scarica, [download])");
    if (link && Libro.livelloCondiviso()) {
      const address = new URL(link.href);
      address.searchParams.set("livello", Libro.livelloCondiviso());
      link.href = address;
    }
  });
  addEventListener("keydown", ({ target, key }) => {
    if (!target.matches("[role=tab]") || !/^Arrow(Left|Right)$/.test(key)) return;
    const other = target.nextElementSibling ?? target.previousElementSibling;
    choose(other);
    other.focus();
  });
})();
