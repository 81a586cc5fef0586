// The shared screen and a player's own link: show what the server pushes.

import { follow } from "/static/live.js";
import { $, toast } from "/static/page.js";
import { setClock } from "./shared.js";

const SITTING_OUT_MS = 5000;

let shown = {};

function show(state) {
  if (state.html !== shown.html) $("#public").innerHTML = state.html;
  if (state.card !== shown.card) $("#card").innerHTML = state.card;
  setClock(state.clock);
  shown = state;
  toast();
}

/** A player who is not in this round may be in the next. */
function refused(refusal) {
  toast(refusal.message);
  if (refusal.status === 404) setTimeout(() => feed.refresh(), SITTING_OUT_MS);
}

const feed = follow(`${location.pathname}/state`, show, refused);
