// The scripts' words for players, in the page's language. Give each a whole sentence as a literal.

import translations from "/translations.js";

export const language = document.documentElement.lang;
/** For `Intl`. Our English lists have no comma before "and". */
export const locales = language === "en" ? ["en-GB"] : [language, "en-GB"];

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const known = new Map(Object.entries(translations));

/** Text, or a list of children for `el` if any value is an element. */
export function say(template, values = {}) {
  return filled(known.get(template) ?? template, values);
}

/** Words that depend on the number `{n}`. */
export function say_n(one, many, n, values = {}) {
  const plural = known.get(`${one}\0`);
  const form = plural?.forms[plural.taken[n] ?? plural.taken[100 + (n % 100)]];
  return filled(form ?? (n === 1 ? one : many), { n, ...values });
}

/** Words that English uses in more than one sense. `context` tells a translator which. */
export function say_as(context, template, values = {}) {
  return filled(known.get(`${context}\x04${template}`) ?? template, values);
}

/** The words as prose: "a, b and c". */
export function listed(words, conjunction = "and") {
  const type = conjunction === "or" ? "disjunction" : "conjunction";
  return new Intl.ListFormat(locales, { type }).format(words.map(String));
}

function filled(template, values) {
  const parts = template.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? (values[part] ?? `{${part}}`) : part));
  return Object.values(values).some((value) => value instanceof Node) ? parts : parts.join("");
}

addEventListener("change", ({ target }) => {
  if (!target.matches(".language select")) return;
  const secure = location.protocol === "https:" ? "; secure" : "";
  document.cookie = `tabletop-language=${target.value}; path=/; max-age=${YEAR_SECONDS}; samesite=lax${secure}`;
  location.reload();
});
