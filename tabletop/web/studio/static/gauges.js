// Balance figures as pictures: the widest gap against what is fair, and each family's wins.

import { pictureUrl } from "../board.js";
import { el, svg } from "../page.js";
import { view } from "./draft.js";

const SCALES = [0.1, 0.25, 0.5, 1]; // Few, so that the band is seen to narrow on one of them.

/** The gap's interval is a band on a scale of points, and a line marks the most that is fair. */
export function gapGauge({ gap: { value, interval: [low, high], words }, fair }) {
  const most = SCALES.find((scale) => high <= scale);
  const at = (share) => `${(100 * share) / most}%`;
  const gauge = svg("svg", { class: "gap", "aria-hidden": "true" },
    svg("rect", { class: "track", y: 4, width: "100%", height: 18 }),
    svg("rect", { class: "fair", y: 4, width: at(fair.value), height: 18 }),
    svg("rect", { class: "band", x: at(low), y: 9, width: at(high - low), height: 8 }),
    svg("line", { x1: at(fair.value), x2: at(fair.value), y1: 0, y2: 26 }),
    svg("circle", { cx: at(value), cy: 13, r: 5 }),
    svg("text", { class: "limit", y: 40 }, fair.words),
    svg("text", { x: "100%", y: 40, "text-anchor": "end" }, `${100 * most} points`));
  return [el("p", { class: "gap-words" }, words), gauge];
}

export function winBars({ wins, even }) {
  const shares = Object.entries(wins);
  const most = Math.max(...shares.map(([, { interval }]) => interval[1]));
  const at = (share) => `${(100 * share) / most}%`;
  const bars = shares.flatMap(([family, { rate, interval, words }]) => [
    el("img", { class: "token", src: pictureUrl(view().theme, `tokens/${family}-don.svg`), alt: family }),
    svg("svg", { "data-family": family, "aria-hidden": "true" },
      svg("rect", { y: 3, width: at(rate), height: 14 }),
      ["behind", "even"].map((kind) => svg("line", { class: kind, x1: at(even.rate), x2: at(even.rate), y1: -4, y2: 24 })),
      svg("line", { x1: at(interval[0]), x2: at(interval[1]), y1: 10, y2: 10 })),
    el("span", {}, words),
  ]);
  return [el("p", {}, "Each family’s share of the games:"), el("div", { class: "wins" }, bars), el("p", { class: "muted" }, even.words)];
}
