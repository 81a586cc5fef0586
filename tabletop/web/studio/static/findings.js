// The verifier's findings: a numbered list, and the same numbers on the board.

import { counted, sentence } from "../desk.js";
import { $, $$, el, svg } from "../page.js";
import { view } from "./draft.js";

export function showFindings({ findings, setups }, editor) {
  const count = (severity) => findings.filter((finding) => finding.severity === severity).length;
  const counts = ["error", "warning"].filter(count).map((severity) => counted(count(severity), severity));
  $("#summary").textContent = counts.join(", ") || "The verifier finds no fault";
  $(".verdict").dataset.severity = findings[0]?.severity ?? "";
  $("#findings").replaceChildren(...findings.map((finding, n) => entry(finding, n + 1, editor)));
  // The first findings are the gravest, so they are drawn last.
  editor.board.show({ over: findings.flatMap((finding, n) => flags(finding, n + 1, editor.board)).reverse() });
  showDistances(setups[view().players]?.distances ?? {});
}

function entry({ code, severity, message, hexes }, number, editor) {
  const light = (on) => () => $$(`.flag-${number}`).forEach((flag) => flag.classList.toggle("lit", on));
  const pickUp = code === "off-board" && el("button", { onclick: () => editor.hold(hexes[0]) }, "Pick it up");
  const listeners = { onpointerenter: light(true), onpointerleave: light(false), onfocus: light(true), onblur: light(false) };
  return el("li", { "data-severity": severity, tabindex: hexes.length > 0 && 0, ...listeners },
    el("b", { title: severity }, number), el("span", {}, sentence(`${message}.`), pickUp));
}

function flags({ severity, hexes, players }, number, board) {
  if (players && players !== view().players) return [];
  return hexes.map((hex) =>
    board.on(hex, `flag flag-${number} ${severity}`,
      svg("path", { d: board.stage.outline }),
      svg("circle", { cx: -11, cy: -11, r: 4.6 }),
      svg("text", { x: -11, y: -8.6 }, number)));
}

function showDistances(distances) {
  const row = (tag, ...cells) => el("tr", {}, cells.map((cell) => el(tag, {}, cell)));
  const rows = Object.entries(distances).map(([family, { pistols, snipers }]) =>
    row("td", sentence(family), pistols.join(" ") || "none", snipers.join(" ") || "none"));
  $("#distances").replaceChildren(row("th", "Family", "Pistols", "Sniper"), ...rows);
}
