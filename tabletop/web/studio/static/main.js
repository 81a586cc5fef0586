// The studio's page: its controls, tied to the draft.

import { begin, boardFace, open, shelve, shortcuts, uploads } from "../desk.js";
import { $, $$, ask, el } from "../page.js";
import { base, Draft, id, view } from "./draft.js";
import { Editor } from "./editor.js";
import { showFindings } from "./findings.js";
import { Balance, Build } from "./work.js";

let typed = false; // Whether the title holds words that the server has not answered yet.

const draft = new Draft(show);
const editor = new Editor(draft);
const balance = new Balance(draft, "balance", $("#balance"));
const build = new Build(draft, "build", $("#building"));

const seated = (board = draft.state.board, players = view().players) => board.setups[players]?.families ?? [];

function show() {
  if (!draft.state.saved) return location.reload(); // It was deleted, which the server's page will say.
  showControls(draft.state);
  editor.show();
  showFindings(draft.state, editor);
  balance.show();
  build.show();
}

function showControls({ board, stage, findings }) {
  document.title = `${board.name} · Studio`;
  if (!typed) $("#name").value = board.name;
  const hexes = el("span", { class: "muted" }, `${Object.keys(stage.hexes).length} hexes`);
  $("#radius").replaceChildren(el("b", {}, board.radius), " ", hexes);
  for (const button of $$("[data-limit]")) button.disabled = Number(button.dataset.limit) === board.radius;
  showSeats(board);
  const broken = findings.some((finding) => finding.severity === "error");
  $("#build").disabled = broken;
  $("#try").disabled = broken || !seated().length;
  $("#measure").disabled = $("#try").disabled || Boolean($("#no-bots"));
  $(".actions").title = broken ? "Mend the errors first" : "";
}

function showSeats({ families, setups }) {
  const { players } = view();
  $(".seating").hidden = !setups[players];
  Object.assign($("#add-setup"), { hidden: Boolean(setups[players]), textContent: `Add a setup for ${players}` });
  for (const button of $$("[data-seat]")) {
    button.classList.toggle("unfounded", !(button.dataset.seat in families));
    button.setAttribute("aria-pressed", seated().includes(button.dataset.seat));
  }
  // The rail has room for one new Don: the one that was asked for under Seats, or else the next.
  const tools = $$("[data-founds]").filter((tool) => tool.dataset.founds);
  const spare = tools.filter((tool) => !(tool.dataset.founds in families));
  const offered = spare.find((tool) => $(":checked", tool)) ?? spare[0];
  for (const tool of tools) {
    tool.hidden = tool !== offered;
    if (tool.hidden && $(":checked", tool)) $("[name=tool]").checked = true;
  }
}

/** A family that is not on the board needs a place for its Don first. */
function toggleSeat(family) {
  if (!(family in draft.state.board.families)) {
    $("#board").scrollIntoView({ block: "nearest" });
    return pick(`don ${family}`)();
  }
  const { players } = view();
  return draft.edit((board) => {
    const others = seated(board, players).filter((name) => name !== family);
    return { action: "seat", families: seated(board, players).includes(family) ? others : [...others, family] };
  });
}

/** Whatever comes of it, the title ends as it is saved, unless it has been typed in again. */
async function rename(name) {
  try {
    await draft.edit({ action: "rename", name });
  } finally {
    typed &&= $("#name").value !== name;
    showControls(draft.state);
  }
}

/** The server is asked first, since a download that fails does not say why. */
async function save() {
  await draft.load();
  el("a", { href: `${base}/file`, download: true }).click();
}

async function openShelf() {
  const { drafts, boards } = await ask("/studio/drafts");
  const tile = (board) => el("button", { onclick: () => begin("/studio/drafts", { board: board.id }) }, boardFace(view().theme, board));
  $("#starts").replaceChildren(...boards.map(tile));
  shelve($("#drafts"), "/studio", drafts, id);
  open($("#opening"));
}

const resize = (by) => () => draft.edit(({ radius }) => ({ action: "resize", radius: radius + by }));
const pick = (tool) => () => $(`[name=tool][value="${tool}"]`).click();

const click = (button, action) => button.addEventListener("click", action);

/** An action on the layout as it will be once every edit is answered, in the view of the click. */
const afterEdits = (action) => () => draft.inTurn(action.bind(null, view()));

history.replaceState(null, "", base);
await draft.load();
draft.showHistory();

$("#name").addEventListener("input", () => (typed = true));
$("#name").addEventListener("blur", ({ target }) => typed && rename(target.value));
$("#name").addEventListener("keydown", ({ key, target }) => key === "Enter" && target.blur());
click($("#smaller"), resize(-1));
click($("#larger"), resize(+1));
click($("#undo"), draft.undo);
click($("#redo"), draft.redo);
click($("#open"), afterEdits(openShelf));
click($("#save"), afterEdits(save));
click($("#add-setup"), () => draft.edit((board, { players }) => !board.setups[players] && { action: "setup" }));
click($("#drop-setup"), () => draft.edit({ action: "seat", families: [] }));
click($("#try"), afterEdits(({ players }) => begin("/table/games", { board: id, players })));
click($("#measure"), afterEdits(({ players }) => balance.start({ players })));
click($("#build"), afterEdits(({ theme }) => build.start({ theme })));
for (const button of $$("[data-seat]")) click(button, () => toggleSeat(button.dataset.seat));
uploads($("#choose"), $("#file"), "/studio/drafts");
shortcuts({
  "Ctrl+z": draft.undo,
  "Ctrl+Shift+z": draft.redo,
  "Ctrl+y": draft.redo,
  Escape: () => editor.putDown(),
  Delete: () => editor.removeAtFocus(),
  Backspace: () => editor.removeAtFocus(),
  m: pick("move"),
  g: pick("goon"),
  p: pick("pistol"),
  s: pick("sniper"),
  b: pick("buildings"),
  w: pick("water"),
  r: pick("remove"),
});
await Promise.all([balance.follow(), build.follow()]);
