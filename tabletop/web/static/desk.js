// What the studio and the table share beside the board: dialogs, saved things, files and keys.

import { $, $$, ask, el, Refusal } from "./page.js";

export const sentence = (words) => words[0].toUpperCase() + words.slice(1);
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Ask for something new, and go to it. A second tap on the way makes no second one. */
export async function begin(url, body = {}) {
  if (begin.busy) return;
  begin.busy = true;
  try {
    location.assign((await ask(url, body)).url);
  } catch (refusal) {
    begin.busy = false;
    const note = $("dialog[open] .refusal");
    if (!note || !(refusal instanceof Refusal)) throw refusal;
    Object.assign(note, { textContent: refusal.message, hidden: false });
  }
}
addEventListener("pageshow", () => (begin.busy = false));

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

/** Fill a list with links to saved things. */
export function shelve(list, page, things, current) {
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const entry = ({ id, name, about, changed }) =>
    el("li", {}, el("a", { href: `${page}/${id}`, "aria-current": id === current && "page" },
      el("b", {}, name), el("time", {}, when.format(changed * 1000)), el("span", {}, about)));
  list.replaceChildren(...things.map(entry));
  list.parentElement.hidden = !things.length;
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
