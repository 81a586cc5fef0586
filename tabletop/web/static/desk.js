// What the studio and the table share beside the board: dialogs, saved things, files and keys.

import { pictureUrl } from "./board.js";
import { $, $$, ask, el, Refusal, say, say_as, say_n, svg } from "./page.js";
import { language, locales } from "./words.js";

const WHEN = new Intl.DateTimeFormat(language === "en" ? undefined : locales, { dateStyle: "medium", timeStyle: "short" });
const BIN = "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5";

export const sentence = (words) => words[0].toLocaleUpperCase(locales) + words.slice(1);
/** A clause of the server's, made to stand alone. */
export const fullStop = (clause) => sentence(say_as("a clause as a sentence", "{clause}.", { clause }));
export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

/** Ask for something new, and go to it. A second tap on the way makes no second one. */
export async function begin(url, body = {}) {
  if (begin.busy) return;
  begin.busy = true;
  try {
    location.assign((await ask(url, body)).url);
  } catch (refusal) {
    begin.busy = false;
    tellInDialog(refusal);
  }
}
addEventListener("pageshow", () => (begin.busy = false));

/** A toast would lie behind an open dialog. */
export function tellInDialog(refusal) {
  const note = $("dialog[open] .refusal");
  if (!note || !(refusal instanceof Refusal)) throw refusal;
  Object.assign(note, { textContent: refusal.message, hidden: false });
  note.scrollIntoView({ block: "nearest" });
}

export function open(dialog) {
  for (const note of $$(".refusal", dialog)) note.hidden = true;
  dialog.showModal();
}

/** Send the files that a person picks to `url`, byte for byte: the server reads them. */
export function uploads(button, input, url) {
  button.addEventListener("click", () => input.click());
  input.addEventListener("change", async () => {
    const files = [...input.files];
    const entries = await Promise.all(files.map(async (file) => [file.name, await base64(file)]));
    input.value = "";
    if (files.length) await begin(url, { files: Object.fromEntries(entries) });
  });
}

function base64(file) {
  const reader = new FileReader();
  // The server refuses far less than this, so there is no need to read it all.
  reader.readAsDataURL(file.slice(0, 1_000_000));
  return new Promise((resolve) => (reader.onload = () => resolve(reader.result.split(",")[1] ?? "")));
}

/** Such as "3–4", since "3, 4" looks like a fraction in German. */
function range(counts) {
  const unbroken = counts.length > 1 && counts.at(-1) - counts[0] < counts.length;
  return unbroken ? `${counts[0]}–${counts.at(-1)}` : counts.join(", ");
}

/** What a tile shows of a board that may be chosen: its picture, its name, how many can play and for how many it is fair. */
export function boardFace(theme, { name, thumbnail, setups, fairFor }) {
  const counts = Object.keys(setups).map(Number);
  const players = counts.length > 1 ? say("{range} players", { range: range(counts) }) : say_n("{n} player", "{n} players", counts[0]);
  const fair = fairFor?.length ? [el("small", { class: "fair" }, say("Fair for {counts}", { counts: range(fairFor) }))] : [];
  return [el("img", { src: pictureUrl(theme, thumbnail), alt: "", loading: "lazy" }), el("b", {}, name), el("small", {}, players), ...fair];
}

/** Fill a list with links to saved things. Each can be deleted, by a POST to its address and "/delete". */
export function shelve(list, page, things, current) {
  list.replaceChildren(...things.map((thing) => shelfRow(page, thing, thing.id === current)));
  list.parentElement.hidden = !things.length;
}

function shelfRow(page, { id, name, about, changed, fault }, isOpen) {
  const words = [el("b", {}, name), el("time", {}, WHEN.format(changed * 1000)), el("span", {}, fault ?? about)];
  const link = el("a", { href: !fault && `${page}/${id}`, class: fault && "unreadable", "aria-current": isOpen && "page" }, words);
  const bin = el("button", { class: "quiet", "aria-label": say("Delete {name}", { name }), title: say("Delete"), onclick: confirm },
    svg("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: BIN })));
  // Keep lies where the bin was, so that a second tap deletes nothing.
  const keep = el("button", { onclick: cancel }, say("Keep"));
  const question = el("div", { class: "row confirm", hidden: true },
    el("p", {}, say("Delete {name} for good?", { name: el("b", {}, name) })), el("button", { class: "danger", onclick: remove }, say("Delete")), keep);

  function confirm() {
    [question.hidden, link.inert, bin.inert] = [false, true, true];
    keep.focus();
  }

  function cancel() {
    [question.hidden, link.inert, bin.inert] = [true, false, false];
    bin.focus();
  }

  // The row keeps its place, or a second tap would open the one below.
  function remove() {
    const gone = () => question.replaceChildren(el("p", { role: "status" }, say("{name} is deleted.", { name: el("b", {}, name) })));
    return ask(`${page}/${id}/delete`, {}).then(isOpen ? () => location.replace(page) : gone, tellInDialog);
  }

  return el("li", {}, link, bin, question);
}

/** Keys for the whole page, such as "t" or "Ctrl+z". They rest while someone types or a dialog is up. */
export function shortcuts(actions) {
  addEventListener("keydown", (event) => {
    const typing = event.target.matches("select, input:not([type=checkbox], [type=radio])");
    if (typing || event.altKey || event.defaultPrevented || $("dialog[open]")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const held = event.ctrlKey || event.metaKey ? `Ctrl+${event.shiftKey ? "Shift+" : ""}` : "";
    if (!(held + key in actions)) return;
    event.preventDefault();
    actions[held + key]();
  });
}

for (const dialog of $$("dialog")) {
  dialog.addEventListener("click", (event) => {
    const box = dialog.getBoundingClientRect();
    const inside = event.x >= box.left && event.x <= box.right && event.y >= box.top && event.y <= box.bottom;
    if (event.target.closest(".close") || (event.target === dialog && !inside)) dialog.close();
  });
}

$(".damaged .close")?.addEventListener("click", () => $(".damaged").remove());
