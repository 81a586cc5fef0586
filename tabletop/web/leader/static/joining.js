// The lobby's buttons and name fields, on whichever page they are. The feed shows what comes of them.

import { $, ask, Refusal, toast } from "/static/page.js";
import { confirmed } from "./confirm.js";

const TAKEN = 422;

/** `post(url, body)` sends what a button or a form with a `data-post` says. */
export function listenToLobby(post = ask) {
  addEventListener("click", async ({ target }) => {
    if (target.matches("input.link")) return target.select();
    const button = target.closest("button[data-post]:not([data-leaver])");
    if (!button) return;
    const { post: url, question, words, deed, closes, ...body } = button.dataset;
    if (question && !(await confirmed(question, words, deed))) return;
    await post(url, body);
    toast();
  });

  addEventListener("submit", async (event) => {
    const form = event.target.closest("form[data-post]");
    if (!form) return;
    event.preventDefault();
    const action = (event.submitter ?? $("button", form)).value;
    try {
      await post(form.dataset.post, { action, name: form.elements.name.value });
      form.reset();
      tell(form, null);
    } catch (refusal) {
      if (!(refusal instanceof Refusal)) throw refusal;
      tell(form, refusal);
    }
  });

  addEventListener("input", ({ target }) => target.form?.dataset.post && tell(target.form, null));
}

function tell(form, refusal) {
  $(".refusal", form).textContent = refusal?.message ?? "";
  form.classList.toggle("taken", refusal?.status === TAKEN);
}
