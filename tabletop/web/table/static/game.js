// The game on the server, the ply that this tab is looking at, and the bots' turns.

import { pictureUrl } from "/static/board.js";
import { Followed } from "/static/live.js";
import { $, ask, el } from "/static/page.js";

// Long enough to follow each bot's move, and short enough not to wait for it.
const BOT_PAUSE_MS = matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : 420;
const RETRY_MS = 2000;

export const { game: id, theme } = $("main").dataset;
/** What the token files call the `families` and the `pieces`. */
export const names = JSON.parse($("main").dataset.names);
export const base = `/table/${id}`;

export const tokenImage = (slug, alt = "") =>
  el("img", { class: "token", src: pictureUrl(theme, `tokens/${slug}.svg`), alt, title: alt || null });

export class Game extends Followed {
  shown = null; // The state on the screen: the latest, or an earlier one while looking back.
  paused = false;
  rewinding = false; // An Undo or a Redo is waiting for its answer.
  #wanted = null;
  #timer;

  /** `show(state, before)` is called with each state that goes on the screen. */
  constructor(show, restore) {
    super(`${base}/state`, (state, before) => this.#follow(before), restore);
    this.draw = show;
  }

  get live() {
    return this.shown.ply === this.shown.plies;
  }

  act(action, body) {
    return this.change(`${base}/${action}`, body);
  }

  seat(family, sitter) {
    return this.queue(`${base}/seats`, { seats: { [family]: sitter } });
  }

  /** "undo" or "redo". It waits for a bot that is thinking, and goes before the next one. */
  async rewind(action) {
    this.rewinding = true;
    await this.queue(`${base}/${action}`).finally(() => (this.rewinding = false));
  }

  /** Look at the game as it stood after so many moves. The bots wait meanwhile. */
  async look(ply) {
    const wanted = (this.#wanted = Math.max(0, Math.min(ply, this.state.plies)));
    clearTimeout(this.#timer);
    const state = wanted === this.state.plies ? this.state : await ask(`${this.url}?ply=${wanted}`);
    if (wanted === this.#wanted) this.#present(state);
  }

  step(by) {
    return this.look(this.#wanted + by);
  }

  pause(paused) {
    this.paused = paused;
    this.#present(this.shown);
  }

  /** Someone who is looking at an earlier move stays there when a late answer comes. */
  #follow(before) {
    if (before && this.#wanted < before.plies) this.look(this.#wanted);
    else this.#present(this.state);
  }

  #present(state) {
    const before = this.shown;
    [this.shown, this.#wanted] = [state, state.ply];
    this.draw(state, before);
    this.#cue(BOT_PAUSE_MS);
  }

  #cue(delay) {
    clearTimeout(this.#timer);
    if (this.live && this.state.bot && !this.paused) this.#timer = setTimeout(() => this.#botMoves(), delay);
  }

  async #botMoves() {
    try {
      if (!(await this.act("bot"))) this.#cue(BOT_PAUSE_MS);
    } catch (refusal) {
      if (refusal.status === 409) return; // Another tab asked first.
      if ([0, 400].includes(refusal.status)) this.#cue(RETRY_MS); // The server, or its disk, may come back.
      throw refusal;
    }
  }
}
