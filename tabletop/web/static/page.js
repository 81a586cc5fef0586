// What every page's script shares: asking the server, and building elements in which text stays text.

import { language, say } from "./words.js";

export { listed, say, say_as, say_n } from "./words.js";

const TOAST_MS = 7000;
const GATEWAY_FAULTS = [502, 503, 504]; // What a proxy says for a server that is away.
const UNREACHABLE = say("The server is not answering, so that was not done. All before it is saved: try again when it is back.");

// Safari has it only from 17.4.
Map.groupBy ??= (items, keyOf) =>
  [...items].reduce((groups, item) => groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]), new Map());

export const $ = (selector, within = document) => within.querySelector(selector);
export const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];

/** The server said no. `status` is 0 if it could not be reached. */
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/** The server's JSON answer to a GET or, given a body, to a POST. */
export async function ask(url, body, signal) {
  const headers = { "Tabletop-Language": language, ...(body && { "Content-Type": "application/json" }) };
  const options = body ? { method: "POST", headers, body: JSON.stringify(body) } : { headers };
  const response = await fetch(url, { ...options, signal }).catch(unreachable);
  if (response.ok) return response.json().catch(unreachable);
  if (GATEWAY_FAULTS.includes(response.status)) unreachable();
  const { error } = await response.json().catch(() => ({}));
  throw new Refusal(error ?? `${response.status} ${response.statusText}`, response.status);
}

function unreachable() {
  throw new Refusal(UNREACHABLE, 0);
}

/** An element. "onclick" and the like are listeners; a false or missing value is left out. */
export function el(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/** The same, for SVG. */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

function fill(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(name, value === true ? "" : value);
  }
  node.append(...children.flat().filter((child) => child !== false && child != null));
  return node;
}

let toastTimer;

/** Show a problem for a few seconds, or with no message take it away. */
export function toast(message = "") {
  const box = $("#toast");
  box.textContent = message;
  box.hidden = !message;
  clearTimeout(toastTimer);
  if (message) toastTimer = setTimeout(toast, TOAST_MS);
}

// A refusal that no page catches is shown, so pages catch only those that they can do more with.
addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  toast(event.reason.message);
});

/**
 * A saved thing on the server. Each answer about it is its whole state, with a `revision`.
 * After a change fails, `restore()` should put the page's controls back to what is saved.
 */
export class Saved {
  state = null;
  busy = false;
  #sending;

  constructor(url, show, restore = () => {}) {
    Object.assign(this, { url, show, restore });
    addEventListener("focus", () => this.refocused());
  }

  refocused() {
    if (this.state && !this.busy) this.load();
  }

  /** Fetch the state, and show it if it is news. */
  async load() {
    const before = this.state;
    const state = await ask(this.url);
    if (this.state === before && state.revision !== before?.revision) this.take(state);
  }

  /** Post a change, and say whether it was sent. A second tap during the first is not. */
  async change(url, body = {}) {
    if (this.busy) return false;
    await (this.#sending = this.#send(url, body));
    return true;
  }

  /** Post a change that must not be dropped, such as a new name, after any that is under way. */
  async queue(url, body = {}) {
    while (this.busy) await Promise.allSettled([this.#sending]);
    return this.change(url, body);
  }

  async #send(url, body) {
    this.busy = true;
    const settle = () => {
      this.busy = false;
      toast();
    };
    try {
      await this.post(url, { ...body, revision: this.state.revision }, settle);
    } catch (refusal) {
      try {
        this.restore();
        if (refusal.status === 409) await this.load();
      } finally {
        this.busy = false;
      }
      throw refusal;
    }
  }

  /** `settle()` comes between the answer and its showing. */
  async post(url, body, settle) {
    const state = await ask(url, body);
    settle();
    this.take(state);
  }

  take(state) {
    const before = this.state;
    this.state = state;
    this.show(state, before);
  }
}
