// The game on the server, and the ply that this tab is looking at.

import { pictureUrl } from "/static/board.js";
import { Followed } from "/static/live.js";
import { $, ask, el } from "/static/page.js";

/** The routes are under `base`. Only the host's page has the `id`. */
export const { base, game: id, theme } = $("main").dataset;
/** What the token files call the `families` and the `pieces`. */
export const names = JSON.parse($("main").dataset.names);

export const tokenImage = (slug, alt = "") =>
  el("img", { class: "token", src: pictureUrl(theme, `tokens/${slug}.svg`), alt, title: alt || null });

/** An answer with a `tail` leaves out the setup, and the moves that the `known` state has. */
function whole({ tail, ...answer }, known) {
  if (!tail) return answer;
  return { ...known, kept: false, ...answer, log: known.log.slice(0, tail.after).concat(tail.log) };
}

export class Game extends Followed {
  shown = null; // The state on the screen: the latest, or an earlier one while looking back.
  rewinding = false; // An Undo or a Redo is waiting for its answer.
  #wanted = null; // The ply that is looked back at, or null for the latest.
  #away = false;
  #views = [];

  constructor(restore) {
    super(`${base}/state`, (state, before) => this.#follow(before), restore);
  }

  /** Call `view(state, before)` with each state that goes on the screen. */
  watch(view) {
    this.#views.push(view);
    if (this.shown) view(this.shown, null);
  }

  get live() {
    return this.shown.ply === this.shown.plies;
  }

  take(answer) {
    super.take(whole(answer, this.state));
  }

  referee(move) {
    return ask(`${base}/referee`, { move });
  }

  /** A second tap during the first is dropped. */
  act(action, body) {
    return this.change(`${base}/${action}`, body);
  }

  /** This waits its turn instead. */
  request(action, body) {
    return this.queue(`${base}/${action}`, body);
  }

  /** "undo" or "redo". */
  async rewind(action) {
    this.rewinding = true;
    await this.request(action).finally(() => (this.rewinding = false));
  }

  /** Look at the game as it stood after so many moves. */
  async look(ply) {
    const known = this.state;
    const wanted = (this.#wanted = ply < known.plies ? Math.max(0, ply) : null);
    const state = wanted === null ? known : whole(await ask(`${this.url}?ply=${wanted}&cursor=${known.cursor}`), known);
    if (wanted === this.#wanted && known === this.state) this.#present(state);
  }

  step(by) {
    return this.look((this.#wanted ?? this.state.plies) + by);
  }

  /** Someone who is looking at an earlier move stays there while the game goes on. */
  #follow(before) {
    return this.look(this.state.plies >= before?.plies ? (this.#wanted ?? Infinity) : Infinity);
  }

  #present(state) {
    const before = this.shown;
    this.shown = state;
    for (const view of this.#views) view(state, before);
    this.#stepAway(!this.live && !state.company);
  }

  /** Bots move only while a page follows the game, so at one screen they wait for whoever looks back. */
  #stepAway(away) {
    if (away === this.#away) return;
    this.#away = away;
    if (away) this.feed.stop();
    else this.feed.refresh();
  }
}
