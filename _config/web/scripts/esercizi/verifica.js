// The checks of exercises and stages: give each answer its verdict, and announce it.

/**
 * The `detail` of the event "verdetto", which rises from a check each time that it judges an answer.
 * @typedef {object} Verdetto
 * @property {string} nome the check's lasting name, such as "knn#esercizio-tre-vicine/1"
 * @property {string} scritto what was typed, or the words of the option chosen
 * @property {boolean} giusto
 * @property {string} variante its name; empty for the numbers that the page starts with
 */

const Verifica = (() => {
  /** @type {HTMLFormElement[]} */
  const checks = Pagina.tutti("form.verifica");
  /** @param {HTMLFormElement} check */
  const status = (check) => Pagina.uno("[role=status]", check);
  /** @param {HTMLFormElement} check */
  const fields = (check) => [...check.querySelectorAll("input")];
  /** @param {HTMLInputElement} option */
  const wording = (option) => Pagina.uno("span", option.closest("label") ?? option).textContent;
  /** @param {HTMLFormElement} check */
  const variantOf = (check) =>
    check.closest("[data-variante]")?.getAttribute("data-variante") ?? "";

  /**
   * @param {HTMLFormElement} check
   * @returns {Promise<Esito & {scritto?: string}>}
   */
  async function judge(check) {
    if (!check.dataset.attese) {
      const chosen = fields(check).find((option) => option.checked);
      if (!chosen) return { giusto: null, frase: "Scegli una delle risposte." };
      const giusto = chosen.value === check.dataset.giusta;
      return { giusto, motivo: Number(chosen.value), scritto: wording(chosen) };
    }
    const failure = await Pagina.carica("giudizio").catch((error) => error);
    if (failure instanceof Error) {
      return { giusto: null, frase: `Non riesco a controllare la risposta. ${failure.message}` };
    }
    const { attese, unita = "" } = check.dataset;
    const scritto = fields(check)[0].value;
    return { ...Giudizio.numero(scritto, JSON.parse(attese), unita), scritto };
  }

  /**
   * @param {HTMLFormElement} check
   * @param {Esito} outcome
   */
  function show(check, { giusto, frase, motivo }) {
    const reason = check.querySelector(`[data-motivo="${motivo}"]`);
    const hasHint = check.closest(".esercizio, .tappa")?.querySelector(".suggerimento");
    const advice = hasHint ? " Rifai i conti, oppure apri il suggerimento." : " Rifai i conti.";
    const verdict = giusto ? "Giusto." : `Non è così.${reason ? "" : advice}`;
    status(check).className = giusto ? "giusto" : "";
    status(check).replaceChildren(
      Libro.crea("strong", {}, frase ?? verdict),
      ...(reason?.cloneNode(true).childNodes ?? []),
    );
  }

  /** @param {HTMLFormElement} check */
  async function submit(check) {
    const outcome = await judge(check);
    show(check, outcome);
    Posto.scopri(status(check), check);
    const { giusto, scritto } = outcome;
    if (giusto === null) return;
    const detail = { nome: check.dataset.nome, scritto, giusto, variante: variantOf(check) };
    check.dispatchEvent(new CustomEvent("verdetto", { bubbles: true, detail }));
  }

  /** While the reader types, the browser can fetch and compile what will judge the answer. */
  async function prepare() {
    try {
      await Pagina.carica("giudizio");
    } catch {
      return; // `judge` tries again, and says why
    }
    Giudizio.numero("1,5 €", [{ testo: "2", valore: 2, tolleranza: 0 }], "€");
  }

  for (const check of checks) {
    check.oninput = check.onreset = () => status(check).replaceChildren();
    check.onsubmit = (event) => {
      event.preventDefault();
      submit(check);
    };
    if (check.dataset.attese) fields(check)[0].onfocus = prepare;
  }

  return {
    /**
     * Put an earlier answer back, without announcing it. If it was given to other numbers, or to an
     * earlier edition's, it is only quoted: what was right stays right.
     * @param {HTMLFormElement} check
     * @param {Ricordo} record with the fields of a Verdetto
     * @returns {Promise<boolean>} whether it counts as right
     */
    async ripristina(check, { scritto, giusto, variante }) {
      for (const field of variante === variantOf(check) ? fields(check) : []) {
        if (check.dataset.attese) field.value = scritto;
        else field.checked = wording(field) === scritto;
      }
      const now = variante === variantOf(check) ? await judge(check) : { giusto: null };
      if (now.giusto || now.giusto === giusto) {
        show(check, now);
        return Boolean(now.giusto);
      }
      check.reset();
      const verdict = giusto ? "era giusto" : "non era giusto";
      const frase = `A un’altra versione di questa domanda hai risposto «${scritto}»: ${verdict}.`;
      show(check, { giusto, frase });
      return giusto;
    },
  };
})();
