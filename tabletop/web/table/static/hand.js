// Making a move: choose a piece, then a hex, then answer whatever is still open.

import { Board } from "/static/board.js";
import { sentence } from "/static/desk.js";
import { $, ask, el } from "/static/page.js";
import { base, theme, tokenImage } from "./game.js";
import { showMarks, showPieces } from "./scene.js";

const NEWS_MS = 5000;

const distinct = (values) => [...new Set(values)];

export class Hand {
  threats = false;
  #chosen = null; // The hex of the piece that is to move.
  #open = []; // The legal moves that the choices so far could still mean.
  #watched = null;
  #newsTimer;

  constructor(game) {
    this.game = game;
    this.board = new Board($("#board"), {
      grab: (hex) => (this.#movesFrom(hex).length ? this.board.find("figures", hex) : null),
      tap: (hex) => this.#tap(hex),
      point: (hex) => this.#watch(hex),
      drag: (from) => from === this.#chosen || this.choose(from),
      drop: (from, on) => (on && on !== from ? this.#aim(from, on) : this.choose(from)),
    });
  }

  show(state, before) {
    this.board.lay(state.stage, theme);
    showPieces(this.board, state, before);
    const news = $("#card.news:not([hidden])") && state.ply > before.ply;
    this.choose(null, { keepCard: news });
    if (before?.ply === state.ply - 1 && state.last.beaten && !state.outcome) this.#announce(state);
  }

  /** Pick a piece up, or with null put it down. */
  choose(hex, { keepCard = false } = {}) {
    [this.#chosen, this.#open] = [hex, []];
    if (!keepCard) this.#hideCard();
    this.mark();
  }

  /** Play a move in notation. The referee says what it could mean, or why it cannot be. */
  async say(move) {
    const { moves, reason, rule } = await ask(`${base}/referee`, { move });
    if (moves.length) await this.#narrow(moves);
    else this.#refuse(reason, rule);
    return moves.length > 0;
  }

  mark() {
    const state = this.game.shown;
    const [open, own] = [this.#open, this.#movesFrom(this.#chosen)];
    const steps = open.length ? open.map((m) => m.step ?? (!m.attack && m.target)) : own.map((m) => !m.attack && m.target);
    showMarks(this.board, state, {
      chosen: this.#chosen,
      watched: this.#watched,
      steps: distinct(steps.filter(Boolean)),
      targets: distinct((open.length ? open : own).filter((m) => m.attack).map((m) => m.target)),
      threats: this.threats,
    });
    this.#caption(state);
  }

  #caption(state) {
    const at = this.#watched ?? this.#chosen;
    const advice = this.#chosen ? "Choose a lit hex to step to, or an enemy in the sights." : "Choose one of the ringed pieces.";
    const words = at && state.hexes[at] && at !== this.#chosen ? [el("b", {}, at), sentence(state.hexes[at].label)] : [];
    $("#caption").replaceChildren(...(words.length ? words : [state.moves.some((move) => move.origin) ? advice : ""]));
  }

  #movesFrom(hex) {
    return hex ? (this.game.shown?.moves.filter((move) => move.origin === hex) ?? []) : [];
  }

  #watch(hex) {
    const watched = this.game.shown.hexes[hex] ? hex : null;
    if (watched === this.#watched) return;
    this.#watched = watched;
    if (this.#chosen) this.#caption(this.game.shown);
    else this.mark();
  }

  #tap(hex) {
    const { hexes, turn, moves } = this.game.shown;
    const stepping = this.#open.filter((move) => hex && move.step === hex);
    if (stepping.length) return this.#narrow(stepping);
    if (!hex || hex === this.#chosen || !moves.length) return this.choose(null);
    if (hexes[hex]?.family === turn) return this.choose(hex);
    return this.#chosen ? this.#aim(this.#chosen, hex) : this.choose(null);
  }

  #aim(from, to) {
    const moves = this.#movesFrom(from).filter((move) => move.target === to);
    if (moves.length) return this.#narrow(moves);
    const { hexes, turn } = this.game.shown;
    this.choose(from);
    return this.say(`${from}${(hexes[to]?.family ?? turn) === turn ? "-" : "x"}${to}`);
  }

  /** Play the one move that is left, or else ask: first where to step, and then what to hold. */
  async #narrow(moves) {
    if (moves.length === 1) return this.game.act("move", { move: moves[0].text });
    [this.#chosen, this.#open] = [moves[0].origin, moves];
    const steps = distinct(moves.map((move) => move.step));
    const answer = (some, ...label) => el("button", { onclick: () => this.#narrow(some) }, label);
    const answers = steps.length > 1
      ? steps.map((step) => answer(moves.filter((move) => move.step === step), `Step to ${step}`))
      : moves.map((move) => answer([move], move.holding !== "dagger" && tokenImage(move.holding), move.weapon));
    this.mark();
    this.#card("", moves[0].target,
      el("h2", {}, steps.length > 1 ? "After the shot, step where?" : "Which weapon?"),
      el("div", { class: "row fill" }, answers, el("button", { class: "quiet", onclick: () => this.choose(null) }, "Cancel")));
    answers[0].focus({ preventScroll: true });
  }

  #refuse(reason, rule) {
    const title = rule ? `Rule ${rule}: ${$(`#rule-${rule} b`).textContent}` : "The referee says no";
    const text = rule && el("p", { class: "small muted" }, $(`#rule-${rule} span`).textContent);
    this.#card("refused", this.#chosen, el("h2", {}, title), el("p", {}, sentence(`${reason}.`)), text);
  }

  #announce({ last, log, ply, seats }) {
    const { name } = seats.find((seat) => seat.family === last.beaten);
    this.#card("news", last.victim, el("h2", {}, `The ${name} Don falls`), el("p", {}, log[ply - 1].story));
    this.#newsTimer = setTimeout(() => this.#hideCard(), NEWS_MS);
  }

  /** A card lies on the half of the board that is away from the hex that it is about. */
  #card(kind, about, ...children) {
    const high = this.board.stage.hexes[about]?.[1] > 0;
    clearTimeout(this.#newsTimer);
    Object.assign($("#card"), { className: `card ${kind} ${high ? "high" : ""}`, hidden: false });
    $("#card").replaceChildren(...children.filter(Boolean));
  }

  #hideCard() {
    if ($("#card").contains(document.activeElement)) this.board.focus();
    $("#card").hidden = true;
  }
}
