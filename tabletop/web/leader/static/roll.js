// A vote or the night's signals. A tap shows at once, before the server has answered it, so the
// hands that follow a tap on Next go to the name that the leader has just called.

import { $, $$, el, say, say_as } from "/static/page.js";

const nameAt = (seat) => el("bdi", { class: "name" }, $(`#call-${seat} .name`).textContent);

/** The server's `roll` after entries that are still on their way to it. */
function foreseen(roll, entries) {
  const votes = new Map(Object.entries(roll.votes).map(([voter, choice]) => [voter, `${choice}`]));
  let called = `${roll.called}`;
  for (const [verb, seat, choice] of entries.map((entry) => entry.split(" "))) {
    if (verb === "call") called = seat;
    if (verb === "vote") choice ? votes.set(seat, choice) : votes.delete(seat);
  }
  return { called, votes };
}

export function showRoll(roll, entries) {
  const { called, votes } = foreseen(roll, entries);
  const atNight = Boolean($("main.night"));
  for (const name of $$(".roll button")) {
    const voters = [...votes.keys()].filter((voter) => votes.get(voter) === name.dataset.seat);
    const count = voters.reduce((sum, voter) => sum + (roll.weights?.[voter] ?? 1), 0);
    name.setAttribute("aria-pressed", name.dataset.seat === called);
    $("b", name).textContent = count || "";
  }
  $(".asking bdi").replaceWith(nameAt(called));
  const tiles = $$(".voters button");
  for (const tile of tiles) showVoter(tile, votes.get(tile.dataset.seat), called, atNight);
  // By night every name is called whatever the mafia do, or the pace would tell.
  const goesOn = atNight || votes.size < tiles.length;
  const next = goesOn ? $(`#call-${called}`).nextElementSibling?.dataset.seat : undefined;
  showOnward(next);
  if (atNight) return;
  $("#voted").textContent = say("{voted} of {voters} have voted", { voted: votes.size, voters: tiles.length });
  $("#close-early").classList.toggle("spent", !next);
}

function showVoter(tile, choice, called, atNight) {
  const { seat } = tile.dataset;
  tile.dataset.entry = choice === called ? `vote ${seat}` : `vote ${seat} ${called}`;
  tile.setAttribute("aria-pressed", choice === called);
  tile.classList.toggle("elsewhere", Boolean(choice) && choice !== called);
  const silent = atNight ? [say("no signal yet")] : [];
  $("small", tile).replaceChildren(...(choice ? say_as("a vote", "for {name}", { name: nameAt(choice) }) : silent));
}

function showOnward(next) {
  const onward = $("#onward");
  onward.dataset.entry = next ? `call ${next}` : "next";
  onward.toggleAttribute("data-queues", Boolean(next));
  onward.replaceChildren(...(next ? say("Next: {name}", { name: nameAt(next) }) : [onward.dataset.label]));
}
