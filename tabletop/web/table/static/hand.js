// Making a move: choose a piece, then a hex, then answer whatever is still open.

import { Board } from "/static/board.js";
import { fullStop, sentence } from "/static/desk.js";
import { $, el, say } from "/static/page.js";
import { immovable, impassable, news, nextStep, outOfTurn } from "./advice.js";
import { Card, shield } from "./card.js";
import { theme, tokenImage } from "./game.js";
import { Motion } from "./motion.js";
import { showMarks, showPieces } from "./scene.js";

const distinct = (values) => [...new Set(values)];
const endsOnTarget = (move) => move.landing === move.target;

export class Hand {
  threats = false;
  #chosen = null; // The hex of the piece that is to move.
  #open = []; // While a question is open: the legal moves that its answers mean.
  #sent = null; // The move that the server has yet to answer.
  #hint = null; // A move that is offered alone.
  #watched = null;

  /** A page that is not the table brings its own `advice`, in the place of these two from advice.js. */
  constructor(game, advice = { outOfTurn, news }) {
    Object.assign(this, { game, advice });
    this.board = new Board($("#board"), {
      grab: (hex) => this.#grab(hex),
      tap: (hex) => this.#tap(hex),
      point: (hex) => this.#watch(hex),
      drag: (from) => from === this.#chosen || this.#pickUp(from),
      drop: (from, on) => from === this.#chosen && on && on !== from && this.#aim(on, { dragged: true }),
    });
    this.card = new Card(this.board);
    this.motion = new Motion(this.board);
  }

  /** News that leaves the position as it was, such as a guest's arrival, disturbs no hand. */
  show(state, before) {
    const moved = state.mark !== before?.mark;
    if (moved) {
      this.board.lay(state.stage, theme);
      showPieces(this.board, state);
      this.motion.follow(state, this.game.interrupted ? null : before);
    }
    if (!moved && state.moves.length === before.moves.length) this.mark();
    else this.choose(null, { keepCard: this.card.passing && !before.moves.length && state.plies > before.plies });
    const words = this.advice.news(state, before);
    if (words) this.card.notice(state.last?.victim, ...words);
  }

