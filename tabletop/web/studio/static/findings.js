// The verifier's findings: a numbered list, and the same numbers on the board.

import { counted, sentence } from "../desk.js";
import { hexesIn } from "../names.js";
import { $, $$, el, svg } from "../page.js";
import { showSetup, view } from "./draft.js";

const WALKS = {
  "To a pistol": ({ pistols }) => pistols[0],
  "To a second": ({ pistols }) => pistols[1],
  "To a sniper": ({ snipers }) => snipers[0],
  "To a rival": ({ rivals }) => Math.min(...Object.values(rivals)),
};

export function showFindings({ findings: found, setups }, editor) {
  // Errors come first, and then what is about the setup in view.
  const findings = found.toSorted((one, other) => one.severity.localeCompare(other.severity) || isElsewhere(one) - isElsewhere(other));
  const count = (severity) => findings.filter((finding) => finding.severity === severity).length;
  const counts = ["error", "warning"].filter(count).map((severity) => counted(count(severity), severity));
  $("#summary").textContent = counts.join(", ") || "The verifier finds no fault";
  $(".verdict").dataset.severity = findings[0]?.severity ?? "";
  $("#findings").replaceChildren(...findings.map((finding, n) => entry(finding, n + 1, editor)));
  // The first findings are the gravest, so they are drawn last.
  editor.board.show({ over: findings.flatMap((finding, n) => flags(finding, n + 1, editor.board)).reverse() });
  editor.board.names.show("finding", []);
  markSetups(findings, setups);
  showDistances(setups[view().players]?.distances ?? {});
}

const isElsewhere = ({ players }) => Boolean(players) && players !== view().players;

/** Each setup's button counts its faults, so that none hides behind the setup in view. */
function markSetups(findings, setups) {
  for (const badge of $$("[data-setup]")) {
    const own = findings.filter(({ players }) => players === Number(badge.dataset.setup));
    Object.assign(badge, { hidden: !own.length, textContent: own.length, className: `count ${own[0]?.severity ?? ""}` });
    badge.closest("label").classList.toggle("absent", !(badge.dataset.setup in setups));
  }
}

function wayTo(finding, editor) {
  const go = () => finding.players && showSetup(finding.players);
  if (finding.code === "off-board") {
    const [hex] = finding.hexes;
    if (!editor.draft.state.things.some(({ at }) => at === hex)) return el("button", { onclick: () => editor.rubOut([hex]) }, "Rub it out");
    return el("button", { onclick: () => (go(), $("[name=tool]").click(), editor.hold(hex)) }, "Pick it up");
  }
  if (finding.code === "player-count" && !isElsewhere(finding)) return " Choose them under Seats.";
  return isElsewhere(finding) && el("button", { onclick: go }, `Show the setup for ${finding.players}`);
}

function entry(finding, number, editor) {
  const { severity, message, hexes } = finding;
  const words = message.startsWith(`${hexes[0]} `) ? message : sentence(message); // A hex keeps its small letter.
  const light = (on) => () => {
    for (const flag of $$(`.flag-${number}`)) flag.classList.toggle("lit", on);
    editor.board.names.show("finding", on ? [...hexes, ...hexesIn(message)] : []);
  };
  const listeners = { onpointerenter: light(true), onpointerleave: light(false), onfocus: light(true), onblur: light(false) };
  return el("li", { "data-severity": severity, tabindex: hexes.length > 0 && 0, ...listeners },
    el("b", { title: severity }, number), el("span", {}, `${words}.`, wayTo(finding, editor)));
}

/** Another setup's errors are dashed, since they too stop a build. Its warnings would only clutter. */
function flags(finding, number, board) {
  const { severity, hexes } = finding;
  if (isElsewhere(finding) && severity !== "error") return [];
  return hexes.map((hex) =>
    board.on(hex, `flag flag-${number} ${severity} ${isElsewhere(finding) ? "elsewhere" : ""}`,
      svg("path", { d: board.stage.outline }),
      svg("circle", { cx: -11, cy: -11, r: 4.6 }),
      svg("text", { x: -11, y: -8.6 }, number)));
}

function showDistances(distances) {
  const walks = Object.values(distances);
  const columns = Object.entries(WALKS).filter(([, steps]) => walks.some((walk) => Number.isFinite(steps(walk))));
  const cell = (steps, walk) => {
    if (!Number.isFinite(steps(walk))) return el("td", {}, "no way");
    const all = walks.map(steps).filter(Number.isFinite);
    const nearest = steps(walk) === Math.min(...all) && new Set(all).size > 1;
    return el("td", {}, el(nearest ? "mark" : "span", {}, counted(steps(walk), "step")));
  };
  const rows = Object.entries(distances).map(([family, walk]) =>
    el("tr", {}, el("th", {}, sentence(family)), columns.map(([, steps]) => cell(steps, walk))));
  $("#distances").replaceChildren(el("tr", {}, el("td"), columns.map(([title]) => el("th", {}, title))), ...rows);
  $("#distances-key").hidden = !$("#distances mark");
}
