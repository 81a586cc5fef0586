// The look on the server, what is typed but not yet saved, and this tab's Undo.

import { ask, Refusal, toast } from "../page.js";

const POLL_MS = 700;
const ONE_STEP_MS = 1500; // Changes to one field that come this close are undone together.

export class Look {
  state = null;
  fields = new Map();
  unsaved = new Map(); // By field: its `value`, what it `was`, and any `refusal`.
  undos = [];
  redos = [];
  away = null; // Why the server cannot be asked.
  #turn = Promise.resolve();
  #waiting = 0;

  constructor(url, show) {
    Object.assign(this, { url, show });
    const poll = async () => {
      if (!document.hidden && !this.#waiting) await this.#inTurn(() => this.#load());
      setTimeout(poll, POLL_MS);
    };
    poll();
    addEventListener("beforeunload", (event) => this.unsaved.size && event.preventDefault());
  }

  /** Save a value, or null for ours. Of several that wait for one field, only the last is sent. */
  set(id, value) {
    const earlier = this.unsaved.get(id);
    const was = earlier && !earlier.clash ? earlier.was : this.fields.get(id).own;
    const entry = { value, was };
    this.unsaved.set(id, entry);
    this.show();
    return this.#inTurn(() => this.#save(id, entry));
  }

  /** Forget what was typed and could not be saved. */
  discard(id) {
    this.unsaved.delete(id);
    this.show(id);
  }

  /** Take back this tab's last change, and give the id of its field. */
  undo() {
    const typed = [...this.unsaved].findLast(([, entry]) => entry.refusal)?.[0];
    if (!typed) return this.#inTurn(() => this.#step(this.undos, this.redos));
    this.discard(typed);
    return typed;
  }

  redo() {
    return this.#inTurn(() => this.#step(this.redos, this.undos));
  }

  #inTurn(act) {
    this.#waiting += 1;
    const done = this.#turn.then(act).finally(() => (this.#waiting -= 1));
    this.#turn = done.catch(() => {});
    return done;
  }

  async #load() {
    const wasAway = this.away;
    try {
      const state = await ask(`${this.url}/state?seen=${this.state?.revision ?? ""}`);
      this.away = null;
      if (state.fields) this.#take(state);
      else if (!wasAway) return;
      // A file may have been mended, or the server started again.
      for (const [id, entry] of this.unsaved) {
        if (entry.refusal && !entry.clash) this.#inTurn(() => this.#save(id, entry));
      }
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      this.away = refusal.status ? refusal.message : "The server is not answering. What you type is kept until it does.";
    }
    this.show();
  }

  async #save(id, entry) {
    if (this.unsaved.get(id) !== entry) return;
    try {
      this.#take(await ask(`${this.url}/edit`, { field: id, value: entry.value, was: entry.was }));
    } catch (refusal) {
      Object.assign(entry, { refusal: refusal.message, clash: refusal.status === 409 });
      if (entry.clash) await this.#load();
      return this.show();
    }
    const now = this.fields.get(id)?.own ?? null;
    const next = this.unsaved.get(id);
    if (next === entry) this.unsaved.delete(id);
    else if (next) next.was = now;
    this.#remember(id, entry.was, now, entry.value === null);
    this.show(entry.value === null && id);
  }

  #remember(id, before, after, isReset) {
    if (before === after) return;
    const last = this.undos.at(-1);
    const flows = !isReset && ["text", "colour"].includes(this.fields.get(id)?.kind);
    const goesOn = flows && last?.id === id && last.after === before && Date.now() - last.at < ONE_STEP_MS;
    const step = { id, before: goesOn ? this.undos.pop().before : before, after, at: flows ? Date.now() : 0 };
    if (step.before !== after) this.undos.push(step);
    this.redos = [];
  }

  async #step(from, to) {
    const step = from.at(-1);
    if (!step) return null;
    try {
      this.#take(await ask(`${this.url}/edit`, { field: step.id, value: step.before, was: step.after }));
      to.push({ id: step.id, before: step.after, after: step.before, at: 0 });
      from.pop();
    } catch (refusal) {
      const isGone = refusal.status === 409 || !this.fields.has(step.id);
      if (isGone) from.pop();
      toast(isGone ? "That has since been changed elsewhere, so it was left as it is." : refusal.message);
    }
    this.show(step.id);
    return step.id;
  }

  #take(state) {
    this.state = state;
    this.fields = new Map(state.fields.map((field) => [field.id, field]));
    for (const id of this.unsaved.keys()) if (!this.fields.has(id)) this.unsaved.delete(id);
  }
}
