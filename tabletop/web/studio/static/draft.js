// The draft on the server, this tab's way of looking at it, and its undo history.

import { $, $$, Refusal, Saved } from "../page.js";

const UNDO_DEPTH = 200;

export const id = $("main").dataset.draft;
export const base = `/studio/${id}`;

// What is this tab's own, and outlives a reload or a killed server.
const KEY = `${base}/tab`;
export const kept = JSON.parse(sessionStorage.getItem(KEY)) ?? { undo: [], redo: [], controls: {}, awaited: {} };
export const keep = () => sessionStorage.setItem(KEY, JSON.stringify(kept));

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

export const showSetup = (players) => $(`input[name="players"][value="${players}"]`).click();

export class Draft extends Saved {
  #line = null; // The last action that waits for its turn.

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

  /** Act once all earlier actions are answered, so that a slow server loses none and Save sees them all. */
  inTurn(action) {
    const passOver = (refusal) => {
      const first = refusal.message.split("\n")[0];
      throw new Refusal(`${first}\nWhat you asked for after that was not done either.`, refusal.status);
    };
    const turn = Promise.resolve(this.#line).then(action, passOver);
    this.#line = turn;
    return turn.finally(() => this.#line === turn && (this.#line = null));
  }

  /** The whole of a request for an edit. */
  request(edit) {
    const { players, symmetric } = view();
    return { players, symmetric, ...edit };
  }

  /** `edit` may be a function of the board, as that will be when the edit's turn comes. It may give none. */
  edit(edit) {
    const seen = this.request({});
    return this.inTurn(async () => {
      const asked = edit instanceof Function ? edit(this.state.board, seen) : edit;
      if (!asked) return;
      const step = await this.#send({ ...seen, ...asked });
      if (JSON.stringify(step.before) === JSON.stringify(step.after)) return;
      kept.undo = [...kept.undo, step].slice(-UNDO_DEPTH);
      kept.redo = [];
      this.showHistory();
    });
  }

  undo = () => this.inTurn(() => this.#revert(kept.undo, kept.redo));
  redo = () => this.inTurn(() => this.#revert(kept.redo, kept.undo));

  showHistory() {
    $("#undo").disabled = !kept.undo.length;
    $("#redo").disabled = !kept.redo.length;
    keep();
  }

  async #send(request) {
    const before = this.state.board;
    await this.change(`${base}/edit`, request);
    return { before, after: this.state.board };
  }

  /** A step that another tab has built on is refused, and must not bar the way to earlier ones. */
  async #revert(from, to) {
    if (!from.length) return;
    try {
      to.push(await this.#send({ action: "revert", ...from.at(-1) }));
      from.pop();
    } catch (refusal) {
      if (refusal.status === 422) from.pop();
      throw refusal;
    } finally {
      this.showHistory();
    }
  }
}
