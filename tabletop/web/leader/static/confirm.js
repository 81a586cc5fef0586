// A question before a step that cannot be unseen or undone.

import { el } from "/static/page.js";

export const DOUBLE_TAP_MS = 350;

/** Whether the leader taps the button labelled `deed`. The tap that asked cannot also answer. */
export function confirmed(title, words, deed) {
  const asked = performance.now();
  const answer = (label, kind, value) => {
    const onclick = (tap) => tap.timeStamp - asked > DOUBLE_TAP_MS && dialog.close(value);
    return el("button", { class: kind, onclick }, label);
  };
  const dialog = el("dialog", { class: "question stack", "aria-label": title },
    el("h2", {}, title),
    el("p", {}, words),
    el("div", { class: "row fill" }, answer("Cancel", false, ""), answer(deed, "danger", "yes")));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => {
    dialog.remove();
    resolve(dialog.returnValue === "yes");
  }));
}
