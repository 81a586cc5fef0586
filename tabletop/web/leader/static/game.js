// The leader's page. The server draws each screen; this sends the taps and keeps the leader's place.

import { Followed } from "/static/live.js";
import { $, $$, Refusal, say, say_n, toast } from "/static/page.js";
import { confirmedLeaving } from "./confirm.js";
import { listenToLobby } from "./joining.js";
import { showRoll } from "./roll.js";
import { setClock } from "./shared.js";
import { passOn, showSlide, startOver } from "./slides.js";
import { expectSecondTap, isSecondTap } from "./taps.js";

const TOO_SOON = say("That tap was not taken: the one before it was still on its way.");
const MOVED_ON = say("The game moved on meanwhile, so that was not done.");

const root = $("#game");
const game = new Followed(`${root.dataset.url}/state`, show);

// Taps that the server has yet to answer, the oldest first.
const waiting = [];
let refusedATap = false;

function show(state, before) {
  if (state.elsewhere) return location.replace(state.elsewhere); // The server leads this round.
  if (state.html !== before?.html) redraw(state.html);
  setClock(state.clock);
  showWaiting();
}

function redraw(html) {
  const focused = document.activeElement.id;
  const screen = $("main", root)?.dataset.screen;
  const scrolled = $(".stage", root)?.scrollTop;
  const sections = $$("details[id]", root);
  root.innerHTML = html;
  for (const { id, open } of sections) document.getElementById(id)?.toggleAttribute("open", open);
  if ($("main", root).dataset.screen === screen) $(".stage", root).scrollTop = scrolled;
  else expectSecondTap();
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

function showWaiting() {
  for (const button of $$("button", root)) {
    const isSent = waiting.some((tap) => tap.button === button || (button.id && tap.button.id === button.id));
    button.classList.toggle("sent", isSent);
  }
  if (game.state.roll) showRoll(game.state.roll, waiting.flatMap((tap) => tap.body.entry ?? []));
}

/** A tap waits behind those that leave the screen as it is. Behind any other it has no meaning. */
function send(button) {
  if (waiting.some((tap) => !tap.queues)) {
    refusedATap = true;
    return toast(TOO_SOON);
  }
  const { do: route, form, entry, action } = button.dataset;
  const body = form ? marked(document.getElementById(form)) : { entry, action };
  waiting.push({ button, route, body, queues: "queues" in button.dataset });
  showWaiting();
  if (waiting.length === 1) sendWaiting();
}

async function sendWaiting() {
  try {
    for (; waiting.length; waiting.shift()) {
      showWaiting();
      await game.change(`${root.dataset.url}/${waiting[0].route}`, waiting[0].body);
      if (refusedATap) toast(TOO_SOON); // An answer clears the message, perhaps unread.
    }
  } catch (refusal) {
    if (!(refusal instanceof Refusal) || waiting.length === 1) throw refusal;
    const lost = say_n("Your last tap was not saved.", "Your last {n} taps were not saved.", waiting.length);
    toast(`${refusal.message}\n${lost}`);
  } finally {
    waiting.length = 0;
    refusedATap = false;
    showWaiting();
  }
}

function marked(form) {
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((role) => [role, data.getAll(role)]));
}

async function letLeave(button) {
  if (!(await confirmedLeaving(button.dataset.leaver))) return;
  if (button.isConnected) send(button);
  else toast(MOVED_ON);
}

root.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (!button) return;
  const { dataset } = button;
  if (!("repeats" in dataset) && isSecondTap(event)) return event.stopPropagation();
  const dialog = dataset.opens ? document.getElementById(dataset.opens) : button.closest("dialog");
  if (dataset.leaver) letLeave(button);
  else if (dataset.do) send(button);
  if (dataset.opens && dialog.dataset.deal) showSlide(dialog, dataset.seat);
  if (dataset.opens) dialog.showModal();
  if ("slide" in dataset) passOn(dialog, button.closest("section"));
  if ("finishes" in dataset) startOver(dialog);
  if ("closes" in dataset) dialog.close();
});

root.addEventListener("close", () => $("#peek") && ($("#peek").checked = false), true);

addEventListener("beforeunload", (event) => waiting.length > 1 && event.preventDefault());

listenToLobby();
game.load();
