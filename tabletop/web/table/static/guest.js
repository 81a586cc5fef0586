// What only a guest's page has: giving a name, and taking or leaving a seat.

import { fullStop, tellInDialog } from "/static/desk.js";
import { $, $$, el, say } from "/static/page.js";
import { openShielded, shield } from "./card.js";
import { showTab } from "./company.js";
import { names, tokenImage } from "./game.js";
import { click, game } from "./main.js";

const form = $("#join");
const ownSeat = ({ holders }) => Object.keys(holders).find((family) => holders[family].you);

function openJoining() {
  form.elements.name.value ||= game.state.company.name ?? "";
  openShielded($("#joining"));
}

async function join(event) {
  event.preventDefault();
  const family = event.submitter.value || undefined;
  try {
    await game.request("join", { name: form.elements.name.value, family });
    if (!family && ownSeat(game.state.company)) await game.request("leave");
    $("#joining").close();
    shield();
  } catch (refusal) {
    tellInDialog(refusal);
  }
}

/** A guest's own seat comes first, so that Enter keeps it. */
function showFreeSeats({ company }) {
  const [list, families] = [$("#free-seats"), [ownSeat(company), ...company.free].filter(Boolean)];
  $("#seating").textContent = families.length ? say("Choose a seat.") : say("Every seat is taken, but the host can free one.");
  if (String(families) === String($$("button", list).map((button) => button.value))) return;
  list.replaceChildren(...families.map((family) =>
    el("button", { value: family, "data-family": family }, tokenImage(`${family}-don`), names.families[family])));
}

function showSeatButtons({ company }) {
  for (const row of $$("#seats li")) {
    const { family } = row.dataset;
    const button = $("button", row) ?? row.appendChild(el("button", { onclick: () => sitOrStand(family) }));
    const own = family === ownSeat(company);
    button.hidden = !own && !company.free.includes(family);
    button.className = own ? "quiet" : ownSeat(company) ? "" : "primary";
    button.textContent = own ? say("Stand up") : say("Sit here");
  }
}

async function sitOrStand(family) {
  const { company } = game.state;
  if (!company.name) return openJoining();
  await (family === ownSeat(company) ? game.act("leave") : game.act("join", { family }));
  shield(); // The same button now does the opposite.
}

game.refused = ({ message }) => {
  Object.assign($("#ended"), { textContent: fullStop(message), hidden: false });
  $("#joining").close();
  $("#ended").scrollIntoView({ block: "nearest" });
  showTab(fullStop(message));
};
game.watch(showFreeSeats);
game.watch(showSeatButtons);
click("#rename", openJoining);
form.addEventListener("submit", join);
if (!game.state.company.name) openJoining();
