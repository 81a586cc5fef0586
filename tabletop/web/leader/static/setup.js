// The form before a round. The server reads the names and gives the advice; this keeps the draft.

import { $, $$, ask, toast } from "/static/page.js";

const TYPING_MS = 200;
const NUMBERS = ["mafia", "tables"];

const form = $("form");
const deal = $(".primary", form);
const draftKey = `leader-draft ${form.dataset.draft}`;

function answers() {
  const given = Object.fromEntries(new FormData(form));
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

let asked = 0;

async function advise() {
  const turn = ++asked;
  const { html, ready } = await ask(form.dataset.advice, answers());
  if (turn !== asked) return;
  const focused = document.activeElement.closest("#advice input")?.name;
  $("#advice").innerHTML = html;
  if (focused) $(`[name=${focused}]:checked`)?.focus({ preventScroll: true });
  deal.disabled = !ready;
}

let typing;

form.addEventListener("input", () => {
  localStorage.setItem(draftKey, JSON.stringify(answers()));
  clearTimeout(typing);
  typing = setTimeout(advise, TYPING_MS);
});

$("[type=file]").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  try {
    form.names.value = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    form.dispatchEvent(new Event("input"));
  } catch {
    toast(`${file.name} is not UTF-8 text. Save it as CSV UTF-8, or paste the names.`);
  }
  target.value = "";
});

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  clearTimeout(typing);
  deal.disabled = true;
  const body = { ...answers(), revision: form.dataset.revision };
  const { url } = await ask(form.action, body).catch((refusal) => {
    deal.disabled = false;
    throw refusal;
  });
  localStorage.removeItem(draftKey);
  location.replace(url);
});

restore(JSON.parse(localStorage.getItem(draftKey)) ?? {});
$("#house").open = $$("#house label:not(:first-child) :checked").length > 0;
advise();
