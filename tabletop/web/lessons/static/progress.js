// Which lessons this browser has solved.

import { say, toast } from "/static/page.js";

const KEY = "tabletop-lessons";

function kept() {
  try {
    return localStorage.getItem(KEY)?.split(" ") ?? [];
  } catch {
    return []; // Storage is turned off, which `solve` will say.
  }
}

export const solved = new Set(kept());

export function solve(name) {
  for (const each of [...kept(), name]) solved.add(each); // Another tab may have added some.
  try {
    localStorage.setItem(KEY, [...solved].join(" "));
  } catch {
    toast(say("This browser keeps no data, so your progress will be lost when you leave."));
  }
}
