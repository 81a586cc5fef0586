// Beside the board: whose turn it is, the seats, the countdown, the moves and the result.

import { pictureUrl } from "/static/board.js";
import { fullStop } from "/static/desk.js";
import { $, $$, el, say, say_as, say_n } from "/static/page.js";
import { shield } from "./card.js";
import { names, theme, tokenImage } from "./game.js";

export function showPanel(state, before, game) {
  showTurn(state, game);
  showCountdown(state.countdown);
  showSeats(state, game);
  showLog(state);
  showControls(state, game);
  if (state.outcome?.winner !== before?.outcome?.winner) showResult(state);
}

export function showThreats({ threats }, wanted) {
  $("#threats").setAttribute("aria-pressed", wanted);
  $("#threat-list").hidden = !wanted;
  $("#threat-list").textContent = threats.words.map(fullStop).join(" ") || say("Nobody can kill just now.");
}

/** A menu of who may sit in a seat. */
export function sitterMenu(name, value) {
  const menu = $("select", $("#sitters").content).cloneNode(true);
  menu.setAttribute("aria-label", say("Who plays {family}", { family: name }));
  menu.value = value;
  return menu;
}

function headline({ outcome, seats, turn }) {
  const { name } = seats.find((seat) => seat.family === (outcome?.winner ?? turn));
  if (!outcome) return say_as("headline", "{family} to move", { family: name });
  return outcome.winner ? say_as("headline", "{family} wins", { family: name }) : say("Stalemate");
}

function showTurn(state, game) {
  const family = state.outcome?.winner ?? state.turn;
  const story = state.log[state.ply - 1]?.story ?? say("A turn is one step or one attack.");
  const stalemate = state.outcome && !state.outcome.winner;
  $("#turn").dataset.family = stalemate ? "" : family;
  Object.assign($("#turn img"), { src: pictureUrl(theme, `tokens/${family}-don.svg`), hidden: stalemate });
  $("#turn h1").textContent = headline(state);
  const place = say("Move {ply} of {plies}.", { ply: state.ply, plies: state.plies });
  $("#turn p").textContent = game.live ? story : [place, state.ply ? story : say("The setup.")].join(" ");
  document.title = [headline(state), say_as("page", "Table")].join(" · ");
}

function showCountdown(countdown) {
  $("#countdown").hidden = !countdown?.left;
  if (!countdown) return;
  const pips = Array.from({ length: countdown.of }, (_, n) => el("i", { class: n < countdown.left && "left-to-play" }));
  $("#countdown p").textContent = say_n("Only Dons are left: stalemate in {n} turn unless one kills.",
    "Only Dons are left: stalemate in {n} turns unless one kills.", countdown.left);
  $("#countdown div").replaceChildren(...pips);
}

/** The rows are made once, so that a bot's move does not shut a menu that someone has open. */
function showSeats({ seats, turn, outcome, lying }, game) {
  if (!$("#seats li")) $("#seats").append(...seats.map((seat) => seatRow(seat, game)));
  for (const [n, row] of $$("#seats li").entries()) {
    const { family, sitter, goons, weapons, beatenBy } = seats[n];
    row.className = beatenBy ? "out" : "";
    row.ariaCurrent = family === turn && !outcome ? "true" : null;
    if (row.dataset.sitter !== sitter) row.dataset.sitter = $("select", row).value = sitter;
    const force = beatenBy ? say("Beaten by {family}", { family: names.families[beatenBy] }) : say_n("{n} goon", "{n} goons", goons);
    $(".force", row).replaceChildren(el("span", {}, force), ...weapons.map((gun) => tokenImage(gun, names.pieces[gun])));
  }
  const words = lying.length ? say("On the floor") : say("No weapon lies on the floor");
  $("#lying").replaceChildren(el("span", {}, words), ...lying.map((gun) => tokenImage(gun, names.pieces[gun])));
}

/** After a change of seat has failed. */
export function restoreSeats() {
  for (const row of $$("#seats li")) $("select", row).value = row.dataset.sitter;
}

function seatRow({ family, name, sitter }, game) {
  const menu = sitterMenu(name, sitter);
  menu.addEventListener("change", () => game.seat(family, menu.value));
  const who = el("div", { class: "who" }, el("b", {}, name), el("div", { class: "force" }));
  return el("li", {}, tokenImage(`${family}-don`), who, menu);
}

/** Only what is new is added, so a long game costs no more than a short one. */
function showLog({ log, ply }) {
  const list = $("#log");
  const kept = [...list.children].findIndex((row, n) => row.dataset.move !== log[n]?.move);
  while (kept >= 0 && list.children.length > kept) list.lastChild.remove();
  for (let n = list.children.length; n < log.length; n++) {
    const { family, move, story } = log[n];
    list.append(el("li", { "data-family": family, "data-move": move, "data-ply": n + 1 },
      el("small", {}, n + 1), el("b", {}, move), el("span", {}, story)));
  }
  $("[aria-current]", list)?.removeAttribute("aria-current");
  const row = list.children[ply - 1];
  row?.setAttribute("aria-current", "step");
  list.scrollTop = row ? row.offsetTop + row.offsetHeight / 2 - list.clientHeight / 2 : 0;
}

export function showRewinding({ shown, live, rewinding }) {
  for (const action of ["undo", "redo"]) $(`#${action}`).disabled = !shown[action] || !live || rewinding;
}

function showControls(state, game) {
  const living = state.seats.filter((seat) => !seat.beatenBy);
  const onlyBots = living.every((seat) => seat.sitter !== "person") && !state.outcome;
  showRewinding(game);
  $("#pass").hidden = state.moves[0]?.text !== "pass";
  $("#pause").hidden = !onlyBots && !game.paused;
  $("#pause").setAttribute("aria-pressed", game.paused);
  $("#first").disabled = $("#back").disabled = state.ply === 0;
  $("#next").disabled = $("#last").disabled = game.live;
  $("#branch").hidden = game.live;
  $("#typed").hidden = !game.live;
  $("#board-file").hidden = !state.ownBoard;
  $("#stand-in").hidden = !state.standIn;
  for (const note of $$("[data-house-rule]")) note.hidden = !state.rules.includes(note.dataset.houseRule);
}

function showResult(state) {
  $("#result").hidden = !state.outcome;
  if (state.outcome) shield();
  const living = state.seats.filter((seat) => !seat.beatenBy);
  $("#result .winners").replaceChildren(...living.map(({ family }) => el("img", { src: tokenImage(`${family}-don`).src, alt: "" })));
  $("#result h1").textContent = headline(state);
  const length = say_n("The game took {n} move.", "The game took {n} moves.", state.ply);
  $("#result p").textContent = `${state.standing} ${length}`;
}
