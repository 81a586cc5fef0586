// What to tell a person about making a move, and why they cannot just now.

import { say, say_n } from "/static/page.js";
import { id, names } from "./game.js";

const nameOf = (family) => ({ family: names.families[family] });

/** What to do next, with the piece on `chosen` or with none. */
export function nextStep(state, chosen) {
  const { moves, ply, plies } = state;
  if (ply < plies) return say("You are looking at an earlier move.");
  if (!moves.length) return waitingFor(state);
  if (!moves[0].origin) return say("No piece can move, so you must pass.");
  if (!chosen) return say("Choose one of the ringed pieces.");
  const own = moves.filter((move) => move.origin === chosen);
  if (own.every((move) => move.attack)) return say("Choose an enemy in the sights.");
  if (own.some((move) => move.attack)) return say("Choose a lit hex to step to, or an enemy in the sights.");
  return say("Choose a lit hex to step to.");
}

/** In a shared game, the person whose move it is. */
function waitingFor({ company, turn, outcome, bot, paused }) {
  if (bot && paused) return say("The bots are paused");
  if (!company || outcome || bot) return "";
  const holder = company.holders[turn];
  if (!holder) return say("Waiting for someone to take the seat of {family}.", nameOf(turn));
  if (!holder.here) return say("{name} is not connected. The host can give the seat to another.", holder);
  return say("Waiting for {names}.", { names: holder.name });
}

/** A title and a sentence, if no move at all can be made on this screen. */
export function outOfTurn({ shown, busy }) {
  const { ply, plies, outcome, bot, paused, company, moves, turn } = shown;
  if (ply < plies) return [say("This is an earlier move"), id ? say("Go on to the latest move, or choose Play from here.") : say("Go on to the latest move.")];
  if (company && !moves.length) return [outcome ? say("The game is over") : say("It is {family}’s turn", nameOf(turn)), waitingFor(shown)];
  if (outcome) return [say("The game is over"), say("Step back to play on from an earlier move, or begin a new game.")];
  if (bot) return [paused ? say("The bots are paused") : say("It is a bot’s turn"), say("Wait for yours, or take the bot’s seat.")];
  return busy ? [say("One moment"), say("The last change is still being saved.")] : null;
}

/** The same, if the piece on this hex cannot be moved. */
export function immovable(state, hex) {
  const { family } = state.hexes[hex];
  if (family !== state.turn) {
    const whose = say("That piece is {family}’s.", nameOf(family));
    return [say("It is {family}’s turn", nameOf(state.turn)), `${whose} ${nextStep(state)}`];
  }
  if (state.moves.some((move) => move.origin === hex)) return null;
  const why = say("It has nowhere to step and nobody to attack.");
  return [say("That piece is hemmed in"), `${why} ${nextStep(state)}`];
}

/** The same, if this hex is terrain. */
export function impassable({ stage }, hex) {
  return {
    buildings: [say("{hex} is a building", { hex }), say("No piece can enter it, and no shot passes through it.")],
    water: [say("{hex} is water", { hex }), say("No piece can stand on it, but shots cross it.")],
  }[stage.terrain[hex]];
}

/** The same, if going from `before` to `state` is worth a word. */
export function news(state, before) {
  if (!before) return null;
  if (state.mark === before.mark) return seatsChanged(state, before) ?? hintTaken(state, before);
  if (state.first !== before.first) return [say("Rematch"), say("{family} starts this time.", nameOf(state.first))];
  if (state.kept && state.plies > before.plies) return [say("The old ending is kept"), say("It is now a game of its own, under Open.")];
  const cut = before.plies - state.plies;
  const undone = say_n("{n} move taken back", "{n} moves taken back", cut);
  if (cut > 0 && state.company) return [undone, ""];
  if (cut > state.seats.length && state.redo) return [undone, say("Redo brings them all back.")];
  if (lapsed(state, before) && before.company.wish.yours && !before.moves.length) return [say("The game has gone on"), askAgain()];
  if (before.ply !== state.ply - 1 || !state.last.beaten || state.outcome) return null;
  return [say("The {family} {don} falls", { ...nameOf(state.last.beaten), don: names.pieces.don }), state.log[state.ply - 1].story];
}

const askAgain = () => say("That ends the request. It can be made again.");
const lapsed = (state, before) => state.company && !state.company.wish && before.company?.wish && !before.company.wish.refusedBy;

function seatsChanged(state, before) {
  if (!state.company || !before.company) return null;
  const [now, then] = [state, before].map(({ company }) => Object.entries(company.holders));
  const [own, was] = [now, then].map((held) => held.find(([, holder]) => holder.you)?.[0]);
  if (was && !own && !id) return [say("You are watching now"), say("The seat of {family} is no longer yours.", nameOf(was))];
  const who = (held) => String(held.map(([family, { name }]) => [family, name]));
  return lapsed(state, before) && who(now) !== who(then) ? [say("The seats have changed"), askAgain()] : null;
}

function hintTaken({ company, turn }, before) {
  const holder = company?.holders[turn];
  const taken = company?.hints[turn] > (before.company?.hints[turn] ?? 0);
  return taken && holder && !holder.you ? [say("{name} has taken a hint", holder), ""] : null;
}
