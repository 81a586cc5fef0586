// The board in the studio: what stands on it, and what a hand does to it.

import { Board, drawn } from "../board.js";
import { counted, sentence } from "../desk.js";
import { $, ask, el, svg } from "../page.js";
import { Brush } from "./brush.js";
import { base, showSetup, view } from "./draft.js";

const ADVICE = {
  move: "Drag any token, or point at a hex for its lines of fire.",
  goon: "Choose an empty hex. The goon joins the nearest Don.",
  pistol: "Choose an empty hex for a pistol in this setup.",
  sniper: "Choose an empty hex for a sniper in this setup.",
  don: "Choose an empty hex for the Don of a new family.",
  buildings: "Tap or drag to paint buildings. They block steps and shots.",
  water: "Tap or drag to paint water. It blocks steps, but shots cross it.",
  remove: "Choose what to remove, or drag to rub out terrain. A Don takes his family with him.",
};
const TERRAIN = { buildings: "Building", water: "Water" };

const same = (one, other) => ["at", "slug", "players"].every((key) => one[key] === other[key]);
const caption = (...words) => $("#caption").replaceChildren(...words);

export class Editor {
  held = null; // The hex of a thing that was picked up by a tap or a key.
  #pointed = null;
  #latest = 0; // An answer about a hex that the hand has left is dropped.
  #glancing = null;

  constructor(draft) {
    this.draft = draft;
    this.board = new Board($("#board"), {
      grab: (hex) => (view().tool === "move" ? this.#reach(hex) : null),
      tap: (hex) => this.#tap(hex),
      point: (hex) => this.#point(hex),
      drag: (from, over) => this.#foresee(this.#carrying(from, over)),
      drop: (from, on) => this.#commit(this.#carrying(from, on)),
      paints: () => Boolean(this.brush.kind),
      sweep: (hex) => this.#sweep(hex),
      swept: (kept) => (kept ? this.#commit(this.brush.lift()) : this.putDown()),
    });
    this.brush = new Brush(draft, this.board);
  }

  show() {
    const [{ board }, { state }, { theme, tool }] = [this, this.draft, view()];
    board.lay(state.stage, theme);
    Object.assign($("#board").dataset, { theme, tool });
    const things = this.#inView(state.things);
    board.show({ spaces: this.#spaces(), figures: things.map((thing) => this.#token(thing)) });
    const here = (hex) => things.filter((thing) => thing.at === hex);
    board.describe((hex) => [...here(hex).map((thing) => thing.label), this.#belonging(hex), TERRAIN[state.stage.terrain[hex]]]);
    for (const [hex, cell] of board.cells) cell.classList.toggle("live", state.things.some(({ at }) => at === hex));
    this.hold(here(this.held).length ? this.held : null);
  }

  /** Pick up what is on a hex, even one that is off the board, or with null put it down. */
  hold(hex) {
    this.held = this.brush.kind ? null : hex;
    this.board.names.show("held", [this.held]);
    this.#point(this.board.cells.has(this.#pointed) && !hex ? this.#pointed : null);
  }

  /** Give up whatever is in hand: a token, or a stroke. */
  putDown() {
    this.board.release();
    this.brush.lift();
    this.hold(null);
  }

  rubOut(hexes) {
    return this.#commit({ action: "paint", kind: "open", hexes });
  }

  removeAtFocus() {
    const at = this.held ?? document.activeElement.dataset.hex;
    if (at && (this.held || this.board.find("figures", at))) this.#commit({ action: "remove", at });
    else if (this.draft.state.stage.terrain[at]) this.rubOut([at]);
  }

  #inView(things) {
    return things.filter((thing) => [null, view().players].includes(thing.players));
  }

  /** Another setup's weapon, on a hex that is empty in this one. */
  #elsewhere(hex) {
    const here = this.draft.state.things.filter((thing) => thing.at === hex);
    return this.#inView(here).length ? null : here[0];
  }

  #belonging(hex) {
    const weapon = this.#elsewhere(hex);
    return weapon && `${weapon.label} in the setup for ${weapon.players}`;
  }

  /** The token on a hex. An empty hand that reaches for another setup's weapon goes to that setup. */
  #reach(hex) {
    const weapon = !this.held && this.#elsewhere(hex);
    if (weapon) showSetup(weapon.players);
    return this.board.find("figures", hex);
  }

  /** A family that sits this setup out shows only its printed spaces. */
  #token(thing, kind = "") {
    const seated = this.draft.state.board.setups[view().players]?.families ?? [];
    const resting = thing.family && !seated.includes(thing.family);
    if (resting) return this.board.on(thing.at, `${kind} printed`, this.#space(thing));
    return this.board.on(thing.at, kind, this.board.token(thing));
  }

  #space({ slug, only = [] }) {
    return this.board.image(`spaces/${slug}.svg${only.length ? `?only=${only}` : ""}`, this.board.stage.sizes.space);
  }

  #spaces() {
    const { name, nameDepth } = this.board.stage.sizes;
    return this.draft.state.spaces.map((space) => {
      const kind = !space.only.length || space.only.includes(view().players) ? "" : "resting";
      const label = space.slug.includes("-") && svg("text", { y: nameDepth, "font-size": name }, space.at);
      return this.board.on(space.at, kind, this.#space(space), label);
    });
  }

  #carrying(from, at) {
    if (at === from) return null;
    return at ? { action: "move", from, at } : { action: "remove", at: from };
  }

