// Beside the board: whose turn it is, the seats, the countdown, the moves and the result.

import { pictureUrl } from "/static/board.js";
import { fullStop } from "/static/desk.js";
import { $, $$, el, say, say_as, say_n } from "/static/page.js";
import { shield } from "./card.js";
import { id, names, theme, tokenImage } from "./game.js";
import { showSeats } from "./seats.js";

new ResizeObserver(centreLog).observe($("#log"));

export function showPanel(state, before, game) {
  showTurn(state, game);
  showCountdown(state.countdown);
  showSeats(state);
  showLying(state);
  if (state.cursor !== before?.cursor || state.ply !== before.ply) showLog(state);
  showControls(state, game);
  if (state.outcome?.winner !== before?.outcome?.winner) showResult(state);
}

export function showThreats({ threats }, wanted) {
  $("#threats").setAttribute("aria-pressed", wanted);
  $("#threat-list").hidden = !wanted;
  $("#threat-list").textContent = threats.words.map(fullStop).join(" ") || say("Nobody can kill just now.");
}

export function headline({ outcome, seats, turn, company, moves }) {
  if (company && moves.length) return say("Your move");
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
  const due = state.company && game.state.moves.length && say("The others are waiting for your move.");
  $("#turn p").textContent = game.live ? story : [place, due || (state.ply ? story : say("The setup."))].join(" ");
}

function showCountdown(countdown) {
  $("#countdown").hidden = !countdown?.left;
  if (!countdown) return;
  const pips = Array.from({ length: countdown.of }, (_, n) => el("i", { class: n < countdown.left && "left-to-play" }));
  $("#countdown p").textContent = say_n("Only Dons are left: stalemate in {n} turn unless one kills.",
    "Only Dons are left: stalemate in {n} turns unless one kills.", countdown.left);
  $("#countdown div").replaceChildren(...pips);
}

function showLying({ lying }) {
  const words = lying.length ? say("On the floor") : say("No weapon lies on the floor");
  $("#lying").replaceChildren(el("span", {}, words), ...lying.map((gun) => tokenImage(gun, names.pieces[gun])));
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
  list.children[ply - 1]?.setAttribute("aria-current", "step");
  centreLog();
}

function centreLog() {
  const [list, row] = [$("#log"), $("#log [aria-current]")];
  list.scrollTop = row ? row.offsetTop + row.offsetHeight / 2 - list.clientHeight / 2 : 0;
}

export function showRewinding({ shown, live, rewinding }) {
  for (const action of ["undo", "redo"]) $(`#${action}`).disabled = !shown[action] || !live || rewinding;
}

function showControls(state, game) {
  const { company, outcome, botFault } = state;
  const watching = company && !Object.values(company.holders).some((holder) => holder.you);
  const offered = company?.wish && !company.wish.refusedBy && !(company.wish.rematch && company.wish.awaitsYou);
  showRewinding(game);
  $("#pass").hidden = state.moves[0]?.text !== "pass";
  $("#undo").hidden = Boolean(watching);
  $("#hint").hidden = Boolean(watching || outcome);
  $("#redo").hidden = Boolean(company) && !state.redo;
  for (const button of $$(".rematch")) Object.assign(button, { hidden: !outcome || (watching && !id), disabled: offered });
  $("#first").disabled = $("#back").disabled = state.ply === 0;
  $("#next").disabled = $("#last").disabled = game.live;
  $("#last").classList.toggle("primary", Boolean(company) && !game.live && game.state.moves.length > 0);
  $("#typed").hidden = !game.live;
  Object.assign($("#bot-fault"), { hidden: !botFault, textContent: botFault });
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
