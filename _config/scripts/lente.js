// Enlarge a figure, and save it in the light palette as SVG or PNG.
(() => {
  const dialog = document.getElementById("lente");
  const stage = dialog.querySelector("figure");
  let name;

  document.querySelectorAll("article figure").forEach((figure, index) => {
    const button = Libro.crea("button", { type: "button", className: "ingrandisci" }, "Ingrandisci");
    const page = location.pathname.match(/(\w*)(\.html)?$/)[1] || "index";
    button.onclick = () => {
      name = figure.id.startsWith("fig-") ? figure.id : `${page}-${index + 1}`;
      const parts = figure.querySelectorAll(".pannelli, figcaption");
      stage.replaceChildren(...[...parts].map((part) => part.cloneNode(true)));
      dialog.showModal();
      stage.scrollTo((stage.scrollWidth - stage.clientWidth) / 2, 0);
    };
    figure.prepend(button);
  });

  // One picture from the panels, in a row; a diagram's head (figure.css) goes above the rest.
  function picture() {
    const panels = [...stage.querySelectorAll(".pannelli > svg")].map((svg) => svg.cloneNode(true));
    const rows = stage.querySelector(".pannelli-4") ? [panels.slice(0, 1), panels.slice(1)] : [panels];
    const rowWidth = (row) => row.reduce((sum, svg) => sum + svg.viewBox.baseVal.width, 0);
    const width = Math.max(...rows.map(rowWidth));
    let height = 0;
    for (const row of rows) {
      let x = (width - rowWidth(row)) / 2;
      for (const svg of row) {
        const box = svg.viewBox.baseVal;
        const place = { x, y: height, width: box.width, height: box.height };
        for (const [key, value] of Object.entries(place)) svg.setAttribute(key, value);
        x += box.width;
      }
      height += Math.max(...row.map((svg) => svg.viewBox.baseVal.height));
    }
    const body = panels.map((svg) => new XMLSerializer().serializeToString(svg)).join("");
    return (
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" ` +
      `width="${4 * width}" height="${4 * height}"><rect width="100%" height="100%" fill="#fff"/>` +
      `${body.replace(/var\(--\w+, (#\w+)\)/g, "$1")}</svg>`
    );
  }

  for (const button of dialog.querySelectorAll("[data-salva]")) {
    button.onclick = async () => {
      let href = `data:image/svg+xml,${encodeURIComponent(picture())}`;
      if (button.dataset.salva === "png") {
        const image = Libro.crea("img", { src: href });
        await image.decode();
        const canvas = Libro.crea("canvas", { width: image.width, height: image.height });
        canvas.getContext("2d").drawImage(image, 0, 0);
        href = canvas.toDataURL();
      }
      Libro.crea("a", { href, download: `${name}.${button.dataset.salva}` }).click();
    };
  }
})();
