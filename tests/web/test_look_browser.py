"""The studio's look, in Chromium."""

import json

import pytest
from playwright.sync_api import expect

DROP = """([thing, svg]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([svg], "../mine.svg"));
  thing.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""
SCRIPTED = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/>'
    '<script>console.error("a script ran")</script></svg>'
)


@pytest.mark.slow
def test_a_designer_types_drops_and_undoes_beside_an_editor(server, visit, tmp_path):
    (folder := tmp_path / "mine").mkdir()
    words = folder / "words.json"
    url = server.start(options=["--tokens", str(folder)]).url
    page = visit(f"{url}/studio/look", allowed=["400", "409"])
    board, pistol = (page.locator(f'[data-thing="{name}"]') for name in ("board", "pistol"))
    tagline, status = page.get_by_label("Tagline", exact=True), page.locator("#status")

    def picture(thing):
        expect(thing).to_have_attribute("aria-busy", "false")
        return thing.locator("img").evaluate_all("(all) => all.map((img) => img.dataset.layer)")

    ours = picture(board)
    page.get_by_label("Find").fill("last don alive")
    tagline.fill("Trust nobody")
    expect(status).to_have_text("Saved")
    good = picture(board)
    assert len(set(good) - set(ours)) == 1

    tagline.fill("W" * 40)
    expect(page.locator('[data-field="words:words.tagline"]')).to_contain_text("does not fit")
    assert picture(board) == good

    words.write_text('{"format": 1, "wor')
    expect(page.locator("#general")).to_contain_text("words.json, line 1")
    tagline.fill("Typed meanwhile")
    expect(status).to_have_text("Not saved")
    words.write_text('{"format": 1, "words": {"tagline": "By hand", "turn": "Go"}}')
    page.get_by_role("button", name="Keep mine").click()
    expect(status).to_have_text("Saved")
    assert json.loads(words.read_text())["words"] == {"tagline": "Typed meanwhile", "turn": "Go"}

    before = picture(pistol)
    page.evaluate(DROP, [pistol.element_handle(), SCRIPTED])
    expect(page.get_by_label("Take it away: Pistol")).to_be_visible()
    assert (picture(pistol) != before, (folder / "art" / "pistol.svg").exists()) == (True, True)
    page.keyboard.press("Control+z")
    expect(page.get_by_label("Take it away: Pistol")).to_be_hidden()
    assert (picture(pistol), list(folder.glob("art/*"))) == (before, [])
