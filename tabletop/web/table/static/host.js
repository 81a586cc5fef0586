// What only the host's page has: other games, the seats' menus and the invitation.

import { begin, shelve, tellInDialog, uploads } from "/static/desk.js";
import { $, ask, el, say } from "/static/page.js";
import { openShielded, shield } from "./card.js";
import { base, id, tokenImage } from "./game.js";
import { click, game } from "./main.js";
import { showMenus, sitterOf } from "./seats.js";
import { openSetup } from "./setup.js";

const link = $("#invitation input");

async function openShelf() {
  $("#open").ariaBusy = true; // Each game is refereed the first time that it is listed.
  const { games } = await ask("/table/games").finally(() => ($("#open").ariaBusy = null));
  shelve($("#games"), "/table", games, id);
  openShielded($("#opening"));
}

function showControls({ seats, outcome, paused, ownBoard, company }) {
  const onlyBots = !outcome && seats.every((seat) => seat.beatenBy || seat.sitter !== "person");
  $("#pause").hidden = !onlyBots && !paused;
  $("#pause").setAttribute("aria-pressed", paused);
  $("#branch").hidden = game.live;
  $("#guests-stay").hidden = !company;
  $("#board-file").hidden = !ownBoard;
}

function showInvitation({ company, seats }) {
  [$("#opening-up").hidden, $("#invitation").hidden] = [Boolean(company), !company];
  $("#invite").classList.toggle("primary", company?.free.length > 0);
  if (!company) return;
  if (link.value !== company.link) $("#invitation img").src = `${base}/invitation.svg?${Date.now()}`;
  link.value = company.link;
  $("#arrivals").replaceChildren(...seats.map((seat) => el("li", {}, tokenImage(`${seat.family}-don`, seat.name), sitterOf(seat, company))));
}

async function invite(event) {
  event.preventDefault();
  await game.act("invite", { name: event.target.elements.name.value }).catch(tellInDialog);
  shield(); // The button that ends the link may have come under the finger.
  $("#copy").focus();
}

/** Plain HTTP has no `navigator.clipboard`. */
function copyLink() {
  link.select();
  if (document.execCommand("copy")) $("#copy").textContent = say("Copied");
}

// A record that has just been opened is shown from its setup, to be stepped through.
const fromTheStart = location.hash === "#setup";
history.replaceState(null, "", base);
game.watch((state) => {
  showControls(state);
  showMenus(state, (family, sitter) => game.request("seats", { seats: { [family]: sitter } }));
  showInvitation(state);
});

click("#pause", () => game.request("pause", { paused: !game.state.paused }));
click("#branch", () => begin(`${base}/branch`, { ply: game.shown.ply }));
click("#new", () => openSetup(game.state));
click("#open", openShelf);
click("#invite", () => openShielded($("#inviting")));
click("#copy", copyLink);
click("#withdraw", () => game.act("withdraw").then(() => $("#inviting").close(), tellInDialog));
$("#opening-up").addEventListener("submit", invite);
$("#inviting").addEventListener("close", () => ($("#copy").textContent = say("Copy")));
uploads($("#choose"), $("#file"), "/table/games");
if (fromTheStart) await game.look(0);
