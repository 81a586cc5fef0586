// The table's page: its controls, tied to the game.

import { begin, open, shelve, shortcuts, uploads } from "/static/desk.js";
import { hexesIn } from "/static/names.js";
import { $, ask } from "/static/page.js";
import { shield } from "./card.js";
import { base, Game, id } from "./game.js";
import { Hand } from "./hand.js";
import { restoreSeats, showPanel, showRewinding, showThreats } from "./panel.js";
import { openSetup } from "./setup.js";

const game = new Game((state, before) => {
  hand.show(state, before);
  showPanel(state, before, game);
  showThreats(state, hand.threats);
}, restoreSeats);
const hand = new Hand(game);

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
    if (document.activeElement === document.body) focused.focus({ preventScroll: true });
  });
}

/** On a phone the list of moves is far below the board. */
function lookAt(row) {
  const scrolled = scrollY;
  $("#board").scrollIntoView({ block: "nearest" });
  if (scrollY !== scrolled) shield();
  return game.look(Number(row.dataset.ply));
}

async function openShelf() {
  $("#open").ariaBusy = true; // Each game is refereed the first time that it is listed.
  const { games } = await ask("/table/games").finally(() => ($("#open").ariaBusy = null));
  shelve($("#games"), "/table", games, id);
  open($("#opening"));
}

async function playTyped(event) {
  event.preventDefault();
  const box = $("#typed input");
  if (box.value.trim() && (await hand.enter(box.value))) box.value = "";
}

const nameMove = (row) => hand.board.names.show("log", hexesIn(row?.dataset.move ?? ""));
const click = (selector, action) => $(selector).addEventListener("click", action);
const press = (selector) => () => $(selector).click();

// A record that has just been opened is shown from its setup, to be stepped through.
const fromTheStart = location.hash === "#setup";
history.replaceState(null, "", base);
await game.load();
if (fromTheStart) await game.look(0);

click("#undo", () => rewind("undo"));
click("#redo", () => rewind("redo"));
click("#pass", () => hand.play("pass"));
click("#threats", toggleThreats);
click("#pause", () => game.pause(!game.paused));
click("#rules", () => open($("#rulebook")));
click("#first", () => game.look(0));
click("#back", () => game.step(-1));
click("#next", () => game.step(+1));
click("#last", () => game.look(Infinity));
click("#log", ({ target }) => target.closest("li") && lookAt(target.closest("li")));
click("#branch", () => begin(`${base}/branch`, { ply: game.shown.ply }));
click("#again", () => begin(`${base}/branch`, { ply: 0 }));
click("#result .dismiss", () => ($("#result").hidden = true));
click("#new", () => openSetup(game.state));
click("#open", openShelf);
$("#log").addEventListener("pointerover", ({ target }) => nameMove(target.closest("li")));
$("#log").addEventListener("pointerleave", () => nameMove(null));
$("#typed").addEventListener("submit", playTyped);
uploads($("#choose"), $("#file"), "/table/games");
shortcuts({
  "Ctrl+z": press("#undo"),
  "Ctrl+Shift+z": press("#redo"),
  "Ctrl+y": press("#redo"),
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
