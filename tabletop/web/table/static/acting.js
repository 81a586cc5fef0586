// One move, acted out by copies of its tokens. Times are in ms from its start.

import { svg } from "/static/page.js";
import { STRIKES } from "./strikes.js";

const LONGEST = 600; // The server's bots move every 700.
const [SLIDE, FALL, HANDOVER, TURN] = [260, 320, 160, 170];
const SIZE = 20; // Every copy is drawn so wide, and scaled.
const KNOCK = 9; // How far a victim is thrown.

/** The `nodes` and `animations` that show a move from motion.js, and their `duration`. */
export function act(board, move) {
  if (!move.origin) return { duration: 0 };
  const animations = [];
  const tween = (node, delay, duration, frames, easing = "ease-in-out") => {
    animations.push(node.animate(frames, { delay, duration, easing, fill: "forwards" }));
    return node;
  };
  const nodes = new Act(board, move, tween).nodes();
  return { nodes, animations, duration: Math.max(...animations.map(({ effect }) => effect.getComputedTiming().endTime)) };
}

class Act {
  constructor(board, move, tween) {
    Object.assign(this, { board, move, tween });
    this.strike = STRIKES[move.weapon];
    const leaves = this.strike?.leaves ?? 0;
    this.slide = move.placed ? [0, 0] : [leaves, SLIDE]; // A piece that was dragged is there already.
    this.lands = move.landing ? leaves + SLIDE : this.strike.hits + HANDOVER;
  }

  /** Lowest first. */
  nodes() {
    const { victim, recruits, was } = this.move;
    const guns = Object.keys(was).flatMap((hex) => this.#gunsEndingOn(hex));
    const level = (wanted) => guns.filter((gun) => gun.level === wanted).map((gun) => this.#gun(gun));
    return [
      ...level("floor"), victim && this.#victim(), ...recruits.flatMap((hex, n) => this.#recruit(hex, n)),
      ...level("dropped"), this.#mover(), ...level("held"), victim && this.#blow(),
    ];
  }

  #mover() {
    const { origin, landing, from } = this.move;
    const [figure] = from[origin].figure;
    const node = this.#copy(origin, figure);
    return landing ? this.tween(node, ...this.slide, this.#pose(landing, figure)) : node;
  }

  #victim() {
    const { victim, from } = this.move;
    const [[figure], { angle }] = [from[victim].figure, this.#line()];
    const thrown = { x: KNOCK * Math.cos(angle), y: KNOCK * Math.sin(angle), size: figure.size * 0.8 };
    const [node, { hits }] = [this.#copy(victim, figure), this.strike];
    this.tween(node, hits, FALL, { ...this.#pose(victim, thrown), rotate: `${thrown.x < 0 ? -90 : 90}deg` }, "ease-out");
    return this.tween(node, hits, FALL, { opacity: 0 }, "ease-in");
  }

  /** It is turned over like a coin, and the last is done as the move ends. */
  #recruit(hex, n) {
    const { from, to, recruits } = this.move;
    const start = this.strike.hits + ((LONGEST - TURN - this.strike.hits) * n) / Math.max(1, recruits.length - 1);
    const [old, turned] = [from, to].map((hexes) => this.#copy(hex, hexes[hex].figure[0]));
    const [flat, edgeOn] = [turned.style.scale, `0 ${turned.style.scale * 1.3}`];
    turned.style.scale = edgeOn;
    const halo = this.board.outline(hex, "recruited");
    if (halo) this.tween(halo, start, TURN, { opacity: [0, 1] }).style.opacity = 0;
    return [
      halo,
      this.tween(old, start, TURN / 2, { scale: edgeOn }, "ease-in"),
      this.tween(turned, start + TURN / 2, TURN / 2, { scale: flat }, "ease-out"),
    ];
  }

  /** No gun comes or goes, so each one there now is one of its kind that was there or was carried in. */
  #gunsEndingOn(hex) {
    const { origin, landing, from, to } = this.move;
    const held = (hexes, at) => (hexes[at]?.figure ?? []).slice(1).map((token) => ({ at, token, held: true }));
    const lying = (hexes) => (hexes[hex]?.floor ?? []).map((token) => ({ at: hex, token }));
    const carried = hex === (landing ?? origin) ? held(from, origin) : [];
    const starts = [...carried, ...lying(from), ...(hex === origin ? [] : held(from, hex))];
    return [...held(to, hex), ...lying(to)].map((end) => {
      const [start] = starts.splice(starts.findIndex(({ token }) => token.slug === end.token.slug), 1);
      return { start, end, level: end.held || start.at !== hex ? "held" : start.held ? "dropped" : "floor" };
    });
  }

  #gun({ start, end }) {
    const node = this.#copy(start.at, start.token);
    if (start.at !== end.at) this.tween(node, ...this.slide, this.#pose(end.at, start.token));
    if (String(Object.values(start.token)) === String(Object.values(end.token))) return node;
    const [delay, duration] = end.at === this.move.victim && end.at !== this.move.landing
      ? [this.strike.hits, FALL]
      : [this.lands - HANDOVER / 2, HANDOVER];
    return this.tween(node, delay, duration, this.#pose(end.at, end.token));
  }

  /** A strike is drawn from left to right, and laid along the line to its victim. */
  #blow() {
    const { length, angle } = this.#line();
    const transform = `translate(${this.board.stage.hexes[this.move.origin]}) rotate(${(angle * 180) / Math.PI})`;
    return svg("g", { class: `strike ${this.move.weapon}`, transform }, this.strike.draw(length, this.tween));
  }

  #line() {
    const [[x, y], [u, v]] = [this.move.origin, this.move.victim].map((hex) => this.board.stage.hexes[hex]);
    return { length: Math.hypot(u - x, v - y), angle: Math.atan2(v - y, u - x) };
  }

  #copy(hex, token) {
    const node = svg("g", {}, this.board.token({ slug: token.slug, x: 0, y: 0, size: SIZE }));
    Object.assign(node.style, this.#pose(hex, token));
    return node;
  }

  #pose(hex, { x, y, size }) {
    const [u, v] = this.board.stage.hexes[hex];
    return { translate: `${u + x}px ${v + y}px`, scale: String(size / SIZE) };
  }
}
