// The draft on the server, this tab's way of looking at it, and its undo history.

import { $, $$, Saved } from "../page.js";

const UNDO_DEPTH = 200;

export const id = $("main").dataset.draft;
export const base = `/studio/${id}`;

// The history is this tab's own, and outlives a reload or a killed server.
const kept = JSON.parse(sessionStorage.getItem(base)) ?? { undo: [], redo: [], controls: {} };
const keep = () => sessionStorage.setItem(base, JSON.stringify(kept));
const controls = $$("main input[name]");
const keyOf = (input) => `${input.name} ${input.value}`;

/** The settings that belong to the view and not to the board file. */
export function view() {
  const chosen = (name) => $(`input[name="${name}"]:checked`)?.value;
  return {
    players: Number(chosen("players")),
    theme: chosen("theme"),
    tool: chosen("tool"),
    symmetric: Boolean(chosen("symmetric")),
    sight: Boolean(chosen("sight")),
  };
}

export class Draft extends Saved {
  /** `show` is called whenever the layout or the view changes. */
  constructor(show) {
    super(`${base}/state`, show);
    for (const input of controls) {
      if (input.name !== "tool") input.checked = kept.controls[keyOf(input)] ?? input.checked;
      input.addEventListener("change", () => {
        kept.controls = Object.fromEntries(controls.map((each) => [keyOf(each), each.checked]));
        keep();
        if (this.state) show();
      });
    }
  }

  /** The whole of a request for an edit. */
  request(edit) {
    const { players, symmetric } = view();
    return { players, symmetric, ...edit };
  }

  async edit(edit) {
    const before = this.state.board;
    if (!(await this.change(`${base}/edit`, this.request(edit)))) return;
    if (JSON.stringify(before) === JSON.stringify(this.state.board)) return;
    kept.undo = [...kept.undo, before].slice(-UNDO_DEPTH);
    kept.redo = [];
    this.showHistory();
  }

  undo = () => this.#travel(kept.undo, kept.redo);
  redo = () => this.#travel(kept.redo, kept.undo);

  showHistory() {
    $("#undo").disabled = !kept.undo.length;
    $("#redo").disabled = !kept.redo.length;
    keep();
  }

  async #travel(from, to) {
    const [now, board] = [this.state.board, from.at(-1)];
    if (!board || !(await this.change(`${base}/edit`, { action: "restore", board }))) return;
    from.pop();
    to.push(now);
    this.showHistory();
  }
}
