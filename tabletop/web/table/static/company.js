// Others at the table: who watches, what they ask for, and the tab's call when it is your turn.

import { $, listed, say, say_as, say_n } from "/static/page.js";
import { tokenImage } from "./game.js";
import { headline } from "./panel.js";

const NAMED_WATCHERS = 6;
const icon = $("link[rel=icon]");
const usualIcon = icon.href;

/** `state` is the latest, even while an earlier move is looked at. */
export function showCompany(state) {
  showWatchers(state.company);
  showWish(state.company?.wish, state);
  callPlayer(state);
}

function showWatchers(company) {
  const { watchers = [], unnamed = 0 } = company ?? {};
  const more = unnamed + watchers.slice(NAMED_WATCHERS).length;
  const all = [...watchers.slice(0, NAMED_WATCHERS), ...(more ? [say_n("{n} guest", "{n} guests", more)] : [])];
  Object.assign($("#watchers"), { hidden: !all.length, textContent: say("Watching: {names}", { names: listed(all) }) });
}

function showWish(wish, state) {
  $("#wish").hidden = !wish;
  if (!wish) return;
  $("#wish p").textContent = wishWords(wish, state);
  $("#wish").classList.toggle("pressing", wish.awaitsYou);
  $("#agree").hidden = !wish.awaitsYou;
  $("#refuse").hidden = !wish.awaitsYou && !wish.yours;
  $("#refuse").textContent = !wish.yours ? say("Refuse") : wish.refusedBy ? say("Dismiss") : say("Cancel");
}

function wishWords({ rematch, by, ply, yours, awaited, awaitsYou, refusedBy }, { plies, company }) {
  if (refusedBy) return rematch ? say("{name} wants no rematch.", { name: refusedBy }) : say("{name} has refused the undo.", { name: refusedBy });
  const isAway = (name) => Object.values(company.holders).some((holder) => holder.name === name && !holder.here);
  const waiting = say("Waiting for {names}.", { names: listed(awaited.map((name) => (isAway(name) ? say("{name} (away)", { name }) : name))) });
  if (yours) return `${rematch ? say("You have offered a rematch.") : say("You have asked for an undo.")} ${waiting}`;
  const asked = rematch
    ? say("{name} offers a rematch.", { name: by })
    : say_n("{name} asks to take back {n} move.", "{name} asks to take back {n} moves.", plies - ply, { name: by });
  return awaitsYou ? asked : `${asked} ${waiting}`;
}

/** At one screen with no bots it is always somebody's turn there, so the tab keeps quiet. */
function callPlayer(state) {
  const { company, moves, seats, turn } = state;
  const yours = moves.length > 0 && (company || seats.some((seat) => seat.sitter !== "person"));
  const call = company?.wish?.awaitsYou ? wishWords(company.wish, state) : yours && say("Your move");
  showTab(call ? `● ${call}` : headline(state), yours ? tokenImage(`${turn}-don`).src : usualIcon);
}

export function showTab(words, picture = usualIcon) {
  document.title = `${words} · ${say_as("page", "Table")}`;
  if (icon.href !== picture) icon.href = picture;
}
