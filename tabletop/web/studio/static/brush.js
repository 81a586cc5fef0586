// Painting terrain: the stroke in hand, and what it does to the lines of sight.

import { counted } from "../desk.js";
import { el, toast } from "../page.js";
import { view } from "./draft.js";

const PAINTS = { buildings: "buildings", water: "water", remove: "open" };

const percent = (share) => `${Math.round(100 * share)}%`;

export class Brush {
  stroke = null; // The hexes that the hand has crossed, while it is down.
  lookout = null; // The hex whose lines of sight are shown while painting, if one was chosen.
  #unsaved = new Set();

  constructor(draft, board) {
    Object.assign(this, { draft, board });
  }

  /** The paint of the chosen tool, if it has any. */
  get kind() {
    return PAINTS[view().tool];
  }

  /** The hex that was chosen, or else the sniper's, or else the open hex nearest the middle. */
  get origin() {
    const { stage, board } = this.draft.state;
    const fromMiddle = (hex) => Math.hypot(...stage.hexes[hex]);
    const inwards = Object.keys(stage.hexes).sort((one, other) => fromMiddle(one) - fromMiddle(other));
    const places = [this.lookout, ...(board.setups[view().players]?.snipers ?? []), ...inwards];
    return places.find((hex) => hex in stage.hexes && !stage.terrain[hex]) ?? inwards[0];
  }

  edit(hexes) {
    return { action: "paint", kind: this.kind, hexes };
  }

  /** The hexes that an edit would change. The server has the last word, but this needs no wait. */
  changes({ kind, hexes }) {
    const { twins, things, stage } = this.draft.state;
    const groups = view().symmetric ? twins.filter((group) => group.some((hex) => hexes.includes(hex))) : hexes.map((hex) => [hex]);
    const free = groups.filter((group) => kind === "open" || !things.some(({ at }) => group.includes(at)));
    return free.flat().filter((hex) => (stage.terrain[hex] ?? "open") !== kind);
  }

  extend(hex) {
    this.stroke ??= this.edit([]); // It keeps its paint, should a key change the tool on the way.
    if (!this.stroke.hexes.includes(hex)) this.stroke.hexes.push(hex);
    this.#showWet();
  }

  /** End the stroke in hand, and give it. */
  lift() {
    const { stroke } = this;
    this.stroke = null;
    this.#showWet();
    return stroke;
  }

  async apply(edit) {
    this.#unsaved.add(edit);
    this.#showWet();
    try {
      await this.draft.edit(edit);
      if (this.draft.state.note) toast(this.draft.state.note);
    } finally {
      this.#unsaved.delete(edit);
      this.#showWet();
    }
  }

  #showWet() {
    const edits = [...this.#unsaved, this.stroke].filter(Boolean);
    this.board.backdrop.wet(Object.fromEntries(edits.flatMap((edit) => this.changes(edit).map((hex) => [hex, edit.kind]))));
  }

  /** A caption for the server's answer about an edit. */
  told(edit, { before, after, note }) {
    const count = this.changes(edit).length;
    if (note && !count) return [note];
    const change = (tell) => (tell(before) === tell(after) ? tell(after) : `${tell(before)} → ${tell(after)}`);
    const verb = edit.kind === "open" ? "Rubs out" : "Paints";
    return [
      count > 0 && el("b", {}, `${verb} ${counted(count, "hex", "hexes")}`),
      el("span", { class: "key sniper" }, `hexes in sight from ${this.origin}: ${change(({ sight }) => sight?.sniper.length ?? 0)}`),
      el("span", {}, `all sniper shots blocked: ${change(({ covered }) => percent(covered))}`),
    ].filter(Boolean);
  }
}
