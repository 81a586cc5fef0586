"""How soon the studio's look shows a changed word or colour.

Run `python benchmarks/preview.py`. It starts the real server on loopback and drives Chromium. The
clock starts at the field's input event, and stops in the frame after the one that paints the new
picture. Every value is new, so no cache holds its picture. The target is 300 ms at the median.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from statistics import median

from playwright.sync_api import Page, expect, sync_playwright

CHANGES = 15
MEDIAN_MS = 300

# What is changed: its tab, its field, the preview that shows it, and its nth value.
CASES: dict[str, tuple[str, str, str, Callable[[int], str]]] = {
    "A word on the board": ("words", "words:words.tagline", "board", "Trust nobody {}".format),
    "A word on a card": ("words", "roles:roles.mafia.goal", "role-mafia", "Last {} nights".format),
    "A theme's colour": ("colours", "theme-noir:colours.sky", "board", "#1020{:02x}".format),
    "A family's colour": (
        "colours", "families:families.red.colour", "red-don", "#c020{:02x}".format,
    ),
}  # fmt: skip

TIMED = """([field, thing, value]) => new Promise((resolve) => {
  const input = document.getElementById(field);
  const watcher = new MutationObserver(() => {
    watcher.disconnect();
    requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now() - began)));
  });
  watcher.observe(document.querySelector(`[data-thing="${thing}"] .art`), { childList: true });
  const began = performance.now();
  input.value = value;
  input.dispatchEvent(new Event("input"));
})"""


def settle(page: Page) -> None:
    page.wait_for_selector(".thing")
    expect(page.locator('.thing[aria-busy="true"]')).to_have_count(0, timeout=120_000)


def times(page: Page, tab: str, field: str, thing: str, nth: Callable[[int], str]) -> list[float]:
    page.check(f'#tabs [value="{tab}"]')
    row = page.locator(f'[id="{field}"]')
    row.evaluate("(input) => { input.closest('details').open = true; input.focus(); }")
    found = []
    for n in range(CHANGES):
        settle(page)
        page.wait_for_timeout(300)
        found.append(page.evaluate(TIMED, [field, thing, nth(40 + n)]))
    return found


def measure(url: str) -> bool:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1360, "height": 850})
        page.goto(f"{url}/studio/look")
        settle(page)
        medians = []
        for name, case in CASES.items():
            found = times(page, *case)
            medians.append(median(found))
            load = f", load {os.getloadavg()[0]:.1f}" if hasattr(os, "getloadavg") else ""
            print(f"{name:<22}median {medians[-1]:4.0f} ms, slowest {max(found):4.0f} ms{load}")
    return max(medians) <= MEDIAN_MS


def main() -> None:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "-m", "tabletop", "serve", "--port", "0", "--data", data]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                is_met = measure(re.findall(r"http://[\d.:]+", server.stdout.readline())[0])
            finally:
                server.kill()
    sys.exit(0 if is_met else f"A median is over the target of {MEDIAN_MS} ms.")


if __name__ == "__main__":
    main()
