// Following a feed: on a socket if one gets through, and else by asking again and again.

import { ask, el, Refusal, Saved, say, toast } from "./page.js";
import { language } from "./words.js";

const POLL_MS = 2000;
const RETRY_MS = [250, 500, 1000, 2000, 4000];
const SOCKET_RETRY_MS = [0, 2000, 10_000, 30_000];
const ANSWER_MS = 5000; // For a socket to answer.
const REQUEST_MS = 20_000;
const SILENCE_MS = 45_000; // Two of the server's heartbeats.
const NOTICE_MS = 1500; // A shorter gap is not worth a word.
const FINAL = [403, 404];

/**
 * Call `show(answer)` with the feed's answer now, and whenever it changes. If the server will not
 * give it any more (403 or 404), `refused(refusal)` is called, and nothing more is asked.
 */
export const follow = (url, show, refused) => new Feed(url, show, refused);

class Feed {
  lost = false; // From a failure until its next answer has been shown.
  #last = null; // The latest answer.
  #posted = false; // Whether that answered a POST, which may say more than the feed does.
  #line = Promise.resolve(); // Requests go one at a time.
  #asking = 0;
  #link = null; // The socket, and its turn.
  #resume = () => {};
  #running = null;
  #crowded = null; // The refusal of a server that has no socket to spare.

