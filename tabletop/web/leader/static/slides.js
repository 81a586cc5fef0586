// One slide for each player. Who has had theirs is kept by seat, so that neither a reload nor a
// leaver shows a card twice or passes anyone over.

import { $$ } from "/static/page.js";
import { hideCards } from "./shared.js";

const served = (dialog) => JSON.parse(sessionStorage.getItem(`served ${dialog.dataset.deal}`)) ?? [];

function setServed(dialog, seats) {
  sessionStorage.setItem(`served ${dialog.dataset.deal}`, JSON.stringify(seats));
}

/** Show this seat's slide, or else that of the first who has not had theirs. */
export function showSlide(dialog, seat) {
  const slides = $$(":scope > section", dialog);
  const isDue = ({ dataset }) => (seat ? dataset.seat === seat : !served(dialog).includes(dataset.seat));
  const due = slides.find(isDue);
  hideCards();
  for (const slide of slides) slide.hidden = slide !== due;
}

export function passOn(dialog, slide) {
  setServed(dialog, [...served(dialog), slide.dataset.seat]);
  showSlide(dialog);
}

export const startOver = (dialog) => setServed(dialog, []);
