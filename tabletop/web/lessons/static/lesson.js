// One lesson and the latest try at it. To the table's hand it is a game of one move.

import { ask, say } from "/static/page.js";
import { base } from "/static/table/game.js";
import { Hand } from "/static/table/hand.js";

const POINT_MS = 900; // For which "Show me" holds the piece before it moves.

export class Lesson {
  name = null;
  task = null; // The server's goal, rules, solution and opening state.
  tried = null; // Its verdict on the move that is on the board, and whether that was a `demonstration`.
  shown = null;
  hand = new Hand(this, { outOfTurn: () => this.#objection(), news: () => null });
  #visit = 0; // Counts beginnings, so that a late answer to an earlier one is dropped.
  #moving = false;

  /** `show()` is called whenever the task or the try has changed. */
  constructor(show) {
    this.show = show;
  }

  async open(name) {
    const visit = this.close();
    const task = await ask(`${base}/${name}`);
    if (visit !== this.#visit) return;
    Object.assign(this, { name, task });
    this.retry();
  }

  close() {
    this.#moving = false;
    return ++this.#visit;
  }

  retry() {
    this.close();
    this.#present(this.task.state, null);
    this.hand.choose(null);
  }

  async demonstrate() {
    this.retry();
    const [visit, { origin, text }] = [this.#visit, this.task.solution];
    this.hand.choose(origin);
    await new Promise((resolve) => setTimeout(resolve, POINT_MS));
    if (visit === this.#visit && !this.tried && !this.#moving) await this.act("move", { move: text }, true);
  }

  referee(move) {
    return ask(`${base}/${this.name}/referee`, { move });
  }

  async act(action, body, demonstration = false) {
    const visit = this.#visit;
    this.#moving = true;
    const { state, ...verdict } = await ask(`${base}/${this.name}/${action}`, body).finally(() => (this.#moving = false));
    if (visit === this.#visit) this.#present(state, { ...verdict, demonstration });
    return true;
  }

  #present(state, tried) {
    const before = this.shown;
    Object.assign(this, { shown: state, tried });
    this.hand.show(state, before);
    this.show();
  }

  #objection() {
    if (!this.tried && !this.#moving) return null;
    return [say("The move is made"), say("A lesson is one move. Try again, or choose another lesson.")];
  }
}