  constructor(url, show, refused = (refusal) => toast(refusal.message)) {
    Object.assign(this, { url, show, refused });
    /** Settles when the first answer has been shown. */
    this.ready = new Promise((resolve) => (this.shown = resolve));
    const wake = () => this.#running && !document.hidden && this.refresh();
    for (const event of ["online", "pageshow", "focus"]) addEventListener(event, wake);
    document.addEventListener("visibilitychange", wake);
    addEventListener("pagehide", () => this.#link?.drop());
    this.refresh();
  }

  /** Ask again now. It also starts a feed that has stopped. */
  refresh() {
    if (!this.#running) this.#run();
    else if (this.#link) this.#nextTurn();
    else this.#resume();
  }

  stop() {
    this.#running = null;
    this.#link?.drop();
    this.#resume();
    tellOfGap(this, null);
  }

  /**
   * Ask a route that answers as the feed does, and show its answer. The socket goes unheard
   * meanwhile and is asked afresh after, so nothing older can be shown later. `settle()` comes just
   * before the showing.
   */
  ask(url, body, { query = {}, settle = () => {} } = {}) {
    this.#asking++;
    const answered = this.#line
      .then(() => ask(this.#address(url, query), body, AbortSignal.timeout(REQUEST_MS)))
      .then((answer) => (settle(), this.#take(answer, Boolean(body))))
      .finally(() => --this.#asking || this.#nextTurn());
    this.#line = answered.catch(() => {});
    return answered;
  }

  async #run() {
    const run = (this.#running = {});
    let [failures, blocked, nextSocket] = [0, 0, 0];
    while (this.#running === run) {
      let pause = POLL_MS;
      try {
        await this.ask(this.url, null, { query: { polling: blocked ? 1 : null } });
        if (this.#running !== run) return;
        tellOfGap(this, this.#crowded);
        failures = 0;
        if (Date.now() >= nextSocket) {
          blocked = (await this.#listen()) ? 0 : blocked + 1;
          nextSocket = Date.now() + step(SOCKET_RETRY_MS, blocked);
          pause = RETRY_MS[0];
        }
      } catch (refusal) {
        if (!(refusal instanceof Refusal)) throw refusal;
        if (this.#running !== run) return;
        if (FINAL.includes(refusal.status)) return this.stop(), this.refused(refusal);
        tellOfGap(this, refusal);
        this.lost = true;
        [pause, blocked, nextSocket] = [step(RETRY_MS, failures++), refusal.status && blocked, 0];
      }
      // Not all at the same moment, when a room of phones has lost the server together.
      await new Promise((resolve) => setTimeout((this.#resume = resolve), pause * (0.75 + Math.random() / 2)));
    }
  }

  /** Until the socket ends, and then whether it ever worked. The next GET finds out why it ended. */
  #listen() {
    const socket = new WebSocket(this.#address(this.url, { "Tabletop-Language": language }).replace("http", "ws"));
    return new Promise((resolve) => {
      let [worked, timer] = [false];
      const drop = () => {
        clearTimeout(timer);
        socket.onopen = socket.onmessage = socket.onclose = this.#link = null;
        socket.close();
        resolve(worked);
      };
      const expect = (within) => {
        clearTimeout(timer);
        timer = setTimeout(drop, within);
      };
      const link = (this.#link = { socket, drop, expect, turn: 0 });
      socket.onclose = drop;
      socket.onopen = () => link.turn && this.#nextTurn();
      socket.onmessage = ({ data }) => {
        const { turn, status, answer } = JSON.parse(data);
        expect(SILENCE_MS);
        if (!answer) return;
        this.#crowded = status === 429 ? new Refusal(answer.error, status) : null;
        tellOfGap(this, this.#crowded);
        if (status !== 200) return drop();
        worked = true;
        if (turn === link.turn && !this.#asking) this.#take(answer, false);
      };
      expect(ANSWER_MS);
    });
  }

  #nextTurn() {
    const link = this.#link;
    if (!link || this.#asking) return;
    link.turn++;
    if (link.socket.readyState !== WebSocket.OPEN) return;
    link.socket.send(JSON.stringify({ turn: link.turn, cursor: this.#last?.cursor }));
    link.expect(ANSWER_MS);
  }

  #take(answer, posted) {
    const last = this.#last;
    const keys = Object.keys(this.#posted ? answer : { ...last, ...answer });
    const differs = (key) => key !== "tail" && JSON.stringify(answer[key]) !== JSON.stringify(last[key]);
    [this.#last, this.#posted] = [answer, posted];
    try {
      if (posted || !last || keys.some(differs)) this.show(structuredClone(answer));
    } catch (error) {
      reportError(error); // The next answer may fare better.
    }
    this.lost = false;
    this.shown();
    return answer;
  }

  #address(url, query) {
    const address = new URL(url, location.href);
    for (const [name, value] of Object.entries({ ...query, cursor: this.#last?.cursor })) {
      if (value != null) address.searchParams.set(name, value);
    }
    return address.href;
  }
}

const step = (steps, count) => steps[Math.min(count, steps.length - 1)];

/** A saved thing whose `url` is a feed. `load()` begins to follow it. */
export class Followed extends Saved {
  feed = null;

  /** Whether the answer that is being shown is the first after the server was lost. */
  get interrupted() {
    return Boolean(this.feed?.lost);
  }

  /** Replace it to do more than tell of it. */
  refused(refusal) {
    toast(refusal.message);
  }

  async load() {
    if (this.feed) return void (await this.feed.ask(this.url));
    this.feed = follow(this.url, (state) => this.take(state), (refusal) => this.refused(refusal));
    await this.feed.ready;
  }

  /** The feed looks for itself. */
  refocused() {}

  post(url, body, settle) {
    return this.feed.ask(url, body, { settle });
  }
}

const gaps = new Map();
const notice = el("p", { id: "reconnecting", role: "status", hidden: true });
let noticeTimer = null;

/** One notice for all of a page's feeds. It gives the server's own reason, if there is one. */
function tellOfGap(feed, refusal) {
  if (refusal) gaps.set(feed, refusal.status && refusal.status < 500 ? refusal.message : say("Reconnecting…"));
  else gaps.delete(feed);
  notice.textContent = [...gaps.values()][0] ?? "";
  if (gaps.size) {
    noticeTimer ??= setTimeout(() => document.body.append(Object.assign(notice, { hidden: false })), NOTICE_MS);
  } else {
    clearTimeout(noticeTimer);
    [noticeTimer, notice.hidden] = [null, true];
  }
}
