// Inlined in <head>: level and theme are set before the first paint. Also what the scripts share.
const Libro = {
  livelli: ["elementare", "superiore"],
  dati: {},
  azioni: {},
  // False after a reload or the Back button, when the browser restores the reader's place.
  appenaAperta: performance.getEntriesByType("navigation")[0]?.type === "navigate",

  // Browsers that refuse storage throw; the book then works without remembering.
  ricorda(key, value, storage = "localStorage") {
    try {
      if (value !== undefined) window[storage].setItem(`supervisionato-${key}`, value);
      return window[storage].getItem(`supervisionato-${key}`);
    } catch {
      return null;
    }
  },

  // A level in the address counts as shared, unless the reader's own switch put it there.
  livelloCondiviso() {
    const asked = new URLSearchParams(location.search).get("livello")?.toLowerCase();
    const own = history.state?.scelto && Libro.ricorda("livello");
    return Libro.livelli.includes(asked) && !own ? asked : null;
  },

  // `scheda` is the level that a search went into, for this page only.
  livelloIniziale() {
    const found = new URLSearchParams(location.search).get("scheda");
    const levels = [found, Libro.livelloCondiviso(), Libro.ricorda("livello"), Libro.livelli[0]];
    return levels.find((name) => Libro.livelli.includes(name));
  },

  // Data comes as a classic script, on first use, which works from file:// too.
  async carica(name) {
    Libro.dati[name] ??= new Promise((resolve, reject) => {
      const src = `${document.documentElement.dataset.content_root}_dati/${name}.js`;
      const onerror = () => reject(delete Libro.dati[name]);
      document.head.append(Libro.crea("script", { src, onload: resolve, onerror }));
    });
    await Libro.dati[name];
    return Libro.dati[name];
  },

  crea(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  },
};

{
  const { dataset } = document.documentElement;
  dataset.livello = Libro.livelloIniziale();

  // A reader who starts from the top need not wait for the layout of the later sections.
  document.documentElement.classList.toggle("dall-inizio", Libro.appenaAperta && !location.hash);

  const dark = matchMedia("(prefers-color-scheme: dark)");
  dark.onchange = () => (dataset.theme = Libro.ricorda("tema") ?? (dark.matches ? "dark" : "light"));
  dark.onchange();
}
