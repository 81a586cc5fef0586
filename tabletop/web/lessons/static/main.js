// The lessons' page. The address's fragment names the lesson, so Back and a reload work.

import { begin, shortcuts } from "/static/desk.js";
import { $, $$, el, say } from "/static/page.js";
import { shield } from "/static/table/card.js";
import { Lesson } from "./lesson.js";
import { solve, solved } from "./progress.js";

const END = "end";
const course = $$("[data-lesson]").map((link) => link.dataset.lesson);
const lesson = new Lesson(showLesson);

function showLesson() {
  const { name, task, tried } = lesson;
  const won = Boolean(tried?.solved && !tried.demonstration);
  if (won) solve(name);
  showCourse(name);
  $("#board").style.setProperty("--shape", task.state.stage.size[0] / task.state.stage.size[1]);
  $(".task h1").textContent = $(`[data-lesson="${name}"]`).title;
  $("#goal").textContent = task.goal;
  $("#premise").hidden = name !== course[0];
  for (const rule of $$(".rules li")) rule.hidden = true;
  $(".rules").append(...task.rules.map((n) => Object.assign($(`#rule-${n}`), { hidden: false, value: n })));
  lesson.hand.board.names.show("goal", tried ? [] : [task.solution.target]);
  showVerdict(tried, won, task.rules[0]);
  showButtons(tried, won);
}

function showVerdict(tried, won, rule) {
  const box = $("#verdict");
  if (!tried) return box.replaceChildren();
  const title = won ? say("Well done") : tried.solved ? say("Like this") : say("Legal, but not the goal");
  const [name, text] = ["b", "span"].map((part) => $(`#rule-${rule} ${part}`).textContent);
  const reminder = el("p", { class: "small muted" }, el("b", {}, say("Rule {rule}: {name}", { rule, name })), `. ${text}`);
  box.dataset.kind = tried.solved ? "right" : "wrong";
  box.replaceChildren(el("h2", {}, title), el("p", {}, tried.story), tried.solved ? "" : reminder);
}

/** After a move, Enter does the likeliest thing next. */
function showButtons(tried, won) {
  $("#show").hidden = won;
  $("#retry").hidden = !tried;
  $("#retry").textContent = tried?.demonstration ? say("Try it yourself") : say("Try again");
  $("#next").hidden = !won;
  $("#retry").classList.toggle("primary", !won);
  if (!tried) return;
  const likeliest = $(won ? "#next" : "#retry");
  likeliest.focus({ preventScroll: true });
  likeliest.scrollIntoView({ block: "nearest" });
}

function showCourse(current) {
  for (const link of $$(".course a")) link.ariaCurrent = link.hash === `#${current}` ? "step" : null;
  for (const link of $$("[data-lesson]")) $(".solved", link).hidden = !solved.has(link.dataset.lesson);
  [$("#lesson").hidden, $("#ending").hidden] = [current === END, current !== END];
}

function showEnd() {
  lesson.close();
  showCourse(END);
  const done = course.filter((name) => solved.has(name)).length;
  $("#tally").textContent = say("Lessons solved: {done} of {all}.", { done, all: course.length });
}

/** With no lesson named, the first that is not solved. */
async function follow() {
  const asked = location.hash.slice(1);
  const name = [...course, END].includes(asked) ? asked : (course.find((each) => !solved.has(each)) ?? END);
  history.replaceState(null, "", `#${name}`);
  await (name === END ? showEnd() : lesson.open(name));
}

function backToTheBoard() {
  shield();
  scrollTo(0, 0);
  if ($("#ending").hidden) lesson.hand.board.focus(lesson.task.solution.origin);
  else $("#ending h1").focus();
}

const click = (selector, action) => $(selector)?.addEventListener("click", action);

click("#show", () => lesson.demonstrate());
click("#retry", () => (lesson.retry(), backToTheBoard()));
click("#next", () => (location.hash = course[course.indexOf(lesson.name) + 1] ?? END));
click("#begin", ({ target }) => begin("/table/games", JSON.parse(target.dataset.game)));
addEventListener("hashchange", () => follow().then(backToTheBoard));
shortcuts({ Escape: () => lesson.shown && lesson.hand.choose(null) });
await follow();
