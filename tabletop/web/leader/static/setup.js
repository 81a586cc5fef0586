// The form before a round. The server reads the names and gives the advice; this keeps the draft.

import { follow } from "/static/live.js";
import { $, $$, ask, say, toast } from "/static/page.js";
import { confirmed } from "./confirm.js";
import { listenToLobby } from "./joining.js";
import { redraw } from "./redraw.js";
import { countDoubleTapsOnce } from "./taps.js";

const TYPING_MS = 200;
const NUMBERS = ["mafia", "tables"];

const form = $("#round");
const lobby = $("#lobby");
const deal = $(".primary", form);
const draftKey = `leader-draft ${form.dataset.draft}`;
// What the form was filled in from. A draft outlives it, and is then pointed out.
const basis = form.dataset.draft === "new" || lobby ? "" : `${form.dataset.revision} ${form.names.defaultValue}`;

let players = []; // Those in the lobby, as this page shows them.
let hostPlays; // Whether this browser is one of them.

function answers() {
  const given = Object.fromEntries(new FormData(form));
  if (lobby) Object.assign(given, { players, talk: Number(given.talk) || undefined });
  for (const { name, checked } of $$("[type=checkbox]", form)) given[name] = checked;
  for (const name of NUMBERS) given[name] = Number(given[name] ?? 0);
  return given;
}

function restore(draft) {
  for (const [name, value] of Object.entries(draft)) {
    const field = form.elements[name];
    if (field) field[typeof value === "boolean" ? "checked" : "value"] = value;
  }
}

function keepDraft() {
  localStorage.setItem(draftKey, JSON.stringify({ ...answers(), basis }));
}

let asked = 0;
let dealing = false;

async function advise() {
  const turn = ++asked;
  const { html, sets, ready } = await ask(form.dataset.advice, answers());
  if (turn !== asked) return;
  const focused = document.activeElement.closest("#advice input")?.name;
  $("#advice").innerHTML = html;
  if ($("#sets").drawn !== sets) $("#sets").innerHTML = $("#sets").drawn = sets;
  if (focused) $(`[name=${focused}]:checked`)?.focus({ preventScroll: true });
  deal.disabled = dealing || !ready;
}

let typing;

form.addEventListener("input", () => {
  keepDraft();
  clearTimeout(typing);
  typing = setTimeout(advise, TYPING_MS);
});

$("#sets").addEventListener("click", ({ target }) => {
  const fields = target.closest("button")?.dataset.fields.split(" ");
  if (!fields) return;
  for (const box of $$("#roles [type=checkbox]")) box.checked = fields.includes(box.name);
  form.dispatchEvent(new Event("input"));
});

$("[type=file]")?.addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  try {
    form.names.value = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    form.dispatchEvent(new Event("input"));
  } catch {
    toast(say("{file} is not UTF-8 text. Save it as CSV UTF-8, or paste the names.", { file: file.name }));
  }
  target.value = "";
});

const confirmedLeading = () =>
  confirmed(
    say("Lead and play?"),
    say("Your name is in the list, and whoever leads sees every role. To play, let the server lead."),
    say("Deal anyway"));

/** Deal, and say whether the page is on its way out. */
async function dealRound(stopOthers) {
  const { revision, table } = form.dataset;
  try {
    const { url } = await ask(form.action, { ...answers(), revision, table: Number(table), stop_others: stopOthers });
    localStorage.removeItem(draftKey);
    location.replace(url);
  } catch (refusal) {
    if (refusal.status === 422) return (await confirmed(say("Still playing"), refusal.message, say("Stop it and deal"))) && dealRound(true);
    if (refusal.status !== 409) throw refusal;
    location.reload();
  }
  return true;
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (hostPlays && form.leader.value === "host" && !(await confirmedLeading())) return;
  keepDraft();
  deal.disabled = dealing = true;
  let leaving = false;
  try {
    leaving = await dealRound(false);
  } finally {
    deal.disabled = dealing = leaving;
  }
});

$("#invite")?.addEventListener("click", async ({ target }) => {
  const { names, handout, ...options } = answers();
  const { url } = await ask(target.dataset.url, { names });
  localStorage.removeItem(draftKey);
  localStorage.setItem(`leader-draft ${url.split("/").at(-2)}`, JSON.stringify({ ...options, handout: "links" }));
  location.assign(url);
});

function showLobby(state) {
  redraw(lobby, state.html);
  if (state.plays && hostPlays === false) $("[name=leader][value=server]").click(); // The host has just joined.
  hostPlays = state.plays;
  if (JSON.stringify(state.players) === JSON.stringify(players)) return;
  players = state.players;
  advise();
}

if (lobby) {
  follow(lobby.dataset.url, showLobby);
  listenToLobby();
  countDoubleTapsOnce(lobby);
}

$("#afresh").addEventListener("click", () => localStorage.removeItem(draftKey));

for (const button of $$("[data-deletes]")) {
  button.addEventListener("click", async () => {
    const words = [button.dataset.about, say("Its games and scores will be gone for good.")].join("\n");
    if (!(await confirmed(say("Delete this evening?"), words, say("Delete it")))) return;
    await ask(button.dataset.deletes, {});
    button.closest(".evening").remove();
  });
}

const draft = JSON.parse(localStorage.getItem(draftKey)) ?? { basis };
restore(draft);
$("#stale").hidden = Boolean(lobby) || (draft.basis ?? "") === basis;
$("#roles").open = $$("#roles :checked").length > 0;
$("#house").open = $$("#house label:not(:first-child) :checked").length > 0;
advise();
