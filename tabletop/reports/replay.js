// Each step lists the stamps that come or go, so the same list serves forwards and backwards.
const STEP_MS = 800;
const PAUSE_ICON = "M3 2h4v12H3zM9 2h4v12H9z";
const $ = (id) => document.getElementById(id);
const icon = $("play").querySelector("path");
const playIcon = icon.getAttribute("d");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const last = game.steps.length - 1;
const shown = new Set();
const drawn = new Map();
const buttons = [null];
let ply = -1;
let timer = null;

const isKill = (step) => step.move?.includes("x");

function toggle(step) {
  for (const stamp of step.changes) if (!shown.delete(stamp)) shown.add(stamp);
}

function drawBoard() {
  for (const [stamp, picture] of drawn) {
    if (shown.has(stamp)) continue;
    picture.remove();
    drawn.delete(stamp);
  }
  for (const stamp of shown) {
    if (drawn.has(stamp)) continue;
    const [motif, layer, x, y] = game.stamps[stamp];
    const picture = $("motifs").content.children[motif].cloneNode(true);
    picture.classList.add("stamp");
    picture.style.zIndex = layer;
    picture.style.left = `${50 + (100 * x) / width}%`;
    picture.style.top = `${50 + (100 * y) / height}%`;
    drawn.set(stamp, $("board").appendChild(picture));
  }
}

function slide([stamp, fromX, fromY]) {
  const [, , x, y] = game.stamps[stamp];
  const away = [fromX - x, fromY - y].map((mm) => `${(100 * mm) / motifSize}%`);
  const path = { transform: [`translate(${away})`, "none"] };
  drawn.get(stamp).animate(path, { duration: 220, easing: "ease-out" });
}

function tell(step) {
  $("ply").value = ply;
  for (const part of ["count", "move", "story", "standing"]) $(part).textContent = step[part];
  for (const id of ["first", "back"]) $(id).ariaDisabled = ply === 0;
  for (const id of ["next", "last"]) $(id).ariaDisabled = ply === last;
  step.forces.forEach((pieces, seat) => {
    const family = $("families").children[seat];
    family.ariaCurrent = seat === step.turn;
    family.classList.toggle("out", !pieces);
    family.lastElementChild.textContent = game.forces[pieces];
  });
}

function go(wanted) {
  const from = ply;
  const to = Math.max(0, Math.min(last, wanted));
  while (ply < to) toggle(game.steps[++ply]);
  while (ply > to) toggle(game.steps[ply--]);
  const step = game.steps[ply];
  drawBoard();
  tell(step);
  if (to === from + 1 && step.slide && !calm.matches) slide(step.slide);
  buttons[from]?.removeAttribute("aria-current");
  buttons[to]?.setAttribute("aria-current", true);
  $("moves").scrollTop = (buttons[to]?.offsetTop ?? 0) - $("moves").clientHeight / 2;
}

function pause() {
  clearTimeout(timer);
  timer = null;
  icon.setAttribute("d", playIcon);
}

function play() {
  go(ply === last ? 0 : ply + 1);
  if (ply === last) return pause();
  icon.setAttribute("d", PAUSE_ICON);
  timer = setTimeout(play, isKill(game.steps[ply]) ? 2 * STEP_MS : STEP_MS);
}

function jump(wanted) {
  pause();
  go(wanted);
}

function listMoves() {
  game.rounds.forEach((length, round) => {
    const row = $("moves").appendChild(document.createElement("div"));
    row.appendChild(document.createElement("span")).textContent = `${round + 1}.`;
    for (const step of game.steps.slice(buttons.length, buttons.length + length)) {
      const button = row.appendChild(document.createElement("button"));
      const number = buttons.push(button) - 1;
      button.textContent = step.move;
      button.className = `seat-${step.mover} ${isKill(step) ? "kill" : ""}`;
      button.tabIndex = -1;
      button.onclick = () => jump(number);
    }
  });
}

$("first").onclick = () => jump(0);
$("back").onclick = () => jump(ply - 1);
$("play").onclick = () => (timer ? pause() : play());
$("next").onclick = () => jump(ply + 1);
$("last").onclick = () => jump(last);
$("ply").oninput = () => jump($("ply").valueAsNumber);
onhashchange = () => jump(parseInt(location.hash.slice(1), 10) || 0);
onkeydown = (event) => {
  const keys = { Home: "first", ArrowLeft: "back", " ": "play", ArrowRight: "next", End: "last" };
  if (!keys[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  $(keys[event.key]).click();
};
listMoves();
onhashchange();
