// The master's help: a hint during the game, and after it the moves at which it turned.

import { fullStop } from "/static/desk.js";
import { $, $$, el, say, toast } from "/static/page.js";
import { locales } from "/static/words.js";
import { names } from "./game.js";

const PERCENT = new Intl.NumberFormat(locales, { style: "percent" });

export function showHint({ hint, moves }, before, hand) {
  Object.assign($("#hint"), { disabled: !moves.length, ariaBusy: hint?.thinking ?? null });
  if (hint?.move && !before?.hint?.move) hand.suggest(hint.move);
  if (hint?.fault && !before?.hint?.fault) toast(hint.fault);
}

/** `latest` is the finished game, and `ply` the one that is looked at. */
export function showReview(latest, ply) {
  const { review, outcome } = latest;
  const [list, points] = [$("#review ol"), review?.points ?? []];
  $("#review").hidden = !outcome;
  $("#review > button").hidden = Boolean(review);
  $("#review > p").textContent = review ? verdict(review) : "";
  if (list.children.length !== points.length) list.replaceChildren(...points.map((point) => pointRow(point, latest.log[point.ply - 1])));
  for (const button of $$("button", list)) button.ariaCurrent = Number(button.dataset.ply) === ply ? "step" : null;
}

function verdict({ thinking, fault, points }) {
  if (thinking) return say("The master bot is going through the game…");
  if (fault) return fullStop(fault);
  return points.length ? say("Where it turned, by the master bot’s estimates:") : say("No one move changed the chances by much.");
}

/** It tells of the family whose chance changed most. */
function pointRow({ ply, before, after, better }, { family: mover, move }) {
  const swing = (family) => Math.abs(after[family] - before[family]);
  const [family] = Object.keys(before).sort((one, other) => swing(other) - swing(one));
  const chances = { family: names.families[family], before: PERCENT.format(before[family]), after: PERCENT.format(after[family]) };
  const words = [say("{family}’s chance goes from {before} to {after}.", chances), better && say("Better was {move}.", { move: better })];
  return el("li", {}, el("button", { "data-ply": ply, "data-family": mover },
    el("small", {}, ply), el("b", {}, move), el("span", {}, words.filter(Boolean).join(" "))));
}
