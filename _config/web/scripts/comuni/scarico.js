// The book's files, each downloaded once and held by the page, which then needs no network for it.
const Scarico = (() => {
  const STALL = 20_000; // milliseconds without a byte
  const OUTDATED = "Il libro è stato aggiornato: ricarica la pagina.";
  /** @type {Map<string, Blob>} */
  const held = new Map();
  /** Those that failed: the browser's cache may hold a wrong copy. */
  const suspect = new Set();

  /**
   * @param {string} path
   * @param {number} size
   * @param {AbortSignal} stop
   * @param {(bytes: number) => void} arrived
   */
  async function download(path, size, stop, arrived) {
    // But for a page's, a file's name changes with its content: a cached copy is never out of date.
    const isPage = path.includes(".html");
    const cache = isPage || suspect.has(path) ? "reload" : "force-cache";
    suspect.add(path);
    const response = await fetch(Libro.indirizzo(path), { cache, signal: stop });
    if (response.status === 404) throw new Error(OUTDATED);
    if (!response.ok || !response.body) throw new TypeError(`${path}: ${response.status}`);
    const reader = response.body.getReader();
    const chunks = [];
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      chunks.push(part.value);
      arrived(part.value.length);
    }
    const file = new Blob(chunks, { type: response.headers.get("Content-Type") ?? "" });
    // Firefox and Safari can take a connection that closes early for the file's end.
    const { headers } = response;
    const stated = headers.has("Content-Encoding") ? 0 : Number(headers.get("Content-Length"));
    if (file.size < stated) throw new TypeError(`${path} is cut short`);
    // A station's Wi-Fi answers every request with its own page.
    if (size ? file.size !== size : isPage !== file.type.startsWith("text/html")) {
      throw new TypeError(`${path} is another file`);
    }
    suspect.delete(path);
    held.set(path, file);
  }

  /**
   * The files, by path. If one does not come, the error's message tells the reader what to do.
   * @param {Record<string, number>} sizes by path; 0 where it is not known
   * @param {AbortSignal} [stop]
   * @param {(received: number, total: number) => void} [progress]
   */
  async function prendi(sizes, stop, progress) {
    const missing = Object.entries(sizes).filter(([path]) => !held.has(path));
    const total = missing.reduce((sum, [, size]) => sum + size, 0);
    const all = new AbortController();
    stop?.addEventListener("abort", () => all.abort());
    let received = 0;
    let watch = 0;

    /** @param {number} bytes */
    function arrived(bytes) {
      clearTimeout(watch);
      watch = setTimeout(() => all.abort(), STALL);
      received += bytes;
      progress?.(received, total);
    }

    try {
      if (missing.length) arrived(0);
      await Promise.all(missing.map(([path, size]) => download(path, size, all.signal, arrived)));
    } catch (error) {
      if (error instanceof Error && error.message === OUTDATED) throw error;
      throw new Error("Lo scaricamento si è interrotto. Controlla la connessione e riprova.");
    } finally {
      all.abort();
      clearTimeout(watch);
    }
    const files = Object.keys(sizes).map((path) => [path, held.get(path)]);
    return /** @type {Record<string, Blob>} */ (Object.fromEntries(files));
  }

  return {
    prendi,

    /** @param {string} path of a classic script, which is all that a page can load from file:// */
    async esegui(path) {
      const src =
        location.protocol === "file:"
          ? Libro.indirizzo(path)
          : URL.createObjectURL((await prendi({ [path]: 0 }))[path]);
      await new Promise((onload, reject) => {
        const onerror = async () => reject(new Error(await Libro.causa(src)));
        document.head.append(Libro.crea("script", { src, onload, onerror }));
      });
    },

    /** @param {number} bytes */
    peso: (bytes) => `${Math.max(0.1, bytes / 1e6).toFixed(1)} MB`.replace(".", ","),
  };
})();