  /** Pick a piece up, or with null put it down. */
  choose(hex, { keepCard = false } = {}) {
    [this.#chosen, this.#open, this.#hint] = [hex, [], null];
    if (!keepCard) this.card.hide();
    this.mark();
  }

  /** Light a move up, and offer to play it. */
  suggest(text) {
    const move = this.game.shown.moves.find((each) => each.text === text);
    [this.#chosen, this.#open, this.#hint] = [move.origin, [], move];
    this.mark();
    const play = el("button", { class: "primary", onclick: () => this.play(move.text) }, say("Play it"));
    const words = say("The master bot would play {move}.", { move: move.text });
    this.card.show("question", move.target, this.#header(say("Hint")), el("p", {}, words), play);
    play.focus({ preventScroll: true });
    this.reveal();
  }

  /** On a phone the buttons and the list of moves are far below the board. */
  reveal() {
    const scrolled = scrollY;
    $("#board").scrollIntoView({ block: "nearest" });
    if (scrollY !== scrolled) shield();
  }

  /** Play a move in notation, and say whether it was taken up. The referee finds what it means. */
  async enter(move) {
    if (this.#stopped(null, this.advice.outOfTurn(this.game))) return false;
    const { moves, reason, rule } = await this.game.referee(move);
    if (moves.length) return this.#narrow(moves);
    this.#refuse(reason, rule);
    return false;
  }

  mark() {
    if (this.#chosen) this.motion.finish();
    const state = this.game.shown;
    const offered = this.#open.length ? this.#open : this.#hint ? [this.#hint] : this.#movesFrom(this.#chosen);
    const stepOf = (move) => (move.attack ? (this.#open.length || this.#hint) && move.step : move.target);
    showMarks(this.board, state, {
      chosen: this.#chosen,
      watched: this.#watched,
      steps: distinct(offered.map(stepOf).filter(Boolean)),
      targets: distinct(offered.filter((move) => move.attack).map((move) => move.target)),
      threats: this.threats,
    });
    this.#caption(state);
  }

  #caption(state) {
    const at = this.#watched;
    let words = [this.#open.length ? "" : nextStep(state, this.#chosen)];
    if (state.hexes[at] && at !== this.#chosen) words = [el("b", {}, at), sentence(state.hexes[at].label)];
    $("#caption").replaceChildren(...(this.#sent ? [say("Playing {move}…", { move: this.#sent })] : words));
  }

  #movesFrom(hex) {
    return hex ? this.game.shown.moves.filter((move) => move.origin === hex) : [];
  }

  #watch(hex) {
    const watched = this.game.shown.hexes[hex] ? hex : null;
    if (watched === this.#watched) return;
    this.#watched = watched;
    if (this.#chosen) this.#caption(this.game.shown);
    else this.mark();
  }

  /** A hand on the board ends the acting, so it works on the position as it is. */
  #grab(hex) {
    this.motion.finish();
    return this.board.find("figures", hex);
  }

  #tap(hex) {
    this.motion.finish();
    if (!hex || hex === this.#chosen) return this.choose(null);
    const { hexes, turn } = this.game.shown;
    const family = hexes[hex]?.family;
    if (this.#chosen && family !== turn) return this.#aim(hex);
    if (family) return this.#pickUp(hex);
    if (!this.#stopped(hex, impassable(this.game.shown, hex) ?? this.advice.outOfTurn(this.game))) this.choose(null);
  }

  #pickUp(hex) {
    if (!this.#stopped(hex, this.advice.outOfTurn(this.game) ?? immovable(this.game.shown, hex))) this.choose(hex);
  }

  /** If there is an `objection`, a title and a sentence, put any piece down and tell it. */
  #stopped(about, objection) {
    if (!objection) return false;
    this.choose(null);
    this.card.notice(about, ...objection);
    return true;
  }

  /** While a question is open a hex can only be its answer, and never another move. */
  #aim(to, { dragged = false } = {}) {
    if (this.#open.length) return this.#answer(to);
    const moves = this.#movesFrom(this.#chosen).filter((move) => move.target === to);
    if (moves.length === 1) return this.play(moves[0].text, dragged && endsOnTarget(moves[0]) ? moves[0] : null);
    if (moves.length) return this.#narrow(moves);
    const ground = impassable(this.game.shown, to);
    if (ground) return this.card.notice(to, ...ground);
    const { hexes, turn } = this.game.shown;
    return this.enter(`${this.#chosen}${(hexes[to]?.family ?? turn) === turn ? "-" : "x"}${to}`);
  }

  #answer(hex) {
    if (this.#steps.length === 1) return this.#ask(el("p", { class: "objection" }, say("Choose a weapon first, or cancel.")));
    const moves = this.#open.filter((move) => move.step === hex);
    return moves.length ? this.#narrow(moves) : this.enter(`${this.#chosen}x${this.#open[0].target}-${hex}`);
  }

  get #steps() {
    return distinct(this.#open.map((move) => move.step));
  }

  /** Play the one move that is left, or else ask. */
  async #narrow(moves) {
    if (moves.length === 1) return this.play(moves[0].text);
    [this.#chosen, this.#open] = [moves[0].origin, moves];
    this.mark();
    this.#ask();
    return true;
  }

  /** Play a move that is known to be legal, and say whether it was sent. A piece that was `dropped` stays there. */
  async play(move, dropped = null) {
    if (this.#stopped(this.#chosen, this.advice.outOfTurn(this.game))) return false;
    shield();
    this.#sent = move;
    this.choose(null);
    const letGo = dropped && this.motion.place(dropped);
    return this.game.act("move", { move }).finally(() => {
      letGo?.();
      this.#sent = null;
      this.mark();
    });
  }

  /** First where to step, and then what to hold. */
  #ask(objection) {
    const [moves, steps] = [this.#open, this.#steps];
    const answer = (some, ...label) => el("button", { onclick: () => this.#narrow(some) }, ...label);
    const answers = steps.length > 1
      ? steps.map((step) => answer(moves.filter((move) => move.step === step), say("Step to {hex}", { hex: step })))
      : moves.map((move) => answer([move], move.holding !== "dagger" && tokenImage(move.holding), move.weapon));
    const question = steps.length > 1 ? say("After the shot, step where?") : say("Which weapon?");
    this.card.show("question", moves[0].target, this.#header(question), objection, el("div", { class: "row fill" }, answers));
    answers[0].focus({ preventScroll: true });
  }

  #header(title) {
    return el("header", {}, el("h2", {}, title), el("button", { class: "quiet", onclick: () => this.choose(null) }, say("Cancel")));
  }

  #refuse(reason, rule) {
    const name = rule && $(`#rule-${rule} b`).textContent;
    const title = rule ? say("Rule {rule}: {name}", { rule, name }) : say("The referee says no");
    const why = fullStop(reason);
    if (this.#open.length) return this.#ask(el("p", { class: "objection" }, el("b", {}, `${title}.`), ` ${why}`));
    const text = rule && el("p", { class: "small muted" }, $(`#rule-${rule} span`).textContent);
    this.card.show("refused", this.#chosen, el("h2", {}, title), el("p", {}, why), text);
  }
}
