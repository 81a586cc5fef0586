// Moves are acted out in turn, over a board that already holds the position. So whenever the
// acting is cut short, what is left is the truth.

import { svg } from "/static/page.js";
import { act } from "./acting.js";

const STILL = matchMedia("(prefers-reduced-motion: reduce)");
const EMPTY = { floor: [], figure: [] };
const HURRY = 0.4; // How much faster a move goes for each that waits behind it.

const tokensOn = (hexes, hex) => [...(hexes[hex] ?? EMPTY).floor, ...(hexes[hex] ?? EMPTY).figure];

/** Whether two positions' `hexes` look the same. */
function alike(one, other) {
  const look = (hexes, hex) => JSON.stringify(tokensOn(hexes, hex));
  return Object.keys({ ...one, ...other }).every((hex) => look(one, hex) === look(other, hex));
}

/** Each move between two states, with the hexes `from` and `to`. None, unless they lead from one to the other. */
function movesBetween(before, state) {
  const count = state.ply - before.ply;
  if (count < 1 || count > state.happenings.length) return [];
  let to = state.hexes;
  const moves = state.happenings.slice(-count).reverse().map((happening) => {
    const move = { ...happening, from: { ...to, ...happening.was }, to };
    to = move.from;
    return move;
  });
  return alike(to, before.hexes) ? moves.reverse() : [];
}

export class Motion {
  #queue = []; // The first is being acted.
  #animations = [];
  #placed = null; // The move whose piece a hand has already carried to its landing.
  #standIns = svg("g"); // Tokens as they stand until their own move comes.

  constructor(board) {
    this.board = board;
    document.addEventListener("visibilitychange", () => this.finish());
  }

  /** Act out the way from `before`, if there is one, to the state whose pieces are on the board. */
  follow(state, before) {
    const moves = before && !STILL.matches && !document.hidden ? movesBetween(before, state) : [];
    if (!moves.length || this.#queue.length + moves.length > state.happenings.length) return this.finish();
    moves[0].placed = moves[0].origin === this.#placed?.origin && moves[0].landing === this.#placed.landing;
    const idle = !this.#queue.length;
    this.#queue.push(...moves);
    if (idle) this.#begin();
    else this.#cover();
  }

  /** Leave a piece where it was dropped, until the function that this returns is called. */
  place(move) {
    const piece = this.board.find("figures", move.origin);
    const put = (hex) => piece.setAttribute("transform", `translate(${this.board.stage.hexes[hex]})`);
    this.#placed = move;
    put(move.landing);
    return () => {
      this.#placed = null;
      put(move.origin);
    };
  }

  /** Jump to the position. */
  finish() {
    this.#queue = [];
    this.#begin();
  }

  #begin() {
    for (const animation of this.#animations) animation.cancel();
    const [move] = this.#queue;
    const { nodes = [], animations = [], duration } = move ? act(this.board, move) : {};
    this.board.show({ motion: [move && this.#standIns, ...nodes] });
    this.#animations = move ? [...animations, this.#clock(duration)] : [];
    this.#cover();
  }

  #clock(duration) {
    const clock = this.board.layers.motion.animate(null, duration);
    clock.onfinish = () => {
      if (!this.#animations.includes(clock)) return;
      this.#queue.shift();
      this.#begin();
    };
    return clock;
  }

  /** Hide the position on each hex that a move has yet to reach. */
  #cover() {
    const { board } = this;
    const [move, ...waiting] = this.#queue;
    const touched = new Set(this.#queue.flatMap(({ was }) => Object.keys(was)));
    for (const node of [...board.layers.floor.children, ...board.layers.figures.children]) {
      node.classList.toggle("awaited", touched.has(node.dataset.at));
    }
    const standIn = (hex) => board.on(hex, "", ...tokensOn(move.from, hex).map((token) => board.token(token)));
    this.#standIns.replaceChildren(...[...touched].filter((hex) => !move.was[hex]).map(standIn).filter(Boolean));
    for (const animation of this.#animations) animation.playbackRate = 1 + HURRY * waiting.length;
    board.svg.classList.toggle("moving", Boolean(move));
  }
}
