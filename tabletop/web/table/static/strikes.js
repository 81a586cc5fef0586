// How each weapon's blow looks. The attacker is at 0, and the victim `length` to its right.

import { svg } from "/static/page.js";

const MUZZLE = 13;

/** Each has the time in ms at which it `hits`, and at which the attacker `leaves` its hex, if it does. */
export const STRIKES = {
  dagger: {
    hits: 130,
    leaves: 40,
    draw(length, tween) {
      const slash = (turn, delay) => svg("g", { transform: `translate(${length}) rotate(${turn})` },
        tween(path("blade", "M-21 0Q0-9 21 0Q0-3-21 0z"), delay, 260, { scale: [0.2, 1, 1.1, 1.15], opacity: [1, 1, 1, 0] }, "ease-out"));
      return [slash(55, this.hits - 50), slash(125, this.hits + 10)];
    },
  },
  pistol: {
    hits: 190,
    leaves: 250,
    draw(length, tween) {
      const bullet = svg("g", { class: "passing" }, path("trail", "M0-2.4L-17 0L0 2.4z"), svg("circle", { class: "bullet", r: 3 }));
      tween(bullet, 0, this.hits, { translate: [`${MUZZLE + 4}px`, `${length}px`] }, "linear");
      tween(bullet, 0, this.hits, { opacity: [1, 0] }, "step-end");
      return [burst(MUZZLE + 4, 10, 0, tween), bullet, burst(length, 19, this.hits, tween)];
    },
  },
  sniper: {
    hits: 240,
    draw(length, tween) {
      const [fires, line] = [130, `M${MUZZLE} 0H${length}`];
      const sights = path("sights", "M0-14a14 14 0 0 0 0 28a14 14 0 0 0 0-28M0-19v13M0 19v-13M-19 0h13M19 0h-13");
      tween(sights, 0, this.hits + 60, { scale: [1.7, 1, 1, 1], opacity: [0.4, 1, 1, 0] }, "linear");
      const aim = tween(path("aim", line), 0, this.hits, { opacity: [1, 0] }, "step-end");
      const tracers = ["tracer glow", "tracer"].map((kind) => {
        const tracer = svg("path", { class: `passing ${kind}`, d: line, pathLength: 1 });
        tween(tracer, fires, this.hits - fires, { strokeDashoffset: ["1px", "0px"] }, "linear");
        return tween(tracer, fires, 420, { opacity: [1, 0] }, "ease-in");
      });
      return [aim, at(length, sights), ...tracers, burst(MUZZLE + 2, 8, fires, tween), burst(length, 19, this.hits, tween)];
    },
  },
};

const path = (kind, d) => svg("path", { class: `passing ${kind}`, d });
const at = (x, node) => svg("g", { transform: `translate(${x})` }, node);

function burst(x, radius, delay, tween) {
  const corners = Array.from({ length: 16 }, (_, n) => {
    const [out, angle] = [radius * [1, 0.36, 0.7, 0.36][n % 4], (n * Math.PI) / 8];
    return [out * Math.cos(angle), out * Math.sin(angle)];
  });
  const star = path("burst", `M${corners.join("L")}z`);
  return at(x, tween(star, delay, 170, { scale: [0.4, 1, 1.1], opacity: [1, 1, 0] }, "ease-out"));
}
