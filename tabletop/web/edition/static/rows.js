// One field's row: its label, its control, the way back to ours, and its notes.

import { $, el } from "../page.js";

const LONG = 44; // A text of ours with more letters than this may have several lines.

/** Each gives the nodes of a control, and `put` to show a value in it. */
const CONTROLS = {
  text(field, { set }) {
    const isLong = () => (field.ours ?? field.own).length > LONG || /\.(goal|day|night)$/.test(field.id);
    const input = el("textarea", {
      rows: 1, dir: "auto", spellcheck: "false",
      oninput: () => set(isLong() ? input.value : input.value.replace(/\s*[\n\t]\s*/g, " ")),
      onkeydown: (event) => event.key === "Enter" && !event.shiftKey && !event.isComposing && event.preventDefault(),
    });
    return { input, nodes: [input], put: (value) => (input.value = value) };
  },

  colour(field, { set }) {
    const well = el("input", { type: "color", "aria-label": `Pick ${field.label}`, oninput: () => set((input.value = well.value)) });
    const isWhole = () => /^#[0-9a-f]{6}$/i.test(input.value.trim());
    const send = () => set(input.value.trim().replace(/^(?=[0-9a-f]{6}$)/i, "#"));
    const input = el("input", {
      class: "hex", spellcheck: "false", autocomplete: "off", autocapitalize: "off",
      oninput: () => isWhole() && send(), onchange: () => isWhole() || send(),
    });
    return { input, nodes: [well, input], put: (value) => (input.value = well.value = value), echo: (value) => (well.value = value) };
  },

  choice(field, { set }) {
    const input = el("select", { onchange: () => set(input.value) });
    const put = (value, { choices }) => {
      input.replaceChildren(...Object.entries(choices).map(([name, label]) => el("option", { value: name }, label)));
      input.value = value;
    };
    return { input, nodes: [input], put };
  },

  font(field, actions) {
    const { input, put } = CONTROLS.choice(field, actions);
    return { input, put, nodes: [input, el("button", { onclick: actions.choose, title: "A TrueType or OpenType file" }, "File…")] };
  },

  switch(field, { set }) {
    const input = el("input", { type: "checkbox", role: "switch", onchange: () => set(input.checked) });
    return { input, nodes: [input], put: (value) => (input.checked = value) };
  },

  picture(field, { choose }) {
    const input = el("button", { onclick: choose, "aria-label": `Choose a picture: ${field.label}` });
    return { input, nodes: [input], put: (value) => (input.textContent = value ? "Replace…" : "Choose…") };
  },
};

export class Row {
  #shown;
  #noted;

  constructor(field, actions) {
    this.actions = actions;
    this.control = CONTROLS[field.kind](field, actions);
    this.control.input.id = field.id;
    const back = field.kind === "picture" ? "Take it away" : "Back to ours";
    this.back = el("button", { class: "quiet back", title: back, "aria-label": `${back}: ${field.label}`, onclick: actions.reset },
      $("#ours").content.cloneNode(true));
    this.notes = el("div", { class: "notes", "aria-live": "polite" });
    this.thumb = field.kind === "picture" && el("label", { class: "thumb", for: field.id, "aria-hidden": "true" });
    this.hint = el("small");
    this.node = el("div", { class: `field is-${field.kind}`, "data-field": field.id }, this.thumb,
      el("label", { for: field.id }, field.label, this.hint),
      el("div", { class: "control" }, this.control.nodes), this.back, this.notes);
  }

  /** What is being typed stays as it is, unless `force` says that the user asked otherwise. */
  show(field, unsaved, notes, force) {
    const value = field.own ?? field.ours;
    const shown = JSON.stringify([value, field.choices]);
    const { input, put, echo } = this.control;
    const isTyped = input === document.activeElement && field.kind === "text" && input.value.trim() === value;
    const isHalfTyped = input === document.activeElement && field.kind === "colour" && !/^#\w{6}$/.test(input.value);
    if (force || (!unsaved && shown !== this.#shown && !isTyped && !isHalfTyped)) put(value, field);
    if (!unsaved) echo?.(value), (this.#shown = shown);
    this.field = field;
    if (this.hint.textContent !== field.hint) this.hint.textContent = field.hint;
    for (const node of this.control.nodes) node.disabled = field.is_locked;
    this.node.classList.toggle("changed", field.own !== null);
    this.back.disabled = !unsaved?.refusal && (field.own === null || (field.ours === null && field.kind !== "picture"));
    this.#note(field, unsaved, notes);
  }

  #note(field, unsaved, notes) {
    const theirs = field.kind === "picture" ? "" : `, to “${field.own ?? field.ours}”`;
    const refusal = unsaved?.clash ? `This was changed elsewhere${theirs}.` : unsaved?.refusal && `Not saved. ${unsaved.refusal}`;
    const all = [...(refusal ? [{ level: "error", text: refusal }] : []), ...notes];
    const noted = JSON.stringify(all);
    if (noted === this.#noted) return;
    this.#noted = noted;
    this.level = all.find((note) => note.level === "error")?.level ?? all[0]?.level;
    this.control.input.setAttribute("aria-invalid", this.level === "error");
    this.notes.replaceChildren(...all.map((note) => el("p", { class: note.level }, note.text)));
    if (!unsaved?.clash) return;
    this.notes.append(el("div", { class: "row" },
      el("button", { onclick: this.actions.keep }, "Keep mine"), el("button", { onclick: this.actions.discard }, "Take theirs")));
  }
}
