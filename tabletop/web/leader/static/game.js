// The leader's page. The server draws each screen; this sends the taps and keeps the leader's place.

import { $, $$, Saved } from "/static/page.js";
import { hideCards, setClock } from "./shared.js";

const DOUBLE_TAP_MS = 350;
const THUMB_PX = 24;
const WAITING_MS = 3000;

const root = $("#game");
const game = new Saved(`${root.dataset.url}/state`, show);

function show(state) {
  const focused = document.activeElement.id;
  const screen = $("main", root)?.dataset.screen;
  const scrolled = $(".stage", root)?.scrollTop;
  const sections = $$("details", root);
  root.innerHTML = state.html;
  for (const { id, open } of sections) document.getElementById(id)?.toggleAttribute("open", open);
  if ($("main", root).dataset.screen === screen) $(".stage", root).scrollTop = scrolled;
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
  setClock(state.clock);
}

// The server answers between the two taps of a double tap, so the second would hit a new button.
let lastTap = { timeStamp: -Infinity };

function isSecondTap(tap) {
  const near = Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < THUMB_PX;
  if (near && tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP_MS) return true;
  lastTap = tap;
  return false;
}

// Hands are tapped faster than slow Wi-Fi answers, so a tap waits behind a vote. Behind anything
// else it is dropped: it was meant for a screen that is about to go.
const waiting = [];

async function send(button) {
  if (waiting.some((earlier) => !("queues" in earlier.dataset))) return;
  button.classList.add("sent");
  if (waiting.push(button) > 1) return;
  try {
    for (const { dataset } of waiting) {
      const { do: route, form, entry, action } = dataset;
      const body = form ? marked(document.getElementById(form)) : { entry, action };
      await game.change(`${root.dataset.url}/${route}`, body);
    }
  } finally {
    for (const sent of waiting.splice(0)) sent.classList.remove("sent");
  }
}

function marked(form) {
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((role) => [role, data.getAll(role)]));
}

/** Show one player's slide. The place is kept, so a reload cannot show an earlier card again. */
function slide(dialog, place) {
  const slides = $$(":scope > section", dialog);
  hideCards();
  slides.forEach((section, index) => (section.hidden = index !== place % slides.length));
  sessionStorage.setItem(dialog.dataset.deal, place % slides.length);
}

const placeIn = (dialog) => Number(sessionStorage.getItem(dialog.dataset.deal));

root.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const { dataset } = button;
  if (!("repeats" in dataset) && isSecondTap(event)) return event.stopPropagation();
  const dialog = dataset.opens ? document.getElementById(dataset.opens) : button.closest("dialog");
  if (dataset.do) send(button);
  if (dataset.opens && dialog.dataset.deal) slide(dialog, dataset.at ?? placeIn(dialog));
  if (dataset.opens) dialog.showModal();
  if ("slide" in dataset) slide(dialog, placeIn(dialog) + 1);
  if ("closes" in dataset) dialog.close();
});

root.addEventListener("close", () => $("#peek") && ($("#peek").checked = false), true);

// Another table's leader may deal the next round.
setInterval(() => $('[data-step="end"]') && !game.busy && game.load(), WAITING_MS);

game.load();
