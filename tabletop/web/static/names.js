// Hex names, at a size that can be read on any screen. Only those that matter just now are shown.

import { svg } from "./page.js";

const LOW = 0.33; // Of a hex's width: below a token's face, and still plainly within its hex.

/** The hexes that a sentence or a move names. */
export const hexesIn = (words) => words.match(/[a-w]\d+/g) ?? [];

export class Names {
  #wanted = new Map();

  constructor(board) {
    this.board = board;
    new ResizeObserver(() => this.draw()).observe(board.svg.parentElement);
  }

  /** Name these hexes, in place of those that were named for the same `reason`. */
  show(reason, hexes) {
    if (String(hexes) === String(this.#wanted.get(reason))) return;
    this.#wanted.set(reason, hexes);
    this.draw();
  }

  draw() {
    const { board } = this;
    if (!board.stage) return;
    const pixel = board.stage.size[0] / (board.svg.clientWidth || 1);
    const hexes = [...new Set([...this.#wanted.values()].flat())].filter((hex) => board.cells.has(hex));
    board.show({ names: hexes.map((hex) => this.#tag(hex, pixel)) });
  }

  /** It is drawn in pixels, a little smaller on small hexes. */
  #tag(hex, pixel) {
    const { board } = this;
    const [across, width] = [board.stage.sizes.hex, 7 + 7.5 * hex.length];
    const down = ["figures", "floor"].some((layer) => board.find(layer, hex)?.querySelector("image")) ? across * LOW : 0;
    const scale = pixel * (across / pixel < 40 ? 0.8 : 1);
    return board.on(hex, "name", svg("g", { transform: `translate(0 ${down}) scale(${scale})` },
      svg("rect", { x: -width / 2, y: -8.5, width, height: 17, rx: 8.5 }), svg("text", { y: 4.5 }, hex)));
  }
}
