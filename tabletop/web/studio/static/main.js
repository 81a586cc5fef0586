// The studio's page: its controls, tied to the draft.

import { begin, open, shelve, shortcuts, uploads } from "../desk.js";
import { $, $$, ask, el } from "../page.js";
import { base, Draft, id, view } from "./draft.js";
import { Editor } from "./editor.js";
import { showFindings } from "./findings.js";
import { Balance, Build } from "./work.js";

const draft = new Draft(show);
const editor = new Editor(draft);
const balance = new Balance(draft, "balance", $("#balance"));
const build = new Build(draft, "build", $("#building"));

const seated = () => draft.state.board.setups[view().players]?.families ?? [];

function show() {
  showControls(draft.state);
  editor.show();
  showFindings(draft.state, editor);
  balance.show();
  build.show();
}

function showControls({ board, stage, findings }) {
  document.title = `${board.name} · Studio`;
  if (document.activeElement !== $("#name")) $("#name").value = board.name;
  const hexes = el("span", { class: "muted" }, `${Object.keys(stage.hexes).length} hexes`);
  $("#radius").replaceChildren(el("b", {}, board.radius), " ", hexes);
  for (const button of $$("[data-limit]")) button.disabled = Number(button.dataset.limit) === board.radius;
  for (const button of $$("[data-seat]")) {
    button.hidden = !(button.dataset.seat in board.families);
    button.setAttribute("aria-pressed", seated().includes(button.dataset.seat));
  }
  for (const tool of $$("[data-founds]")) {
    tool.hidden = tool.dataset.founds in board.families;
    if (tool.hidden && $(":checked", tool)) $("[name=tool]").checked = true;
  }
  const broken = findings.some((finding) => finding.severity === "error");
  $("#build").disabled = broken;
  $("#try").disabled = broken || !seated().length;
  $("#measure").disabled = $("#try").disabled || Boolean($("#no-bots"));
  $(".actions").title = broken ? "Mend the errors first" : "";
}

function toggleSeat(family) {
  const others = seated().filter((name) => name !== family);
  return draft.edit({ action: "seat", families: seated().includes(family) ? others : [...others, family] });
}

async function openShelf() {
  shelve($("#drafts"), "/studio", (await ask("/studio/drafts")).drafts, id);
  open($("#opening"));
}

const resize = (by) => () => draft.edit({ action: "resize", radius: draft.state.board.radius + by });
const pick = (tool) => () => $(`[name=tool][value=${tool}]`).click();

// Leaving the title by a click renames the board first, and then the click counts.
let renaming;
const click = (button, action) => button.addEventListener("click", () => Promise.allSettled([renaming]).then(action));

history.replaceState(null, "", base);
await draft.load();
draft.showHistory();

$("#name").addEventListener("change", ({ target }) => (renaming = draft.edit({ action: "rename", name: target.value })));
$("#name").addEventListener("keydown", ({ key, target }) => key === "Enter" && target.blur());
click($("#smaller"), resize(-1));
click($("#larger"), resize(+1));
click($("#undo"), draft.undo);
click($("#redo"), draft.redo);
click($("#open"), openShelf);
click($("#save"), () => el("a", { href: `${base}/file`, download: true }).click());
click($("#fresh"), () => begin("/studio/drafts"));
click($("#try"), () => begin("/table/games", { board: id, players: view().players }));
click($("#measure"), () => balance.start({ players: view().players }));
click($("#build"), () => build.start({ theme: view().theme }));
for (const button of $$("[data-seat]")) click(button, () => toggleSeat(button.dataset.seat));
uploads($("#choose"), $("#file"), "/studio/drafts");
shortcuts({
  "Ctrl+z": draft.undo,
  "Ctrl+Shift+z": draft.redo,
  "Ctrl+y": draft.redo,
  Escape: () => editor.hold(null),
  Delete: () => editor.removeAtFocus(),
  Backspace: () => editor.removeAtFocus(),
  m: pick("move"),
  g: pick("goon"),
  p: pick("pistol"),
  s: pick("sniper"),
  r: pick("remove"),
});
await Promise.all([balance.follow(), build.follow()]);
