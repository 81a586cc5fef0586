// A player's own phone. The server draws what is public, and this adds the player's own taps.

import { follow } from "/static/live.js";
import { $, $$, ask, el, say, toast } from "/static/page.js";
import { confirmedLeaving } from "./confirm.js";
import { listenToLobby } from "./joining.js";
import { redraw } from "./redraw.js";
import { hideSecret, showSecret } from "./secret.js";
import { setClock } from "./shared.js";
import { countDoubleTapsOnce } from "./taps.js";

const RESEND_MS = 1000;

const root = $("#game");
const address = (route) => `${location.pathname}/${route}${location.search}`;
const roundOf = (turn) => turn?.split(" ")[0];

let state = {};
let question = 0; // The one on show, where the night has two.
let sent = []; // The latest tap for each question, until the server has answered it.

function show(fresh) {
  const before = state;
  state = fresh;
  if (state.turn !== before.turn) [question, sent] = [0, []];
  if (roundOf(state.turn) !== roundOf(before.turn) || !state.own) hideSecret();
  if (state.faces !== before.faces) $("#faces").innerHTML = state.faces;
  if (state.html !== before.html) redraw(root, state.html);
  // Whoever is reading the story must not miss a vote or a night.
  if (state.turn !== before.turn && $(".ballot")) $("#more").close();
  document.title = $("h1", root).textContent;
  setClock(state.clock);
  showTaps();
}

function showTaps() {
  const taps = state.own?.taps ?? {};
  for (const [index, section] of $$(".asked").entries()) section.hidden = index !== question;
  for (const button of $$("[data-seat]", root)) {
    const tap = tapOf(button);
    button.setAttribute("aria-pressed", taps[tap.question] === tap.seat);
    button.classList.toggle("sent", sent[tap.question]?.seat === tap.seat);
  }
  $("#chosen")?.replaceChildren(...[chosen(taps[question])].flat());
}

const tapOf = (button) => ({
  seat: Number(button.dataset.seat),
  question: Number(button.closest(".ballot")?.dataset.question ?? 0),
});

function chosen(seat) {
  if (sent[question]?.isLate) return say("Still sending your tap…");
  if (seat === undefined) return $('[data-step="tie"]') ? say("Tap your vote again, or another.") : say("Tap a name.");
  if (!seat) return say("Your choice: nobody.");
  const name = el("bdi", { class: "name" }, $(`[data-seat="${seat}"] .name`).textContent);
  const isBarred = state.own.barred && question === $$(".ballot").length - 1;
  return isBarred ? say("Not {name}: tap another.", { name }) : say("Your choice: {name}.", { name });
}

/** A tap that finds no network is sent again. Left to the player, only those who act would bother. */
async function send(tap) {
  const [{ turn }, latest] = [state, sent];
  latest[tap.question] = tap;
  showTaps();
  try {
    while (!(await arrives(tap, turn))) {
      tap.isLate = true;
      showTaps();
      await new Promise((resolve) => setTimeout(resolve, RESEND_MS));
      if (latest[tap.question] !== tap) return;
    }
    if (state.turn === turn && tap.question + 1 < $$(".ballot").length) question = tap.question + 1;
    toast();
  } finally {
    if (latest[tap.question] === tap) latest[tap.question] = null;
    showTaps();
  }
}

function arrives({ seat, question }, turn) {
  return feed.ask(address("tap"), { seat, question, turn }).catch((refusal) => {
    if (refusal.status !== 0) throw refusal;
  });
}

/** Where everyone is asked to look, having looked is being ready. */
async function look() {
  const { turn } = state;
  await showSecret(state.own);
  if (state.turn === turn && $('#ready[data-looks][aria-pressed="false"]')) await send(tapOf($("#ready")));
}

async function letLeave({ post: url, action, leaver, name }) {
  if (await confirmedLeaving(name)) await post(url, { action, seat: Number(leaver) });
}

/** This page's own routes answer as its feed does, and the host's answer through it. */
function post(url, body) {
  if (url.startsWith(location.pathname)) return feed.ask(url + location.search, body);
  return ask(url, { ...body, turn: state.turn });
}

addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (!button) return;
  const { dataset } = button;
  navigator.wakeLock?.request().catch(() => {}); // It is a courtesy, and only HTTPS has it.
  if ("looks" in dataset) look();
  else if (dataset.seat) send(tapOf(button));
  else if (dataset.leaver) letLeave(dataset);
  else if (dataset.opens) document.getElementById(dataset.opens).showModal();
  else if (dataset.turnsTo) (question = Number(dataset.turnsTo)), showTaps();
  if ("closes" in dataset) button.closest("dialog").close();
});

const feed = follow(address("state"), show, (refusal) => root.replaceChildren(el("p", { class: "narrow problem" }, refusal.message)));
listenToLobby(post);
countDoubleTapsOnce(document);
