// The table's page: the controls that the host and guests share, tied to the game.

import { shortcuts } from "/static/desk.js";
import { hexesIn } from "/static/names.js";
import { $, $$ } from "/static/page.js";
import { openShielded, shield } from "./card.js";
import { showHint, showReview } from "./coach.js";
import { showCompany } from "./company.js";
import { Game } from "./game.js";
import { Hand } from "./hand.js";
import { showPanel, showRewinding, showThreats } from "./panel.js";
import { restoreSeats } from "./seats.js";

export const game = new Game(restoreSeats);
const hand = new Hand(game);

game.watch((state, before) => {
  hand.show(state, before);
  showReview(game.state, state.ply);
  showPanel(state, before, game);
  showCompany(game.state);
  showHint(state, before, hand);
  showThreats(state, hand.threats);
});

function toggleThreats() {
  hand.threats = !hand.threats;
  hand.mark();
  showThreats(game.shown, hand.threats);
}

async function rewind(action) {
  const [answer, focused] = [game.rewind(action), document.activeElement];
  showRewinding(game);
  await answer.finally(() => {
    showRewinding(game);
    if (game.state.company?.wish) shield(); // Its box has pushed other buttons under the finger.
    if (document.activeElement === document.body) focused.focus({ preventScroll: true });
  });
}

function lookAt(row) {
  hand.reveal();
  return game.look(Number(row.dataset.ply));
}

async function playTyped(event) {
  event.preventDefault();
  const box = $("#typed input");
  if (box.value.trim() && (await hand.enter(box.value))) box.value = "";
}

let answering = false;

/** One answer to what was asked, however slow the server and however many the taps. */
async function answer(agree) {
  if (answering) return;
  answering = true;
  await game.request("answer", { ply: game.state.company.wish.ply, agree }).finally(() => (answering = false));
  shield();
}

const nameMove = (row) => hand.board.names.show("log", hexesIn(row?.dataset.move ?? ""));
export const click = (selector, action) => $(selector).addEventListener("click", action);
const press = (selector) => () => $(selector).click();

await game.load();

click("#undo", () => rewind("undo"));
click("#redo", () => rewind("redo"));
click("#pass", () => hand.play("pass"));
click("#hint", () => (game.shown.hint?.move ? hand.suggest(game.shown.hint.move) : game.act("hint")));
click("#review > button", () => game.act("review"));
click("#review ol", ({ target }) => target.closest("button") && lookAt(target.closest("button")));
click("#threats", toggleThreats);
click("#agree", () => answer(true));
click("#refuse", () => answer(false));
click("#rules", () => openShielded($("#rulebook")));
click("#first", () => game.look(0));
click("#back", () => game.step(-1));
click("#next", () => game.step(+1));
click("#last", () => game.look(Infinity));
click("#log", ({ target }) => target.closest("li") && lookAt(target.closest("li")));
click("#result .dismiss", () => ($("#result").hidden = true));
for (const button of $$(".rematch")) button.addEventListener("click", () => game.act("rematch").then(shield));
$("#log").addEventListener("pointerover", ({ target }) => nameMove(target.closest("li")));
$("#log").addEventListener("pointerleave", () => nameMove(null));
$("#typed").addEventListener("submit", playTyped);
shortcuts({
  "Ctrl+z": press("#undo"),
  "Ctrl+Shift+z": press("#redo"),
  "Ctrl+y": press("#redo"),
  h: press("#hint"),
  t: press("#threats"),
  Home: press("#first"),
  ",": press("#back"),
  ".": press("#next"),
  End: press("#last"),
  Escape: () => {
    hand.choose(null);
    $("#result").hidden = true;
  },
});
