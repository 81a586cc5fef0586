// The fields in their sections, narrowed to a tab, a search, a preview, the changes or the problems.

import { $, $$, el } from "../page.js";
import { Row } from "./rows.js";

const TABS = $$("#tabs input").map((input) => input.value);
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();

export class Sheet {
  rows = new Map();
  #sections = [];
  #layout;
  #matches;

  constructor(look, canvas, actionsFor) {
    Object.assign(this, { look, canvas, actionsFor });
  }

  show(notes, forced) {
    const fields = [...this.look.fields.values()];
    const layout = fields.map((field) => field.id).join();
    if (layout !== this.#layout) this.#build(fields), (this.#layout = layout);
    for (const field of fields) {
      const own = notes.filter((note) => note.fields.includes(field.id));
      this.rows.get(field.id).show(field, this.look.unsaved.get(field.id), own, field.id === forced);
    }
    for (const { rows, count, node } of this.#sections) {
      const changed = rows.filter((row) => row.field.own !== null).length;
      const text = changed ? `${changed} changed` : "";
      if (count.textContent !== text) count.textContent = text;
      node.classList.toggle("troubled", rows.some((row) => row.level));
    }
    if (this.#matches === undefined) this.tab();
  }

  tab() {
    const tab = $("#tabs :checked").value;
    this.narrow((row) => row.field.tab === tab, { fold: tab === "words" });
  }

  search(text) {
    const words = folded(text).split(/\s+/);
    const about = ({ section, label, hint, own, ours, tab }) => folded([section, label, hint, own, ours, tab].join(" "));
    this.narrow((row) => words.every((word) => about(row.field).includes(word)));
  }

  /** Rows stay until the next narrowing, so that none goes from under the fingers that change it. */
  narrow(matches, { fold = false, picturesFirst = false } = {}) {
    this.#matches = matches;
    let seen = 0;
    for (const { rows, node } of this.#sections) {
      for (const row of rows) row.node.hidden = !matches(row);
      node.hidden = rows.every((row) => row.node.hidden);
      node.open = !node.hidden && !(fold && seen);
      seen += !node.hidden;
    }
    $("#sections").classList.toggle("pictures-first", picturesFirst);
    $("#nothing").hidden = seen > 0;
    $("#sheet").scrollTop = 0;
    this.thumbnails();
  }

  /** Beside each picture, the preview that shows it. */
  thumbnails() {
    const layers = (images) => images.map((img) => img.dataset.layer).join();
    for (const { thumb, node, field } of this.rows.values()) {
      if (!thumb || node.hidden) continue;
      const thing = this.canvas.things.get(field.on[0]);
      const images = thing ? $$("img", thing.node) : [];
      thumb.dataset.of = thing?.group ?? "";
      if (layers(images) !== layers([...thumb.children])) thumb.replaceChildren(...images.map((img) => img.cloneNode()));
    }
  }

  /** Bring a row into view, if the present narrowing has it. */
  reveal(id) {
    const row = this.rows.get(id);
    if (!row || row.node.hidden) return false;
    row.node.closest("details").open = true;
    row.node.scrollIntoView({ block: "nearest" });
    return true;
  }

  #build(fields) {
    const focused = document.activeElement;
    const old = this.rows;
    this.rows = new Map(fields.map((field) => [field.id, old.get(field.id) ?? new Row(field, this.actionsFor(field.id))]));
    const sorted = fields.toSorted((a, b) => TABS.indexOf(a.tab) - TABS.indexOf(b.tab));
    const open = new Map(this.#sections.map(({ key, node }) => [key, node.open]));
    this.#sections = [...Map.groupBy(sorted, (field) => `${field.tab} ${field.section}`)].map(([key, own]) => {
      const rows = own.map((field) => Object.assign(this.rows.get(field.id), { field }));
      for (const row of rows) if (!old.has(row.field.id)) row.node.hidden = !this.#matches?.(row);
      const count = el("small");
      const hidden = rows.every((row) => row.node.hidden);
      const node = el("details", { "data-tab": own[0].tab, open: open.get(key) ?? true, hidden },
        el("summary", {}, el("span", {}, own[0].section), count), rows.map((row) => row.node));
      return { key, rows, count, node };
    });
    $("#sections").replaceChildren(...this.#sections.map((section) => section.node));
    focused.focus({ preventScroll: true });
  }
}
