// Pictures and fonts, chosen or dropped.

import { $, $$, toast } from "../page.js";

const LIMIT = Number($("main").dataset.limit);
const ACCEPT = { picture: ".png,.jpg,.jpeg,.webp,.svg", font: ".ttf,.otf,.ttc" };
const TITLE_CORNER = { x: 0.21, y: 0.16 }; // Of the board.

export class Files {
  constructor(look, canvas, done) {
    Object.assign(this, { look, canvas, done });
    $("#file").onchange = ({ target }) => {
      if (target.files.length) this.#put(this.choosing, target.files[0]);
      target.value = "";
    };
    addEventListener("dragover", (event) => this.#isFiles(event) && this.#aim(this.#target(event)));
    addEventListener("dragleave", (event) => event.relatedTarget || this.#aim());
    addEventListener("drop", (event) => this.#isFiles(event) && this.#drop(event));
  }

  choose(id) {
    this.choosing = id;
    $("#file").accept = ACCEPT[this.look.fields.get(id).kind];
    $("#file").click();
  }

  /** A file that misses must not take the page's place. */
  #isFiles(event) {
    if (!event.dataTransfer.types.includes("Files")) return false;
    event.preventDefault();
    return true;
  }

  #target({ target, clientX, clientY }) {
    const node = target.closest?.(".thing, .is-picture, .is-font");
    if (!node?.dataset.thing) return node && { node, id: node.dataset.field };
    const { left, top, width, height } = node.getBoundingClientRect();
    const inCorner = clientX - left < TITLE_CORNER.x * width && clientY - top < TITLE_CORNER.y * height;
    const { name, picture } = this.canvas.things.get(node.dataset.thing);
    return { node, id: `art:${name === "board" && inCorner ? "logo" : picture}` };
  }

  #aim(target) {
    for (const node of $$("[data-drop]")) if (node !== target?.node) delete node.dataset.drop;
    if (target) target.node.dataset.drop = this.look.fields.get(target.id).label;
  }

  #drop(event) {
    const [target, { files }] = [this.#target(event), event.dataTransfer];
    this.#aim();
    if (!target) toast("Drop a picture on the thing that it replaces, or a font on its row under Style.");
    else if (files.length !== 1) toast("Drop one file at a time.");
    else this.#put(target.id, files[0]);
  }

  async #put(id, file) {
    if (file.size > LIMIT) return toast(`${file.name} is over the limit of ${LIMIT / 1e6} MB; save it smaller.`);
    toast();
    $("#status").textContent = `Reading ${file.name}…`;
    const options = { method: "POST", headers: { "Content-Type": "application/octet-stream" }, body: file };
    const answer = await fetch(`/studio/look/${this.look.fields.get(id).kind}`, options)
      .then((response) => response.json())
      .catch(() => ({ error: "it could not be sent. Is it a file, and is the server running?" }));
    if (answer.error) toast(`${file.name}: ${answer.error}`);
    else await this.look.set(id, answer.value);
    this.done(id, !answer.error);
  }
}
