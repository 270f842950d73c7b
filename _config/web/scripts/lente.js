// Enlarge a figure, whole or close up, and save it in the light palette as SVG or PNG.
(() => {
  const PNG_SCALE = 4;
  const GAP = 8; // under each row of panels
  /** @type {HTMLDialogElement} */
  const dialog = Pagina.uno("#lente");
  const stage = Pagina.uno(".quadro", dialog);
  const closeUp = Pagina.uno(".avvicina", dialog);
  /** @type {HTMLElement} */
  let figure;
  /** Whether the open figure has a step of its own in the history, for Back to close it. */
  let inHistory = false;

  /**
   * One picture from the figure's panels. Side by side, a diagram's head (figure.css) goes above.
   * @param {boolean} stacked
   */
  function picture(stacked) {
    const panels = Pagina.tutti(".pannelli > svg", figure).map(
      (svg) => /** @type {SVGSVGElement} */ (svg.cloneNode(true)),
    );
    const head = figure.querySelector(".pannelli-4") ? 1 : 0;
    const rows = stacked ? panels.map((svg) => [svg]) : [panels.slice(0, head), panels.slice(head)];
    /** @param {SVGSVGElement[]} row */
    const rowWidth = (row) => row.reduce((sum, svg) => sum + svg.viewBox.baseVal.width, 0);
    const width = Math.max(...rows.map(rowWidth));
    let height = 0;
    for (const row of rows) {
      let x = (width - rowWidth(row)) / 2;
      for (const svg of row) {
        const box = svg.viewBox.baseVal;
        const place = { x, y: height, width: box.width, height: box.height };
        for (const [key, value] of Object.entries(place)) svg.setAttribute(key, String(value));
        x += box.width;
      }
      height += Math.max(0, ...row.map((svg) => svg.viewBox.baseVal.height + GAP));
    }
    const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    svg.classList.toggle("in-colonna", stacked);
    svg.append(...panels);
    return { svg, width, height };
  }

  /** Whole, in whichever arrangement comes out larger; close up, at least twice that. */
  function show() {
    stage.replaceChildren(); // its scroll bars would count
    const [{ svg, width, height, fit }] = [picture(false), picture(true)]
      .map((each) => ({
        ...each,
        fit: Math.min(stage.clientWidth / each.width, stage.clientHeight / each.height),
      }))
      .sort((a, b) => b.fit - a.fit);
    const onePanel = stage.clientWidth / Number(svg.lastElementChild?.getAttribute("width"));
    const scale = closeUp.matches("[aria-pressed=true]")
      ? Math.max(2 * fit, Math.min(onePanel, 2))
      : fit;
    svg.style.width = `${Math.floor(scale * width) - 1}px`;
    svg.style.height = `${Math.floor(scale * height) - 1}px`;
    stage.append(svg);
    stage.scrollTo((stage.scrollWidth - stage.clientWidth) / 2, 0);
  }

  /** A figure that leaves the book takes its author and its licence along, if the book has them. */
  function signed() {
    let { svg, width, height } = picture(false);
    for (const credit of Pagina.tutti("[data-voce=author], [data-voce=text_licence]")) {
      const line = document.createElementNS("http://www.w3.org/2000/svg", "text");
      line.textContent = credit.textContent;
      line.style.font = `${Math.min(6, (1.7 * width) / credit.textContent.length)}px sans-serif`;
      line.setAttribute("x", "4");
      line.setAttribute("y", String(height + 2));
      svg.append(line);
      height += GAP;
    }
    svg.setAttribute("viewBox", `0 0 ${width} ${height}`);
    return { svg, width, height };
  }

  /** @param {string} kind "svg" or "png" */
  async function save(kind) {
    // With no size of its own, an SVG fits the window that it is opened in.
    const { svg, width, height } = signed();
    const size = { width: Math.round(PNG_SCALE * width), height: Math.round(PNG_SCALE * height) };
    if (kind === "png")
      for (const [side, length] of Object.entries(size)) svg.setAttribute(side, String(length));
    svg.insertAdjacentHTML("afterbegin", '<rect width="100%" height="100%" fill="#fff"/>');
    const text = new XMLSerializer().serializeToString(svg).replace(/var\(--\w+, (#\w+)\)/g, "$1");
    let href = `data:image/svg+xml,${encodeURIComponent(text)}`;
    if (kind === "png") {
      const image = Libro.crea("img", { src: href });
      await image.decode();
      const canvas = Libro.crea("canvas", size);
      canvas.getContext("2d")?.drawImage(image, 0, 0);
      href = canvas.toDataURL();
    }
    Libro.crea("a", { href, download: `${figure.id}.${kind}` }).click();
  }

  for (const each of Pagina.tutti("article figure:has(.pannelli)")) {
    const button = Libro.crea(
      "button",
      { type: "button", className: "ingrandisci" },
      "Ingrandisci",
    );
    button.onclick = () => {
      figure = each;
      Pagina.uno("figcaption", dialog).innerHTML =
        figure.querySelector("figcaption")?.innerHTML ?? "";
      closeUp.setAttribute("aria-pressed", "false");
      Posto.aggiorna();
      history.pushState(history.state, "");
      inHistory = true;
      dialog.showModal();
      show();
    };
    each.prepend(button);
  }
  dialog.onclose = () => {
    if (inHistory) history.back();
    inHistory = false;
  };
  for (const type of ["popstate", "pagehide"]) {
    addEventListener(type, () => {
      inHistory = false;
      for (const open of document.querySelectorAll("dialog")) open.close();
    });
  }
  closeUp.onclick = () => {
    closeUp.setAttribute("aria-pressed", String(closeUp.matches("[aria-pressed=false]")));
    show();
  };
  addEventListener("resize", () => dialog.open && show());
  for (const button of Pagina.tutti("[data-salva]", dialog)) {
    button.onclick = () => save(String(button.dataset.salva));
  }
})();
