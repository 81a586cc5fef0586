// What the leader's page and the guests' pages share: the timer's face, and cards that turn.

import { $, $$ } from "/static/page.js";

const TICK_MS = 200;
export const CARD_SHOWN_MS = 12_000;

let clock = null;

/** Take the server's word for the timer. From then on this device's own clock counts. */
export function setClock(told) {
  clock = told && { ...told, at: Date.now() };
  tick();
}

function tick() {
  const timer = $(".timer");
  if (!timer || !clock) return;
  const left = Math.max(clock.left - (clock.running ? (Date.now() - clock.at) / 1000 : 0), 0);
  const seconds = Math.ceil(left);
  $(".time", timer).textContent = `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
  $("progress", timer).value = left / clock.length;
  timer.classList.toggle("up", left === 0);
}

setInterval(tick, TICK_MS);

let cardTimer;

export function hideCards() {
  clearTimeout(cardTimer);
  for (const card of $$(".card")) card.setAttribute("aria-pressed", false);
}

// A card turns back by itself, so that a phone left on the table tells nothing.
addEventListener("click", (event) => {
  const card = event.target.closest(".card");
  if (!card) return;
  const wasHidden = card.getAttribute("aria-pressed") === "false";
  hideCards();
  card.setAttribute("aria-pressed", wasHidden);
  card.classList.add("seen");
  cardTimer = setTimeout(hideCards, CARD_SHOWN_MS);
});
document.addEventListener("visibilitychange", hideCards);
