// New HTML is laid over the old, so that a push takes no button from under a thumb, and no letter
// from a field. An element with another id is another element.

export function redraw(root, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  patchChildren(root, fresh.content);
}

// Text between blocks comes and goes with each template's `if`.
const isBlank = (node) => node.nodeType === Node.TEXT_NODE && !node.data.trim() && node.data.includes("\n");
const isSame = (old, fresh) => old.nodeName === fresh.nodeName && old.id === fresh.id;

function patchChildren(parent, freshParent) {
  const olds = [...parent.childNodes].filter((node) => !isBlank(node));
  const freshOnes = [...freshParent.childNodes].filter((node) => !isBlank(node));
  for (const [index, fresh] of freshOnes.entries()) {
    const old = olds[index];
    if (!old) parent.append(fresh);
    else if (!isSame(old, fresh)) old.replaceWith(fresh);
    else if (old.nodeType !== Node.ELEMENT_NODE) old.data === fresh.data || (old.data = fresh.data);
    else patch(old, fresh);
  }
  for (const old of olds.slice(freshOnes.length)) old.remove();
}

/** What the reader has opened stays open, and a form keeps what a script has told it. */
function patch(old, fresh) {
  if (old.matches("form") && old.dataset.post === fresh.dataset.post) return;
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name);
    if (name === "open" || value === old.getAttribute(name)) continue;
    if (value === null) old.removeAttribute(name);
    else old.setAttribute(name, value);
  }
  patchChildren(old, fresh);
}
