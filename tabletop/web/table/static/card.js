// The card by the board: a question, a refusal, or a notice that goes by itself.

import { open } from "/static/desk.js";
import { hexesIn } from "/static/names.js";
import { $, el } from "/static/page.js";

const SECOND_TAP_MS = 400;

let lastTap = null;
addEventListener("pointerup", ({ x, y }) => (lastTap = { left: `${x}px`, top: `${y}px` }), true);
addEventListener("keydown", () => (lastTap = null), true);

/**
 * Cover the spot that was last tapped, for a moment, because what lies there is changing.
 * The click that follows a touch, or a second tap, would press a button that nobody has seen.
 */
export function shield() {
  if (!lastTap) return;
  // A phone moves a tap to the nearest thing that listens for clicks, so this must listen.
  const cover = el("div", { class: "shield", onclick: (event) => event.stopPropagation() });
  Object.assign(cover.style, lastTap);
  ($("dialog[open]") ?? document.body).append(cover);
  setTimeout(() => cover.remove(), SECOND_TAP_MS);
}

/** A second tap would otherwise shut the dialog, or choose something in it. */
export function openShielded(dialog) {
  open(dialog);
  shield();
}

export class Card {
  #box = $("#card");
  #timer = null;

  constructor(board) {
    this.board = board;
    this.#box.addEventListener("click", ({ target }) => {
      shield();
      if (!target.closest("button") && !$("button", this.#box)) this.hide();
    });
  }

  /** Whether it shows a notice, which may outlast another's move. */
  get passing() {
    return this.#timer !== null;
  }

  /** It lies on the half of the board that is away from the hex that it is `about`. */
  show(kind, about, ...children) {
    const high = this.board.stage.hexes[about]?.[1] > 0;
    this.hide();
    Object.assign(this.#box, { className: `card ${kind} ${high ? "high" : ""}`, hidden: false });
    this.#box.replaceChildren(...children.filter(Boolean));
    this.board.names.show("card", hexesIn(this.#box.innerText));
    if (kind !== "notice") shield();
  }

  /** Reading takes about a second, and then a second for every three words. Not every script has spaces. */
  notice(about, title, words) {
    this.show("notice", about, el("h2", {}, title), el("p", {}, words));
    this.#timer = setTimeout(() => this.hide(), 1000 * (1 + Math.max(1, words.split(" ").length / 3, words.length / 18)));
  }

  hide() {
    clearTimeout(this.#timer);
    this.#timer = null;
    if (this.#box.contains(document.activeElement)) this.board.focus();
    this.#box.hidden = true;
    this.board.names.show("card", []);
  }
}
