// The board: the server's pictures in layers, under hexes that a mouse, a finger or keys can work.

import { Backdrop } from "./backdrop.js";
import { Names } from "./names.js";
import { say, svg } from "./page.js";

const LAYERS = ["ground", "spaces", "under", "hints", "floor", "figures", "motion", "over", "names", "hexes", "lifted"];
const DRAG_PX = 7;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// A guest's page has its pictures under its own link.
const { pictures = "/pictures" } = document.querySelector("main").dataset;
export const pictureUrl = (theme, path) => `${pictures}/${theme}/${path}`;

/** Marks that the server drew, as elements. */
export function drawn(markup) {
  return [...new DOMParser().parseFromString(markup, "image/svg+xml").documentElement.children];
}

/**
 * `hands` hears what a person does: tap(hex), point(hex), drag(from, over) and drop(from, on), where
 * a hex is null off the board. Its grab(hex) gives the element that a drag from there would carry.
 * If it has paints() and that is true, a drag is instead sweep(hex) for each hex, and then swept(kept).
 */
export class Board {
  cells = new Map();
  #press = null;
  #pointed = null;
  #column = 0;

  constructor(container, hands) {
    this.hands = hands;
    this.backdrop = new Backdrop(this);
    this.layers = Object.fromEntries(LAYERS.map((name) => [name, svg("g", { class: name })]));
    const label = say("The board. Arrow keys move from hex to hex, and Enter chooses one.");
    this.svg = svg("svg", { role: "group", "aria-label": label }, Object.values(this.layers));
    container.prepend(this.backdrop.image, this.svg);
    this.names = new Names(this);
    this.#listen();
  }

  /** Show this stage, keeping the hexes (and the focus) if its size is the same. */
  lay(stage, theme) {
    const resized = String([stage.size, stage.corner]) !== String([this.stage?.size, this.stage?.corner]);
    Object.assign(this, { stage, theme });
    if (resized) this.#layHexes(stage);
    this.backdrop.show(pictureUrl(theme, stage.picture), stage);
  }

  #layHexes(stage) {
    const [width, height] = stage.size;
    const [left, top] = stage.corner ?? [-width / 2, -height / 2]; // A part of a board is off centre.
    this.svg.setAttribute("viewBox", `${left} ${top} ${width} ${height}`);
    this.cells = new Map(Object.keys(stage.hexes).map((name) => [name, this.#cell(name)]));
    this.layers.hexes.replaceChildren(...this.cells.values());
    this.#rove(this.#nearest(0, 0));
  }

  /** Replace the contents of the layers that are named. */
  show(contents) {
    for (const [name, nodes] of Object.entries(contents)) {
      this.layers[name].replaceChildren(...nodes.filter(Boolean));
    }
    if (contents.figures) this.names.draw();
  }

  /** Say what is on each hex, for those who listen rather than look. */
  describe(wordsFor) {
    for (const [name, cell] of this.cells) {
      cell.setAttribute("aria-label", [name, ...wordsFor(name)].filter(Boolean).join(", "));
    }
  }

  /** A group about a hex's centre, or nothing if the hex is off the board. */
  on(hex, kind, ...children) {
    if (!this.cells.has(hex)) return null;
    const transform = `translate(${this.stage.hexes[hex]})`;
    return svg("g", { transform, "data-at": hex }, svg("g", { class: kind }, children));
  }

  outline(hex, kind) {
    return this.on(hex, kind, svg("path", { d: this.stage.outline }));
  }

  image(path, size, x = 0, y = 0) {
    const href = pictureUrl(this.theme, path);
    return svg("image", { href, x: x - size / 2, y: y - size / 2, width: size, height: size });
  }

  token({ slug, size, x, y }) {
    return this.image(`tokens/${slug}.svg`, size * this.stage.sizes.room, x, y);
  }

  /** What `on` put on this hex in a layer. */
  find(layer, hex) {
    return this.layers[layer].querySelector(`[data-at="${CSS.escape(hex)}"]`);
  }

  focus(hex = this.current) {
    this.#rove(hex).focus({ preventScroll: true });
  }

  #cell(name) {
    const transform = `translate(${this.stage.hexes[name]})`;
    return svg("path", { d: this.stage.outline, transform, role: "button", "data-hex": name });
  }

  /** The board is one stop for the Tab key. */
  #rove(hex) {
    const cell = this.cells.get(hex);
    cell.tabIndex = 0;
    if (hex !== this.current) this.cells.get(this.current)?.setAttribute("tabindex", -1);
    this.current = hex;
    return cell;
  }