  /** The edit that choosing this hex would make now, if any. */
  #editAt(at) {
    const [[kind, family], taken] = [view().tool.split(" "), at && this.board.find("figures", at)];
    if (!at) return null;
    if (this.held) return this.#carrying(this.held, at);
    if (kind === "remove" && taken) return { action: "remove", at };
    if (this.brush.kind) return this.brush.edit([at]);
    return kind === "move" || taken ? null : { action: "add", kind, family, at };
  }

  #tap(hex) {
    const edit = this.#editAt(hex);
    if (edit) return this.#commit(edit);
    this.brush.lookout = hex;
    const token = hex && hex !== this.held && this.#reach(hex);
    this.hold(token && view().tool !== "remove" ? hex : null);
  }

  #sweep(hex) {
    this.brush.extend(hex);
    this.#cover(this.brush.stroke);
  }

  async #commit(edit) {
    this.held = null;
    this.#latest += 1;
    try {
      if (edit) await (edit.action === "paint" ? this.brush.apply(edit) : this.draft.edit(edit));
    } finally {
      this.hold(this.held);
    }
  }

  #point(hex) {
    this.#pointed = hex;
    this.board.names.show("lookout", []);
    const edit = this.held || view().tool !== "move" ? this.#editAt(hex) : null;
    if (this.brush.kind && edit?.action !== "remove") return this.#cover(this.brush.stroke ?? edit ?? this.brush.edit([]));
    if (edit) return this.#foresee(edit);
    if (hex && view().sight && !this.draft.state.stage.terrain[hex]) return this.#sight(hex);
    this.#latest += 1;
    this.#mark({});
    caption(this.#wayTo(hex) ?? this.#advice());
  }

  #wayTo(hex) {
    const terrain = this.draft.state.stage.terrain[hex];
    if (terrain) return `${hex} is ${terrain === "water" ? "water, which blocks steps but not shots" : "a building, which blocks steps and shots"}.`;
    return !this.held && this.#elsewhere(hex) ? `${this.#belonging(hex)}. Choose it to go there.` : null;
  }

  #advice() {
    const { tool, symmetric, players } = view();
    const setup = this.draft.state.setups[players];
    if (this.held) return `Choose a hex for what is on ${this.held}, in the setup for ${players}.`;
    if (!setup) return `This board has no setup for ${players} yet. Add one under Seats.`;
    if (symmetric && !setup.symmetric) return "This setup has no symmetry left to keep. Undo brings it back.";
    return ADVICE[tool.split(" ")[0]];
  }

  /** Replace whatever the last hex pointed at had left on the board. */
  #mark({ under = [], floor = [], going = [] }) {
    const { board } = this;
    board.show({ under, floor, hints: [this.held && board.outline(this.held, "chosen")] });
    for (const node of board.layers.figures.children) {
      node.classList.toggle("going", going.includes(node.dataset.at));
    }
  }

  /** An answer, unless the hand has moved on. Nobody asked for these, so they fail quietly. */
  async #glance(url, body) {
    const turn = ++this.#latest;
    await this.#glancing; // One at a time, or a quick hand would leave the server a queue.
    if (turn !== this.#latest) return null;
    const answer = await (this.#glancing = ask(url, body).catch(() => null));
    return turn === this.#latest ? answer : null;
  }

  async #sight(hex) {
    const { players, theme } = view();
    const seen = await this.#glance(`${base}/sight/${players}/${hex}?theme=${encodeURIComponent(theme)}`);
    if (!seen) return;
    const near = seen.pistol.map((at) => this.board.outline(at, "near"));
    this.#mark({ under: [svg("g", { class: "sight" }, drawn(seen.marks)), ...near] });
    if (this.held) return caption(this.#advice());
    if (this.#wayTo(hex)) return caption(this.#wayTo(hex));
    const blocked = seen.blocked.length ? ` (${seen.blocked.length} blocked)` : "";
    caption(
      el("b", {}, `From ${hex}`),
      el("span", { class: "key" }, `a pistol reaches ${counted(seen.pistol.length, "hex", "hexes")}`),
      el("span", { class: "key sniper" }, `the sniper sees ${seen.sniper.length}${blocked}`),
    );
  }

  /** Show what a stroke would paint, twins included, and the lines of sight that it would leave. */
  async #cover(edit) {
    const [{ board, brush }, { theme, sight }] = [this, view()];
    const floor = brush.stroke ? [] : brush.changes(edit).map((hex) => board.outline(hex, `coming paint ${edit.kind}`));
    board.show({ floor });
    const answer = await this.#glance(`${base}/cover`, this.draft.request({ ...edit, from: brush.origin, theme }));
    if (!answer) return;
    const lines = sight && answer.after.sight;
    this.#mark({ floor, under: lines ? [svg("g", { class: "sight" }, drawn(lines.marks))] : [] });
    board.names.show("lookout", lines ? [brush.origin] : []);
    caption(...(edit.hexes.length ? brush.told(edit, answer) : [this.#advice()]));
  }

  /** Show where everything would land, twins included, before the hand lets go. */
  async #foresee(edit) {
    if (!edit) return this.#point(null);
    const after = await this.#glance(`${base}/preview`, this.draft.request(edit));
    if (!after) return;
    if (after.refusal) {
      this.#mark({});
      return caption(sentence(`${after.refusal}.`));
    }
    const [now, then] = [this.#inView(this.draft.state.things), this.#inView(after.things)];
    const coming = then.filter((thing) => !now.some((old) => same(old, thing)));
    const going = now.filter((old) => !then.some((thing) => same(old, thing)));
    this.#mark({ floor: coming.map((thing) => this.#token(thing, "coming")), going: going.map((old) => old.at) });
    caption(outcome(going, coming));
  }
}

function outcome(going, coming) {
  const [all, fewer] = [[...going, ...coming], Math.min(going.length, coming.length)];
  if (!all.length) return "This changes nothing.";
  const noun = all.every((thing) => thing.kind === all[0].kind) ? all[0].kind.replace("don", "Don") : "token";
  const where = all.every((thing) => thing.players) ? ` in the setup for ${all[0].players}` : "";
  if (!fewer) return `This ${going.length ? "removes" : "adds"} ${counted(all.length, noun)}${where}.`;
  if (going.length === coming.length) return `This moves ${counted(fewer, noun)}${where}.`;
  return `To keep the symmetry, ${counted(going.length, noun)} would become ${coming.length}.`;
}
