// The second tap of a double tap would hit whatever the first has brought up.

const DOUBLE_TAP_MS = 350;
const THUMB_PX = 24;

let lastTap = { at: -Infinity };

export function isSecondTap({ clientX: x, clientY: y, timeStamp: at }) {
  if (Math.hypot(x - lastTap.x, y - lastTap.y) < THUMB_PX && at - lastTap.at < DOUBLE_TAP_MS) return true;
  lastTap = { x, y, at };
  return false;
}

/** For a new screen, on which an impatient thumb may be coming down. */
export function expectSecondTap() {
  lastTap.at = performance.now();
}

/** No button within `root` hears of a second tap. A key has no `detail`, and is always heard. */
export function countDoubleTapsOnce(root) {
  root.addEventListener("click", (event) => {
    if (!(event.detail && event.target.closest("button, .button") && isSecondTap(event))) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}
