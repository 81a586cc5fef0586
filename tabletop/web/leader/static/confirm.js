// A question before a step that cannot be unseen or undone.

import { el, say } from "/static/page.js";

const LEAVING = say("If that leaves one side the winner, the game ends and every screen shows all the roles.");

export const confirmedLeaving = (name) => confirmed(say("Is {name} leaving?", { name }), LEAVING, say("Yes, leaving"));

/**
 * Whether the leader taps the button labelled `deed`. It lies mid-screen, on a side, where no
 * button that asks does, so that a second tap cannot answer.
 */
export function confirmed(title, words, deed) {
  const dialog = el("dialog", { class: "question stack", "aria-label": title },
    el("h2", {}, title),
    el("p", {}, words),
    el("div", { class: "row fill" },
      el("button", { class: "danger", onclick: () => dialog.close("yes") }, deed),
      el("button", { autofocus: true, onclick: () => dialog.close() }, say("Cancel"))));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "yes");
  }));
}
