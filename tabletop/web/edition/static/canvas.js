// The previews. Only those whose key has changed are drawn again, and those in view come first.

import { $, ask, el } from "../page.js";

const CALM_MS = 350; // What is out of view waits for a pause in the typing.
const AT_ONCE = { tokens: 16, cards: 3 };

export class Canvas {
  things = new Map(); // By name: the preview, its `node`, the key that is `drawn`, and its `notes`.
  first = null; // The name of the one that shows what is being changed.
  #box = $("#canvas");
  #busy = false;
  #changed = 0;
  #timer;

  constructor(url, { pick, noted, painted }) {
    Object.assign(this, { url, pick, noted, painted });
    this.#box.addEventListener("scroll", () => this.#draw(), { passive: true });
  }

  get notes() {
    return [...this.things.values()].flatMap((thing) => thing.notes);
  }

  show(previews) {
    for (const [name, { node }] of this.things) {
      if (!previews.some((preview) => preview.name === name)) this.things.delete(name), node.remove();
    }
    for (const preview of previews) {
      const thing = this.things.get(preview.name) ?? this.#add(preview);
      if (thing.key !== preview.key) this.#changed = Date.now();
      Object.assign(thing, preview);
      thing.node.title = $(".name", thing.node).textContent = preview.label;
      thing.node.setAttribute("aria-busy", thing.drawn !== thing.key);
    }
    this.#draw();
  }

  /** Bring one into view, moving nothing but the previews. */
  reveal(name) {
    this.first = name;
    const [box, rect] = [this.#box, this.things.get(name)?.node].map((node) => node?.getBoundingClientRect());
    if (!rect) return;
    const gap = (start, end) => (rect[start] < box[start] ? rect[start] - box[start] - 12 : rect[end] > box[end] ? rect[end] - box[end] + 12 : 0);
    this.#box.scrollBy({ left: gap("left", "right"), top: gap("top", "bottom"), behavior: "smooth" });
  }

  #add({ name, group }) {
    const node = el("button", { class: "thing", "data-thing": name, onclick: () => this.pick(name) },
      el("span", { class: "art" }), el("span", { class: "name" }));
    $(`[data-group="${group}"]`).append(node);
    this.things.set(name, { node, notes: [] });
    return this.things.get(name);
  }

  #inView({ node }) {
    const [box, rect] = [this.#box.getBoundingClientRect(), node.getBoundingClientRect()];
    return rect.bottom > box.top && rect.top < box.bottom && rect.right > box.left && rect.left < box.right;
  }

  #next() {
    const stale = [...this.things.values()].filter((thing) => thing.drawn !== thing.key);
    const seen = stale.filter((thing) => this.#inView(thing));
    const wait = this.#changed + CALM_MS - Date.now();
    if (stale.length && !seen.length && wait > 0) {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#draw(), wait);
      return [];
    }
    const due = (seen.length ? seen : stale).sort((a, b) => (b.name === this.first) - (a.name === this.first));
    return due.filter((thing) => thing.group === due[0].group).slice(0, AT_ONCE[due[0]?.group] ?? 1);
  }

  async #draw() {
    if (this.#busy) return;
    this.#busy = true;
    try {
      for (let batch; (batch = this.#next()).length; ) await this.#fetch(batch);
    } catch (error) {
      if (error.status !== 0) throw error; // The page says already that the server is away.
    } finally {
      this.#busy = false;
    }
  }

  async #fetch(batch) {
    const has = batch.flatMap(({ node }) => [...$(".art", node).children].map((img) => img.dataset.layer));
    const keys = batch.map((thing) => thing.key);
    const { drawn, svgs } = await ask(`${this.url}/draw`, { names: batch.map((thing) => thing.name), has });
    const before = JSON.stringify(this.notes);
    await Promise.all(batch.map((thing, n) => this.#paint(thing, keys[n], drawn[thing.name], svgs)));
    if (JSON.stringify(this.notes) !== before) this.noted();
    this.painted();
  }

  /** A picture takes the place of the last only once it is ready, and only if its words fit. */
  async #paint(thing, asked, { layers, notes, key } = { layers: [], notes: [] }, svgs) {
    const art = $(".art", thing.node);
    if (!notes.length || !art.children.length) {
      const old = [...art.children];
      const images = layers.map((layer) => old.find((img) => img.dataset.layer === layer) ?? this.#image(layer, svgs));
      await Promise.all(images.filter((img) => !img.parentNode).map((img) => img.decode()));
      for (const img of old) if (!images.includes(img)) img.remove();
      images.forEach((img, n) => img.parentNode || art.insertBefore(img, art.children[n] ?? null));
    }
    // The server may be ahead of the page, which then hears of it at its next look.
    if (thing.key === asked) thing.key = key;
    Object.assign(thing, { notes, drawn: key });
    thing.node.classList.toggle("held", notes.length > 0);
    thing.node.setAttribute("aria-busy", thing.drawn !== thing.key);
  }

  #image(layer, svgs) {
    const twin = $(`[data-layer="${layer}"]`);
    // In an <img>, whatever a user's SVG holds can neither run nor fetch.
    const src = twin?.src ?? `data:image/svg+xml,${svgs[layer].replace(/[%#]/g, encodeURIComponent)}`;
    return el("img", { src, alt: "", draggable: "false", "data-layer": layer });
  }
}
