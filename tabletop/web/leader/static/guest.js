// The shared screen and a player's phone: ask the server again and again, and show what is new.

import { $, ask, toast } from "/static/page.js";
import { setClock } from "./shared.js";

const PAUSE_MS = 1000;

let shown = {};

async function refresh() {
  const state = await ask(`${location.pathname}/state`);
  if (state.html !== shown.html) $("#public").innerHTML = state.html;
  if (state.card !== shown.card) $("#card").innerHTML = state.card;
  setClock(state.clock);
  shown = state;
  toast();
}

for (;;) {
  if (!document.hidden) await refresh().catch((refusal) => toast(refusal.message));
  await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
}
