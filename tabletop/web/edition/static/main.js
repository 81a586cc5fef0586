// The look's page: its fields and previews, tied to the token folder.

import { $, $$, el } from "../page.js";
import { Canvas } from "./canvas.js";
import { Files } from "./files.js";
import { Look } from "./look.js";
import { Sheet } from "./sheet.js";

const url = `/studio/look/${$("main").dataset.draft}`;
const look = new Look(url, show);
const canvas = new Canvas(url, { pick, noted: show, painted: () => sheet.thumbnails() });
const files = new Files(look, canvas, (id, isTaken) => (show(), isTaken && goTo(id)));
const sheet = new Sheet(look, canvas, (id) => ({
  set: (value) => look.set(id, value),
  reset: () => (look.fields.get(id).own === null ? look.discard(id) : look.set(id, null)),
  keep: () => look.set(id, look.unsaved.get(id).value),
  discard: () => look.discard(id),
  choose: () => files.choose(id),
}));

const counted = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;
let picked = null;
let drawnFor = null;

/** `forced` is a field that must show what is saved, even while it has the cursor. */
function show(forced) {
  const refused = [...look.unsaved.values()].filter((entry) => entry.refusal).length;
  $("#status").textContent = refused ? "Not saved" : look.unsaved.size ? "Saving…" : "Saved";
  $("#status").classList.toggle("error", refused > 0);
  $("#undo").disabled = !look.undos.length && !refused;
  $("#redo").disabled = !look.redos.length;
  const all = [...(look.state?.notes ?? []), ...canvas.notes];
  // One text may be too long for several previews, and once is enough to say so.
  const gist = (note) => (note.level === "error" && note.fields.join()) || note.text;
  const notes = [...new Map(all.map((note) => [gist(note), note])).values()];
  showGeneral(notes.filter((note) => !note.fields.length));
  if (!look.state) return;
  if (drawnFor !== look.state || !look.unsaved.size) canvas.show((drawnFor = look.state).previews);
  sheet.show(notes, forced);
  const problems = notes.filter((note) => note.fields.length).length + refused;
  const changes = look.state.fields.filter((field) => field.own !== null).length;
  Object.assign($("#problems"), { hidden: !problems, textContent: counted(problems, "problem") });
  Object.assign($("#changes"), { hidden: !changes, textContent: counted(changes, "change") });
}

function showGeneral(notes) {
  const told = notes.map(({ level, text }) => ({
    level, text: level === "fault" ? `${text}\nThe last good look stays until that is mended.` : text,
  }));
  if (look.away) told.unshift({ level: "fault", text: look.away });
  if ($("#general").textContent === told.map((note) => note.text).join("")) return;
  $("#general").replaceChildren(...told.map(({ level, text }) => el("p", { class: level }, text)));
}

/** Put a heading in place of the tabs, or with none bring them back. */
function heading(words = "", thing = null) {
  picked = thing;
  $("#picked").hidden = !words;
  $("#tabs").hidden = Boolean(words);
  $("#picked-name").textContent = words;
  if (document.activeElement !== $("#search")) $("#search").value = "";
  for (const node of $$(".thing")) node.setAttribute("aria-pressed", node.dataset.thing === thing);
}

function showTab() {
  $("#search").value = "";
  heading();
  sheet.tab();
}

function pick(name) {
  if (name === picked) return showTab();
  const { label, notes } = canvas.things.get(name);
  const blamed = notes.flatMap((note) => note.fields);
  heading(label, name);
  sheet.narrow(({ field }) => field.on.includes(name) || blamed.includes(field.id), { picturesFirst: true });
  canvas.reveal(name);
  sheet.reveal(blamed[0]);
}

function goTo(id) {
  const field = look.fields.get(id);
  if (!field || sheet.reveal(id)) return;
  $(`#tabs [value="${field.tab}"]`).checked = true;
  showTab();
  sheet.reveal(id);
}

$("#tabs").onchange = $("#unpick").onclick = showTab;
$("#undo").onclick = async () => goTo(await look.undo());
$("#redo").onclick = async () => goTo(await look.redo());
$("#problems").onclick = () => (heading("Problems"), sheet.narrow((row) => row.level));
$("#changes").onclick = () => (heading("Your changes"), sheet.narrow((row) => row.field.own !== null));
$("#search").oninput = ({ target: { value } }) => {
  heading(value.trim() && "Found");
  value.trim() ? sheet.search(value.trim()) : sheet.tab();
};

$("#sections").addEventListener("focusin", ({ target }) => {
  const { on } = look.fields.get(target.closest(".field")?.dataset.field) ?? {};
  if (on) canvas.reveal(on.includes(picked) ? picked : on[0]);
});

addEventListener("keydown", (event) => {
  if (event.key === "Escape" && !$("#picked").hidden) return showTab();
  const key = (event.ctrlKey || event.metaKey) && event.target !== $("#search") && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  $(key === "y" || event.shiftKey ? "#redo" : "#undo").click();
});
