// One reading level for the whole book. Runs in <head>, so the first paint is already right.
(() => {
  const LEVELS = ["elementare", "superiore"];
  const KEY = "supervisionato-livello";
  const root = document.documentElement;

  // Browsers that refuse storage throw; the book then works without remembering.
  const storage = (use) => {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  };

  const asked = new URLSearchParams(location.search).get("livello")?.toLowerCase();
  const remembered = storage((store) => store.getItem(KEY));
  root.dataset.livello = [asked, remembered, LEVELS[0]].find((name) => LEVELS.includes(name));

  function show(level) {
    root.dataset.livello = level;
    // Code that both levels share stays folded for the reader who does not program.
    for (const code of document.querySelectorAll("details.hide")) code.open = level === LEVELS[1];
    for (const button of document.querySelectorAll("[data-scegli]")) {
      const chosen = button.dataset.scegli === level;
      const isTab = button.getAttribute("role") === "tab";
      button.setAttribute(isTab ? "aria-selected" : "aria-pressed", chosen);
      if (isTab) button.tabIndex = chosen ? 0 : -1;
    }
  }

  // The first block still on screen: it must not move when the pairs above it change height.
  function readersPlace() {
    const top = document.querySelector(".bd-header-article").getBoundingClientRect().bottom;
    const blocks = document.querySelectorAll("article section > :not(section)");
    return [...blocks].find((block) => block.getBoundingClientRect().bottom > top);
  }

  function choose(button) {
    const level = button.dataset.scegli;
    if (level !== root.dataset.livello) {
      const place = button.closest(".livelli") ?? readersPlace();
      const before = place?.getBoundingClientRect().top;
      show(level);
      if (place) {
        // From the middle of a level, the place to go is the start of the other one.
        const wanted = place.matches(".livelli") ? Math.max(before, 64) : before;
        scrollBy({ top: place.getBoundingClientRect().top - wanted, behavior: "instant" });
      }
    }
    storage((store) => store.setItem(KEY, level));
    const address = new URL(location);
    address.searchParams.set("livello", level);
    if (linkedLevel() !== level && linkedLevel()) address.hash = "";
    history.replaceState(null, "", address);
  }

  const linked = () => document.getElementById(decodeURIComponent(location.hash.slice(1)));
  const linkedLevel = () => linked()?.closest(".livello")?.dataset.livello;

  function revealLinked() {
    const level = linkedLevel() ?? root.dataset.livello;
    const wasHidden = level !== root.dataset.livello;
    show(level);
    if (wasHidden) linked().scrollIntoView({ behavior: "instant" });
  }

  addEventListener("DOMContentLoaded", revealLinked);
  addEventListener("hashchange", revealLinked);
  addEventListener("click", ({ target }) => {
    const button = target.closest("[data-scegli]");
    if (button) choose(button);
  });
  addEventListener("keydown", (event) => {
    if (!event.target.matches(".schede button") || !/^Arrow(Left|Right)$/.test(event.key)) return;
    event.stopPropagation(); // the theme would turn the page
    const other = event.target.nextElementSibling ?? event.target.previousElementSibling;
    choose(other);
    other.focus();
  }, true);
})();
