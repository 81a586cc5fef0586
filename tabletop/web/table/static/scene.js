// The position on the board, and a move as it happens.

import { drawn } from "/static/board.js";
import { hexesIn } from "/static/names.js";
import { svg } from "/static/page.js";
import { impassable } from "./advice.js";

const STILL = matchMedia("(prefers-reduced-motion: reduce)");
const MOVE_MS = 260;

/** Lay out a state's pieces. If it follows `before` by one move, play that move out. */
export function showPieces(board, state, before) {
  const layer = (part) =>
    Object.entries(state.hexes)
      .filter(([, hex]) => hex[part].length)
      .map(([at, hex]) => board.on(at, "", ...hex[part].map((token) => board.token(token))));
  const follows = before?.ply === state.ply - 1 && !STILL.matches;
  const victim = follows && state.last.victim && board.find("figures", state.last.victim);
  board.show({ floor: layer("floor"), figures: layer("figure"), lifted: [] });
  if (follows) animate(board, state.last, victim);
}

/** Everything that depends on what is chosen. `steps` and `targets` are hexes to offer. */
export function showMarks(board, state, { chosen, watched, steps, targets, threats }) {
  const movers = chosen ? [] : [...new Set(state.moves.map((move) => move.origin))];
  const last = !chosen && state.last;
  const piece = state.hexes[chosen ?? watched];
  const reach = (piece?.reach ?? []).filter((hex) => !steps.includes(hex) && state.hexes[hex]?.family !== piece.family);
  board.show({
    under: last ? drawn(last.under) : [],
    hints: [
      ...reach.map((hex) => board.outline(hex, "reach")),
      ...movers.map((hex) => board.on(hex, "mover", svg("circle", { r: 14.2 }))),
      ...steps.map((hex) => board.outline(hex, "step")),
      ...targets.map((hex) => board.outline(hex, "target")),
      chosen && board.outline(chosen, "chosen"),
    ],
    over: [
      ...(last ? drawn(last.over) : []),
      ...(threats ? drawn(state.threats.marks) : []),
      ...targets.map((hex) => crossHairs(board, hex)),
    ],
  });
  const told = [state.ply < state.plies && state.log[state.ply - 1]?.move, ...(threats ? state.threats.words : [])];
  board.names.show("marks", chosen ? [chosen, ...steps, ...targets] : hexesIn(told.join(" ")));
  const offers = [[steps, "step here"], [targets, "attack"], [[chosen], "chosen"]];
  board.describe((hex) => [state.hexes[hex]?.label, impassable(state, hex)?.[0], offers.find(([hexes]) => hexes.includes(hex))?.[1]]);
  const live = [...state.moves.map((move) => move.origin), ...steps, ...targets];
  for (const [hex, cell] of board.cells) cell.classList.toggle("live", live.includes(hex));
}

function crossHairs(board, hex) {
  const ticks = svg("path", { d: "M0-18v8M0 18v-8M-18 0h8M18 0h-8" });
  return board.on(hex, "cross-hairs", svg("circle", { r: 14 }), ticks);
}

function animate(board, { origin, landing, recruits }, victim) {
  const inner = (hex) => board.find("figures", hex).firstChild;
  if (landing) {
    const [[x, y], [u, v]] = [origin, landing].map((hex) => board.stage.hexes[hex]);
    const slide = { translate: [`${x - u}px ${y - v}px`, "0 0"] };
    inner(landing).animate(slide, { duration: MOVE_MS, easing: "ease-out" });
  }
  if (victim) {
    board.show({ lifted: [victim] });
    const fall = { opacity: [1, 1, 0], scale: [1, 1.25, 0.3], rotate: ["0deg", "0deg", "70deg"] };
    victim.firstChild.animate(fall, 2 * MOVE_MS).onfinish = () => victim.remove();
  }
  for (const [n, hex] of recruits.entries()) {
    const turn = { scale: ["0 1", "1.3 1.3", "1 1"] };
    inner(hex).animate(turn, { duration: 2 * MOVE_MS, delay: MOVE_MS + 90 * n, fill: "backwards" });
  }
}
