// Slow work on the server, followed to its end: measuring balance, and building.

import { sentence } from "../desk.js";
import { $, ask, el } from "../page.js";
import { base, keep, kept, view } from "./draft.js";
import { gapGauge, winBars } from "./gauges.js";

const POLL_MS = 350;
const CHANGED = "The layout has changed since.";
const OUT_OF_REACH = "The server is not answering.";
const REPLACED = "Another tab started this one in place of yours.";
const LOST = "The server was stopped before it was finished. Ask for it again.";
const SETTLING = "The bots play on until the band lies all on one side of the line.";

const note = (words, kind = "") => words && el("p", { class: `note ${kind}` }, words);

class Work {
  task = null;
  made = null; // What the last task to finish left.
  #notice = null;
  #unreachable = false;
  #shown = null;
  #turn = 0; // A late answer to an earlier question is dropped.
  #timer;

  constructor(draft, job, panel) {
    Object.assign(this, { draft, job, panel, url: `${base}/${job}` });
    addEventListener("focus", () => draft.state && this.follow());
  }

  async start(choices) {
    const answer = await ask(this.url, { ...choices, revision: this.draft.state.revision }).catch(async (refusal) => {
      if (refusal.status === 409) await this.draft.load();
      throw refusal;
    });
    this.#turn += 1;
    this.#await(answer.task.id);
    this.#notice = null;
    this.#take(answer);
    this.reveal();
  }

  /** Also picks up work that was begun before a reload, or in another tab. */
  async follow() {
    const turn = ++this.#turn;
    const answer = await ask(this.url).catch(() => null);
    if (turn === this.#turn) this.#take(answer);
  }

  reveal() {
    this.panel.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  /** Its elements stay for as long as they can, or a press on one could be lost between two polls. */
  show() {
    const { task, made, panel } = this;
    const subject = task?.running ? task : made;
    const stale = Boolean(subject) && subject.revision !== this.draft.state.revision;
    const shown = JSON.stringify([task?.id, task?.running, made?.id, stale, this.#notice, view().theme]);
    if (shown !== this.#shown) panel.replaceChildren(...this.#parts(subject, stale).filter(Boolean));
    this.#shown = shown;
    panel.hidden = !panel.children.length;
    if (task?.running) this.#showProgress();
  }

  #parts(subject, stale) {
    const { task, made } = this;
    const failure = task?.error && note(sentence(`${task.error}.`), task.stopping ? "" : "refusal");
    const notes = [note(this.#notice), failure];
    if (!subject) return notes.some(Boolean) ? [el("h2", {}, this.name), ...notes] : [];
    if (subject === made && !made.result) {
      return [el("h2", {}, this.name), ...notes, el("p", {}, this.link("An earlier one"), " is kept, perhaps of another layout.")];
    }
    if (subject === task) return [el("h2", {}, this.title(task)), ...notes, stale && note(this.outdated), ...this.#meter()];
    const result = el("div", { class: `stack ${stale ? "stale" : ""}` }, this.finished(made));
    const heading = el("h2", {}, failure || this.#notice === LOST ? "Earlier: " : "", this.title(made));
    return [...notes, heading, stale && note(CHANGED), result];
  }

  #meter() {
    const stop = el("button", { onclick: () => ask(`${this.url}/stop`, {}).then(() => this.follow()) }, this.stopWords);
    return [
      el("progress", { "aria-label": this.title(this.task) }),
      el("div", { class: "row spread going-on" }, el("span", { class: "muted" }), stop),
      el("div", { class: "stack so-far", hidden: true }),
    ];
  }

  #showProgress() {
    const { task, panel } = this;
    const waiting = task.replaces && !task.total && "Stopping the earlier one, to start again.";
    Object.assign($("progress", panel), { max: task.total || 1, value: task.done });
    $(".muted", panel).textContent = this.#unreachable ? OUT_OF_REACH : task.stopping ? "Stopping…" : waiting || this.going(task);
    $("button", panel).disabled = task.stopping;
    if (task.so_far) this.#showSoFar($(".so-far", panel));
  }

  #showSoFar(place) {
    place.replaceChildren(...this.soFar(this.task.so_far));
    if (!place.hidden) return;
    place.hidden = false;
    this.reveal();
  }

  /** With no answer, it keeps asking: the server may come back. */
  #take(answer) {
    this.#unreachable = !answer;
    const arrived = answer && this.#settle(Object.assign(this, answer));
    this.show();
    clearTimeout(this.#timer);
    if (this.task?.running) this.#timer = setTimeout(() => this.follow(), POLL_MS);
    if (arrived) this.arrived();
  }

  /** Find what became of the task that this tab asked for, and say whether its file is ready. */
  #settle({ task, made }) {
    const awaited = kept.awaited[this.job];
    if (!awaited || (task?.id === awaited && task.running)) return false;
    this.#await(null);
    const ready = made?.id === awaited && task.replaces !== awaited;
    if (!ready && task?.id !== awaited) this.#notice = task?.replaces || task?.running ? REPLACED : LOST;
    return ready;
  }

  #await(id) {
    kept.awaited[this.job] = id;
    keep();
  }

  link(words) {
    return el("a", { href: `${this.url}/file`, download: true }, words);
  }
}

export class Balance extends Work {
  name = "Balance";
  stopWords = "Stop here";
  outdated = `${CHANGED} Measure again to start on it as it is now.`;
  title = ({ players }) => `Balance for ${players} players`;
  arrived = () => this.reveal();

  going({ done, total, settle }) {
    if (!total) return "Waking the bots. The very first time, this can take a minute.";
    return `${done.toLocaleString("en")} of ${settle ? "at most " : ""}${total.toLocaleString("en")} games`;
  }

  soFar(figures) {
    return [...gapGauge(figures), el("p", { class: "muted" }, SETTLING)];
  }

  finished({ result }) {
    const { verdict, evidence } = result;
    return [
      el("p", { class: "headline" }, verdict.headline),
      ...(result.gap ? gapGauge(result) : []), // A result that an earlier version saved has none.
      ...winBars(result),
      ...verdict.reasons.map((reason) => el("p", {}, ...reason.split("`").map((part, n) => (n % 2 ? el("code", {}, part) : part)))),
      el("p", { class: "muted" }, `${evidence} `, this.link("Download the full report")),
    ];
  }
}

export class Build extends Work {
  name = "The build";
  stopWords = "Stop";
  outdated = `${CHANGED} Download again to build it as it is now.`;
  title = ({ theme }) => `The build, in ${theme.replaceAll("-", " ")}`;
  going = ({ done, total }) => (total ? `${done} of ${total} parts drawn` : "Setting up the press");
  arrived = () => this.link().click();

  finished({ name, result: { bytes } }) {
    const link = this.link(`the zip file (${(bytes / 1e6).toFixed(1)} MB)`);
    return [el("p", {}, el("b", {}, name), " is ready. Unpack ", link, " and open ", el("code", {}, "build/index.html"), " to see what to print or upload.")];
  }
}
