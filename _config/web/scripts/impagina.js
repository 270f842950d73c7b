// A page opened at its top lays out its later sections one to a frame, and so answers from the start.
(async () => {
  const finish = () => document.documentElement.classList.remove("dall-inizio");
  // Until then their heights are estimates, which would misplace a link.
  for (const type of ["pointerdown", "keydown", "click", "scroll", "popstate", "beforeprint"]) {
    addEventListener(type, finish, { once: true, capture: true });
  }
  for (const section of Pagina.tutti(".dall-inizio section + section")) {
    await new Promise((resume) => requestAnimationFrame(() => setTimeout(resume)));
    section.classList.add("impaginata");
  }
  finish();
})();
