// A glossary link shows its definition in place. If that cannot be done, it stays a link.
(() => {
  const card = document.getElementById("definizione");
  if (!card.showPopover || document.querySelector("dl.glossary")) return;
  let opener;

  function place() {
    const word = opener.getBoundingClientRect();
    const { width, height } = card.getBoundingClientRect();
    const above = word.bottom + height + 12 > innerHeight && word.top > height + 12;
    const left = Math.max(8, Math.min(word.left, document.documentElement.clientWidth - width - 8));
    card.style.left = `${left + scrollX}px`;
    card.style.top = `${scrollY + (above ? word.top - height - 6 : word.bottom + 6)}px`;
  }

  addEventListener("click", async (event) => {
    const link = event.target.closest("a:has(> .std-term)");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const definitions = await Libro.carica("glossario").catch(() => null);
    if (!definitions) return location.assign(link.href);

    if (!card.contains(link)) opener = link;
    card.innerHTML = definitions[decodeURIComponent(link.hash.slice(1))];
    card.append(Libro.crea("a", { href: link.href }, "Apri il glossario"));
    if (!card.matches(":popover-open")) card.showPopover();
    place();
    card.focus({ preventScroll: true });
  });

  // Tab past the card's last link, or back before its start, returns to the text.
  card.addEventListener("keydown", (event) => {
    const edge = event.shiftKey ? card : card.lastElementChild;
    if (event.key !== "Escape" && !(event.key === "Tab" && event.target === edge)) return;
    event.preventDefault();
    card.hidePopover();
    opener.focus();
  });
})();
