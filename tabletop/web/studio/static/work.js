// Slow work on the server, followed to its end: measuring balance, and building.

import { pictureUrl } from "../board.js";
import { $, ask, el, svg } from "../page.js";
import { base, view } from "./draft.js";

const POLL_MS = 350;

class Work {
  task = null;
  #timer;

  constructor(draft, job, panel) {
    Object.assign(this, { draft, panel, url: `${base}/${job}` });
  }

  async start(body) {
    this.#take(await ask(this.url, { ...body, revision: this.draft.state.revision }));
    this.panel.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }

  /** Also picks up work that was begun before a reload. */
  async follow() {
    const answer = await ask(this.url).catch((refusal) => {
      this.#take({ task: null });
      throw refusal;
    });
    this.#take(answer);
  }

  show() {
    const { task, panel } = this;
    panel.hidden = !task;
    if (!task) return;
    const stale = !task.running && task.revision !== this.draft.state.revision;
    panel.classList.toggle("stale", stale);
    if (task.running) return this.#showProgress();
    const body = task.error ? [el("p", { class: "note refusal" }, task.error)] : this.finished(task.result);
    const note = stale ? [el("p", { class: "note" }, "The layout has changed since.")] : [];
    panel.replaceChildren(el("h2", {}, this.title(task)), ...note, ...body);
  }

  /** Its elements stay while it runs, or a press on Stop could be lost between two polls. */
  #showProgress() {
    const { task, panel } = this;
    if (!$("progress", panel)) {
      const bar = el("progress", { "aria-label": this.title(task) });
      panel.replaceChildren(el("h2", {}, this.title(task)), bar,
        el("div", { class: "row spread" }, el("span", { class: "muted" }), this.stopButton?.()));
    }
    Object.assign($("progress", panel), { max: task.total || 1, value: task.done });
    $(".muted", panel).textContent = this.going(task);
  }

  #take({ task }) {
    const ended = this.task?.running && task?.result;
    this.task = task;
    this.show();
    clearTimeout(this.#timer);
    if (task?.running) this.#timer = setTimeout(() => this.follow(), POLL_MS);
    if (ended) this.ended();
  }
}

export class Balance extends Work {
  title = ({ players }) => `Balance for ${players} players`;
  stopButton = () => el("button", { onclick: () => ask(`${this.url}/stop`, {}) }, "Stop here");
  ended = () => this.panel.scrollIntoView({ block: "nearest", behavior: "smooth" });

  going({ done, total }) {
    if (!total) return "Waking the bots. The very first time, this can take a minute.";
    return `${done.toLocaleString("en")} of ${total.toLocaleString("en")} games`;
  }

  finished({ verdict, wins, evidence }) {
    const shares = Object.entries(wins);
    const most = Math.max(1 / shares.length, ...shares.map(([, { interval }]) => interval[1]));
    const at = (share) => `${(100 * share) / most}%`;
    const even = at(1 / shares.length);
    const bars = shares.flatMap(([family, { rate, interval, words }]) => [
      el("img", { class: "token", src: pictureUrl(view().theme, `tokens/${family}-don.svg`), alt: family }),
      svg("svg", { "data-family": family, "aria-hidden": "true" },
        svg("rect", { y: 3, width: at(rate), height: 14 }),
        svg("line", { class: "even", x1: even, x2: even, y1: -4, y2: 24 }),
        svg("line", { x1: at(interval[0]), x2: at(interval[1]), y1: 10, y2: 10 })),
      el("span", {}, words),
    ]);
    return [
      el("p", { class: "headline" }, verdict.headline),
      el("div", { class: "wins" }, bars),
      el("p", {}, verdict.reasons.join(" ")),
      el("p", { class: "muted" }, `${evidence} `, el("a", { href: `${this.url}/file`, download: true }, "Download the full report")),
    ];
  }
}

export class Build extends Work {
  title = ({ theme }) => `The build, in ${theme.replaceAll("-", " ")}`;
  going = ({ done, total }) => (total ? `${done} of ${total} parts drawn` : "Setting up the press");
  ended = () => $("a", this.panel).click();

  finished({ bytes }) {
    const link = el("a", { href: `${this.url}/file`, download: true }, `the zip file (${(bytes / 1e6).toFixed(1)} MB)`);
    return [el("p", {}, "Unpack ", link, " and open ", el("code", {}, "build/index.html"), " to see what to print or upload.")];
  }
}
