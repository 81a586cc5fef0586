// The position on the board, and its marks.

import { drawn } from "/static/board.js";
import { hexesIn } from "/static/names.js";
import { svg } from "/static/page.js";
import { impassable } from "./advice.js";

const FALLEN = { x: -10, y: -9.5, size: 14 }; // Opposite a carried weapon, over the printed cross.

export function showPieces(board, state) {
  const layer = (part) =>
    Object.entries(state.hexes)
      .filter(([, hex]) => hex[part].length)
      .map(([at, hex]) => board.on(at, "", ...hex[part].map((token) => board.token(token))));
  board.show({ floor: layer("floor"), figures: layer("figure"), lifted: [] });
}

/** Everything that depends on what is chosen. `steps` and `targets` are hexes to offer. */
export function showMarks(board, state, { chosen, watched, steps, targets, threats }) {
  const movers = chosen ? [] : [...new Set(state.moves.map((move) => move.origin))];
  const last = !chosen && state.last;
  const piece = state.hexes[chosen ?? watched];
  const reach = (piece?.reach ?? []).filter((hex) => !steps.includes(hex) && state.hexes[hex]?.family !== piece.family);
  board.show({
    under: last ? [...drawn(last.under), ...last.recruits.map((hex) => board.outline(hex, "recruited"))] : [],
    hints: [
      ...reach.map((hex) => board.outline(hex, "reach")),
      ...movers.map((hex) => board.on(hex, "mover", svg("circle", { r: 14.2 }))),
      ...steps.map((hex) => board.outline(hex, "step")),
      ...targets.map((hex) => board.outline(hex, "target")),
      chosen && board.outline(chosen, "chosen"),
    ],
    over: [
      ...(last ? drawn(last.over) : []),
      last?.victim && fallen(board, last),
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

/** Who died there: a small token, struck out. */
function fallen(board, { victim, was }) {
  const [{ slug }] = was[victim].figure;
  const { x, y, size } = FALLEN;
  const slash = svg("path", { d: `M0 ${-size / 2}v${size}`, transform: "rotate(45)" });
  return board.on(victim, "fallen", svg("g", { transform: `translate(${x} ${y})` },
    board.token({ slug, size, x: 0, y: 0 }), svg("circle", { r: size / 2 + 0.6 }), slash));
}
