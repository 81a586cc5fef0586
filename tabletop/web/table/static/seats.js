// The seats: each family's force, who plays it, and whether they are connected.

import { $, $$, el, say, say_n } from "/static/page.js";
import { names, tokenImage } from "./game.js";

const MENU = $("select", $("#sitters").content);

/** The rows are made once, so that a move does not shut a menu that someone has open. */
export function showSeats({ seats, turn, outcome, company }) {
  if (!$("#seats li")) $("#seats").append(...seats.map(seatRow));
  for (const [n, row] of $$("#seats li").entries()) {
    const { family, goons, weapons, beatenBy } = seats[n];
    row.className = beatenBy ? "out" : "";
    row.ariaCurrent = family === turn && !outcome ? "true" : null;
    const force = beatenBy ? say("Beaten by {family}", { family: names.families[beatenBy] }) : say_n("{n} goon", "{n} goons", goons);
    const hints = company?.hints[family] ? [el("span", { class: "hints-taken" }, say_n("{n} hint", "{n} hints", company.hints[family]))] : [];
    $(".force", row).replaceChildren(el("span", {}, force), ...weapons.map((gun) => tokenImage(gun, names.pieces[gun])), ...hints);
    $(".sitter", row).replaceWith(company ? sitterOf(seats[n], company) : el("span", { class: "sitter" }));
  }
}

function seatRow({ family, name }) {
  const who = el("div", { class: "who" }, el("b", {}, name), " ", el("span", { class: "sitter" }), el("div", { class: "force" }));
  return el("li", { "data-family": family }, tokenImage(`${family}-don`), who);
}

/** Who has a seat in a shared game. */
export function sitterOf({ family, sitter }, { holders, free }) {
  if (free.includes(family)) return el("span", { class: "sitter free" }, say("Free seat"));
  if (!holders[family]) return el("span", { class: "sitter bot" }, $(`[value=${sitter}]`, MENU).textContent);
  const { name, you, here } = holders[family];
  const words = you ? say("{name} (you)", { name }) : here ? name : say("{name} (away)", { name });
  return el("bdi", { class: `sitter ${here ? "here" : "away"}` }, words);
}

/** A menu of who may sit in a seat. */
export function sitterMenu(name, value) {
  const menu = MENU.cloneNode(true);
  menu.setAttribute("aria-label", say("Who plays {family}", { family: name }));
  menu.value = value;
  return menu;
}

/** The host's menus. One is made afresh only when its seat changes hands. */
export function showMenus({ seats, company }, give) {
  for (const [n, row] of $$("#seats li").entries()) {
    const { family, name, sitter } = seats[n];
    const guest = company?.holders[family]?.you === false;
    const value = guest ? "guest" : company?.free.includes(family) ? "free" : sitter;
    if (row.dataset.sitter === value && row.dataset.shared === String(Boolean(company))) continue;
    Object.assign(row.dataset, { sitter: value, shared: Boolean(company) });
    const menu = $("select", row) ?? row.appendChild(sitterMenu(name));
    menu.replaceChildren(...MENU.cloneNode(true).children);
    if (company) share(menu, guest);
    Object.assign(menu, { value, onchange: () => give(family, menu.value) });
  }
}

function share(menu, guest) {
  $("[value=person]", menu).textContent = say("You");
  menu.prepend(...(guest ? [el("option", { value: "guest" }, say("Guest"))] : []), el("option", { value: "free" }, say("Free seat")));
}

/** After a change of seat has failed. */
export function restoreSeats() {
  for (const menu of $$("#seats select")) menu.value = menu.parentElement.dataset.sitter;
}
