// The dialog for a new game. It begins as the game on the table is set up.

import { begin, boardFace } from "/static/desk.js";
import { $, $$, ask, el, say } from "/static/page.js";
import { openShielded } from "./card.js";
import { id, names, theme, tokenImage } from "./game.js";
import { sitterMenu } from "./seats.js";

const form = $("#setup");
let boards, sitters, first;

export async function openSetup(state) {
  ({ boards } = await ask("/table/boards"));
  const { builtIn, setups, thumbnail } = state;
  if (!builtIn) boards.unshift({ id, name: say("This game’s board"), setups, thumbnail, ofGame: true });
  sitters = state.seats.map((seat) => seat.sitter);
  first = state.first;
  const label = ({ name, about }) => (about ? say("Draft: {name}, {about}", { name, about }) : name);
  const tile = (board, n) => el("label", {},
    el("input", { type: "radio", name: "board", value: n, checked: board.id === (builtIn ?? id) }),
    boardFace(theme, { ...board, name: label(board) }));
  $("#boards").replaceChildren(...boards.map(tile));
  form.elements.players.value = state.seats.length;
  for (const box of $$("[name=rules]", form)) box.checked = state.rules.includes(box.value);
  $("details", form).open = state.rules.length > 0;
  showSeats();
  openShielded($("#starting"));
  $("#boards :checked")?.scrollIntoView({ block: "nearest" });
}

const chosenBoard = () => boards[form.elements.board.value];

function showSeats() {
  const [{ setups, advice }, { players }] = [chosenBoard(), form.elements];
  for (const radio of players) radio.disabled = !(radio.value in setups);
  const gap = (count) => Math.abs(count - players.value);
  players.value = Object.keys(setups).sort((one, other) => gap(one) - gap(other))[0];
  $("#board-advice").textContent = advice?.[players.value].join(" ") ?? say("To find out whether this board is fair, measure it in the studio.");
  const families = setups[players.value];
  const starter = families.includes(first) ? first : families[0];
  const rows = families.map((family, n) => {
    const name = names.families[family];
    const menu = sitterMenu(name, sitters[n] ?? sitters.at(-1));
    menu.addEventListener("change", () => (sitters[n] = menu.value));
    const starts = el("input", { type: "radio", name: "first", value: family, checked: family === starter, "aria-label": say("{family} starts", { family: name }) });
    starts.addEventListener("change", () => (first = family));
    return el("li", { "data-seat": family }, tokenImage(`${family}-don`), el("b", { class: "who" }, name),
      el("label", { class: "check" }, starts, say("Starts")), menu);
  });
  $("#new-seats").replaceChildren(...rows);
}

form.addEventListener("change", ({ target }) => target.matches("[name=board], [name=players]") && showSeats());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const [answers, board] = [new FormData(form), chosenBoard()];
  return begin("/table/games", {
    [board.ofGame ? "game" : "board"]: board.id,
    players: Number(answers.get("players")),
    first: answers.get("first"),
    rules: answers.getAll("rules"),
    seats: Object.fromEntries($$("#new-seats li").map((row) => [row.dataset.seat, $("select", row).value])),
  });
});