  #listen() {
    const on = (type, listener) => this.svg.addEventListener(type, listener, { passive: false });
    on("pointerdown", (event) => this.#down(event));
    on("pointermove", (event) => this.#move(event));
    on("pointerup", (event) => this.#up(event));
    on("pointercancel", () => this.release());
    on("pointerleave", (event) => event.pointerType === "mouse" && this.#point(null));
    on("keydown", (event) => this.#key(event));
    // An SVG element that listens for the focus becomes a stop for the Tab key, so its parent listens.
    this.svg.parentElement.addEventListener("focusout", ({ target, relatedTarget }) => {
      if (this.svg.contains(target) && !this.svg.contains(relatedTarget)) this.#point(null);
    });
    // A finger drags a piece, or paints. Otherwise it scrolls the page.
    on("touchmove", (event) => (this.#press?.load || this.#press?.paints) && event.preventDefault());
    // A screen reader clicks with no pointer.
    on("click", (event) => event.detail === 0 && this.hands.tap(event.target.dataset.hex ?? null));
  }

  #down(event) {
    if (!event.isPrimary || event.button !== 0) return this.release();
    const { hex } = this.#under(event);
    const paints = hex && this.hands.paints?.();
    this.#press = { hex, x: event.x, y: event.y, paints, load: hex && !paints && this.hands.grab(hex) };
    this.svg.setPointerCapture(event.pointerId);
  }

  #move(event) {
    const [press, { hex, x, y }] = [this.#press, this.#under(event)];
    if (!press) return this.#point(hex);
    if (press.paints) return this.#sweep(press, event);
    if (!press.load) return;
    if (!press.copy) {
      if (Math.hypot(event.x - press.x, event.y - press.y) < DRAG_PX) return;
      press.copy = press.load.cloneNode(true);
      press.load.classList.add("left");
      this.show({ lifted: [press.copy] });
      this.#point(null);
    }
    press.copy.setAttribute("transform", `translate(${x} ${y}) scale(1.2)`);
    if (hex === press.over) return;
    this.names.show("pointed", [hex]);
    this.hands.drag(press.hex, (press.over = hex));
  }

  /** A quick hand is heard of only now and then, so the way between is filled in. */
  #sweep(press, event) {
    const [across, down] = [event.x - press.x, event.y - press.y];
    const steps = Math.floor(Math.hypot(across, down) / DRAG_PX);
    for (let n = 1; n <= steps; n++) {
      const { hex } = this.#under({ x: press.x + (across * n) / steps, y: press.y + (down * n) / steps });
      if (!hex || hex === (press.swept ?? press.hex)) continue;
      if (!press.swept) this.hands.sweep(press.hex);
      this.hands.sweep((press.swept = hex));
      this.names.show("pointed", [hex]);
    }
    if (steps) Object.assign(press, { x: event.x, y: event.y });
  }

  #up(event) {
    const [press, { hex }] = [this.#press, this.#under(event)];
    this.release({ kept: true });
    if (!press) return;
    if (hex) {
      this.focus(hex);
      this.#column = this.stage.hexes[hex][0];
    }
    if (press.copy) this.hands.drop(press.hex, hex);
    else if (hex === press.hex && !press.swept) this.hands.tap(hex);
    this.#point(hex);
  }

  /** End a drag. A stroke is given up unless it is `kept`. */
  release({ kept = false } = {}) {
    const press = this.#press;
    this.#press = null;
    press?.copy?.remove();
    if (press?.load) press.load.classList.remove("left");
    if (press?.swept) this.hands.swept(kept);
  }

  #key(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === "Enter" || event.key === " ") this.hands.tap(this.current);
    else if (event.key in ARROWS) this.#step(...ARROWS[event.key]);
    else return;
    event.preventDefault();
  }

  /** Up and down zigzag about one column, so that the opposite key always comes back. */
  #step(across, down) {
    const [[x, y], size] = [this.stage.hexes[this.current], this.stage.sizes.hex];
    const lean = Math.abs(this.#column - x) < 1 ? x + 1 : this.#column;
    const next = this.#nearest(down ? lean : x + across * size, y + (down * size * Math.sqrt(3)) / 2);
    if (across && this.stage.hexes[next][1] !== y) return;
    if (across || Math.abs(this.stage.hexes[next][0] - this.#column) > size * 0.6) {
      this.#column = this.stage.hexes[next][0];
    }
    this.focus(next);
    this.#point(next);
  }

  #point(hex) {
    if (hex !== this.#pointed) this.hands.point((this.#pointed = hex));
    this.names.show("pointed", [hex]);
  }

  #under(event) {
    const { x, y } = new DOMPoint(event.x, event.y).matrixTransform(this.svg.getScreenCTM().inverse());
    const hex = this.stage && this.#nearest(x, y);
    return { x, y, hex: hex && this.#distance(hex, x, y) < this.stage.sizes.hex * 0.7 ? hex : null };
  }

  #nearest(x, y) {
    const nearer = (one, other) => (this.#distance(other, x, y) < this.#distance(one, x, y) ? other : one);
    return [...this.cells.keys()].reduce(nearer);
  }

  #distance(hex, x, y) {
    const [u, v] = this.stage.hexes[hex];
    return Math.hypot(u - x, v - y);
  }
}
