// Editable cells. One worker serves the page, and nothing is fetched before the first run.
(() => {
  let worker;
  let stopCurrent = null;

  for (const cell of document.querySelectorAll(".prova:has(form)")) {
    const [form, code, run, status, progress, box, output] =
      ["form", "textarea", "[type=submit]", "[role=status]", "progress", ".cell_output", ".cell_output pre"]
        .map((selector) => cell.querySelector(selector));
    const original = output.textContent;
    const running = () => stopCurrent === stop;

    function finish(message) {
      stopCurrent = null;
      progress.hidden = true;
      run.textContent = "Esegui";
      status.textContent = message;
    }

    function stop(message = "Fermato.") {
      worker.terminate();
      worker = null;
      finish(message);
    }

    function listen({ data }) {
      if (!running()) return;
      if (data.guasto) stop("Python non si è avviato, o si è bloccato: controlla la connessione e riprova.");
      else if (data.esito) finish(data.esito);
      else if (data.testo) output.append(data.testo);
      else if (data.avviato) {
        progress.hidden = true;
        status.textContent = "In esecuzione…";
        output.textContent = "";
        box.classList.remove("superato");
      } else {
        progress.value = data.ricevuti;
        if (data.ricevuti > 0.99 * progress.max) status.textContent = "Avvio Python…";
      }
    }

    form.onsubmit = (event) => {
      event.preventDefault();
      if (running()) return stop();
      if (location.protocol === "file:") {
        status.textContent = "Per eseguire Python il browser vuole un sito web, e questa pagina è aperta da un file. " +
          "Nella cartella del libro lancia «python3 -m http.server --bind 127.0.0.1», poi apri http://127.0.0.1:8000.";
        return;
      }
      stopCurrent?.();
      stopCurrent = stop;
      run.textContent = "Ferma";
      if (!worker) {
        Object.assign(progress, { hidden: false, value: 0 });
        status.textContent = `Scarico Python (${form.dataset.peso})…`;
        worker = new Worker(`${document.documentElement.dataset.content_root}_python/lavoratore.js`, { type: "module" });
      }
      worker.onmessage = listen;
      worker.onerror = () => listen({ data: { guasto: true } });
      worker.postMessage({ codice: code.value, ruote: form.dataset.ruote.split(" ") });
    };

    form.onreset = () => {
      if (running()) stop();
      output.textContent = original;
      box.classList.remove("superato");
      status.textContent = "Programma ripristinato.";
    };

    code.oninput = () => {
      box.classList.add("superato");
      // An edit survives a reload and the Back button.
      history.replaceState({ ...history.state, [code.id]: code.value }, "");
    };
    form.addEventListener("reset", () => history.replaceState({ ...history.state, [code.id]: null }, ""));
    code.value = history.state?.[code.id] ?? code.defaultValue;
    box.classList.toggle("superato", code.value !== code.defaultValue);

    code.onkeydown = (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
    };
  }
})();
