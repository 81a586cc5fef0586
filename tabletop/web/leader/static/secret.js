// A player's card and notes. They are in the page only while the player looks, and never for long.

import { $, $$, el } from "/static/page.js";
import { CARD_SHOWN_MS } from "./shared.js";

const dialog = $("#secret");
let timer;

/** It settles once they are hidden again. */
export function showSecret({ name, role, notes }) {
  $("bdi", dialog).textContent = name;
  fill(role, notes);
  dialog.showModal();
  timer = setTimeout(hideSecret, CARD_SHOWN_MS);
  return new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
}

export const hideSecret = () => dialog.close();

function fill(role, notes) {
  for (const face of $$("[data-face]", dialog)) face.hidden = face.dataset.face !== role;
  $("#notes").replaceChildren(...notes.map((note) => el("p", {}, note)));
}

dialog.addEventListener("close", () => {
  clearTimeout(timer);
  fill(null, []);
});
document.addEventListener("visibilitychange", hideSecret);
