// The board's picture. The server takes a moment to draw one, and plain paint stands in until then.

import { el } from "./page.js";

export class Backdrop {
  image = el("img", { alt: "", draggable: "false" });
  #wanted = null;
  #loading = null;
  #shown = null;
  #wet = {};

  constructor(board) {
    this.board = board;
    this.image.addEventListener("load", () => this.#settle((this.#shown = this.#loading)));
    this.image.addEventListener("error", () => this.#settle((this.#shown = null)));
  }

  show(src, { terrain, size }) {
    this.#wanted = { src, terrain, size };
    if (!this.#loading && src !== this.#shown?.src) this.#load();
    this.#patch();
  }

  /** Terrain that is not saved yet: "buildings", "water" or "open", by hex. */
  wet(terrain) {
    this.#wet = terrain;
    this.#patch();
  }

  /** One at a time, so that quick strokes leave the server no queue of pictures that nobody will see. */
  #load() {
    this.#loading = this.#wanted;
    this.image.src = this.#wanted.src;
  }

  #settle() {
    const { src } = this.#loading;
    this.#loading = null;
    if (src !== this.#wanted.src) this.#load();
    this.#patch();
  }

  #patch() {
    const { terrain, size } = this.#wanted;
    const pictured = String(size) === String(this.#shown?.size) ? this.#shown.terrain : {};
    const patches = [...this.board.cells.keys()].map((hex) => {
      const kind = this.#wet[hex] ?? terrain[hex] ?? "open";
      return kind !== (pictured[hex] ?? "open") && this.board.outline(hex, `paint ${kind}`);
    });
    this.board.show({ ground: patches });
  }
}
