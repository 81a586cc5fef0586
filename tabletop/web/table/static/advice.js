// What to tell a person about making a move, and why they cannot just now.

import { counted } from "/static/desk.js";

const nameOf = ({ seats }, family) => seats.find((seat) => seat.family === family).name;

/** What to do next, with the piece on `chosen` or with none. */
export function nextStep({ moves, ply, plies }, chosen) {
  if (ply < plies) return "You are looking at an earlier move.";
  if (!moves.length) return "";
  if (!moves[0].origin) return "No piece can move, so you must pass.";
  if (!chosen) return "Choose one of the ringed pieces.";
  const own = moves.filter((move) => move.origin === chosen);
  const steps = own.some((move) => !move.attack) && "a lit hex to step to";
  const attacks = own.some((move) => move.attack) && "an enemy in the sights";
  return `Choose ${[steps, attacks].filter(Boolean).join(", or ")}.`;
}

/** A title and a sentence, if no move at all can be made on this screen. */
export function outOfTurn({ shown, busy, paused }) {
  const { ply, plies, outcome, bot } = shown;
  if (ply < plies) return ["This is an earlier move", "Go on to the latest move, or choose Play from here."];
  if (outcome) return ["The game is over", "Step back to play on from an earlier move, or begin a new game."];
  if (bot) return [paused ? "The bots are paused" : "It is a bot’s turn", "Wait for yours, or take the bot’s seat."];
  return busy ? ["One moment", "The last change is still being saved."] : null;
}

/** The same, if the piece on this hex cannot be moved. */
export function immovable(state, hex) {
  const { family } = state.hexes[hex];
  if (family !== state.turn) return [`It is ${nameOf(state, state.turn)}’s turn`, `That piece is ${nameOf(state, family)}’s. ${nextStep(state)}`];
  if (state.moves.some((move) => move.origin === hex)) return null;
  return ["That piece is hemmed in", `It has nowhere to step and nobody to attack. ${nextStep(state)}`];
}

/** The same, if going from `before` to `state` is worth a word. */
export function news(state, before) {
  if (!before) return null;
  if (state.kept && state.plies > before.plies) return ["The old ending is kept", "It is now a game of its own, under Open."];
  const cut = before.plies - state.plies;
  if (cut > state.seats.length && state.redo) return [`${counted(cut, "move")} taken back`, "Redo brings them all back."];
  if (before.ply !== state.ply - 1 || !state.last.beaten || state.outcome) return null;
  return [`The ${nameOf(state, state.last.beaten)} Don falls`, state.log[state.ply - 1].story];
}
