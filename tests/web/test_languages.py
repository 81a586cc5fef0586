"""The referee and the shared pages in other languages."""

import re
from random import Random

import pytest
from babel.messages import Catalog
from babel.messages.pofile import write_po
from playwright.sync_api import expect
from wars_scenes import WON, scene

from tabletop.kit import Kit
from tabletop.language import Language
from tabletop.language.catalogue import forms
from tabletop.language.template import PACKAGE, phrases_in
from tabletop.token_files import our_words
from tabletop.wars import IllegalMoveError, Layout, Move, Record
from tabletop.wars.commentary import narrate, standing, threats_told
from tabletop.wars.layout import built_in_boards
from tabletop.web.app import create_app

GREEK = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "αβςδεφγηιξκλμνοπθρστυνωχψζΑΒΣΔΕΦΓΗΙΞΚΛΜΝΟΠΘΡΣΤΥΝΩΧΨΖ",
)
NEVER_TRANSLATED = re.compile(r"Tabletop|Mafia Wars|\bpass\b|\dx[a-z]\d")
# Every word that a page shows, reads out or may come to show, but for the languages' own names.
PAGE_WORDS = """() => {
  const body = document.body.cloneNode(true);
  body.querySelectorAll("noscript, script, code, .language option").forEach((n) => n.remove());
  const notes = [...body.querySelectorAll("*")].flatMap((node) =>
    ["title", "alt", "aria-label", "placeholder", "data-empty"].map((n) => node.getAttribute(n)));
  const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) notes.push(texts.currentNode.data);
  return [document.title, ...notes].join(" ");
}"""


def disguised(text):
    parts = re.split(r"(\{\w+\})", text)
    return "".join(part if n % 2 else part.translate(GREEK) for n, part in enumerate(parts))


def english_in(text):
    return set(re.findall("[A-Za-z]{2,}", NEVER_TRANSLATED.sub("", text)))


@pytest.fixture(scope="module")
def pseudo(tmp_path_factory):
    """A token folder whose "he" runs from right to left, and is English in Greek letters."""
    catalogue, folder = Catalog("he", fuzzy=False), tmp_path_factory.mktemp("tokens")
    for file, _, english in our_words():
        catalogue.add(english, disguised(english), context=file)
    sources = [path for part in ("wars", "web") for path in (PACKAGE / part).rglob("*")]
    for path in sources:
        if path.suffix in (".py", ".js", ".html") and not {"leader", "studio"} & {*path.parts}:
            for message in phrases_in(path):
                one, *many = map(disguised, forms(message.id))
                text = (one, *many * (catalogue.num_plurals - 1)) if many else one
                catalogue.add(message.id, text, context=message.context)
    with (folder / "he.po").open("wb") as file:
        write_po(file, catalogue)
    return folder


def test_no_english_is_left_in_commentary_or_refusals(pseudo):
    rng, told = Random(1), []
    starts = [
        scene("Gf6+S Gf8", "Gf10 Gf4 Gg9+P", floor="f5+P+S"),
        scene("Gh7+P Gh8", "Gf6 Gh9+S Gh4 Gi7", floor="g6+S"),
        scene("Da1+S", "Ga2 Gb1 Gb2"),
        scene(clock=13),
    ]
    for position in starts:
        for _ in range(12):
            told += [standing(position), *threats_told(position)]
            for _ in range(40):
                origin, target = rng.choices(sorted(position.pieces), k=2)
                near = rng.choice(position.grid.neighbours[origin])
                move = rng.choice([f"{origin}-{near}", f"{origin}x{target}", f"{origin}-{target}"])
                try:
                    position.resolve(move + rng.choice(["", "+P", "+S"]))
                except IllegalMoveError as error:
                    told.append(error.phrase)
            if not (legal := position.legal_moves()):
                break
            told += [narrate(position, move) for move in legal]
            position = position.play(rng.choice(legal))
    assert len({re.sub(r"\w*\d\S*", "", words) for words in told}) > 100
    assert english_in(" ".join(map(Language.load("he", pseudo), told))) == set()


@pytest.mark.parametrize(
    ("code", "story"),
    [
        ("en", "The Corleone goon stabs the pink goon on e5 and picks up a Luger."),
        ("ru", "Боец (Corleone) закалывает бойца (Розовые) на e5 и подбирает Luger."),
    ],
)
def test_our_names_bend_to_the_sentence_and_a_users_stay_as_written(tmp_path, code, story):
    (tmp_path / "families.json").write_text('{"families": {"blue": {"name": "Corleone"}}}')
    (tmp_path / "pieces.json").write_text('{"pieces": {"pistol": {"name": "Luger"}}}')
    told = narrate(scene("Gf5", "Ge5+P"), Move.parse("f5xe5+P"))
    assert Language.load(code, tmp_path)(told) == story


def test_a_refusal_is_translated_for_people_and_not_for_programs(tabletop, tmp_path):
    (file := tmp_path / "game.txt").write_text("Players: 3\ni9-i6")
    (tokens := tmp_path / "tokens").mkdir()
    (tokens / "options.json").write_text('{"format": 1, "language": "es"}')
    answer = tabletop("wars", "check", file, "--json", "--tokens", tokens)
    assert answer.json["error"]["reason"] == "a piece steps one hex, and i6 is 3 from i9"
    assert "línea 2, jugada 1, i9-i6: una pieza avanza una casilla" in answer.err


def test_each_browser_has_its_own_language_and_a_script_gets_english(client, begin):
    game, other = begin("/table/games", players=3), client.application.test_client()
    other.set_cookie("tabletop-language", "de")
    german = other.get(f"{game.url}/state").json
    assert (german["standing"], german["turn"]) == ("Blau ist am Zug.", "blue")
    assert other.get("/nowhere").json == {"error": "diese Seite gibt es nicht"}
    assert other.get("/home/cover.svg").data != client.get("/home/cover.svg").data
    assert game.state["standing"] == "Blue to move."
    other.set_cookie("tabletop-language", "../de")
    assert other.get(f"{game.url}/state").json == game.state


def test_a_broken_translation_is_named_on_a_page_that_offers_the_others(data, tmp_path):
    (tmp_path / "fr.po").write_text('msgid "Open"\nmsgstr "{ouvrir}"\n')
    client = create_app(data, Kit.load(folder=tmp_path, language="es")).test_client()
    client.set_cookie("tabletop-language", "fr")
    page = client.get("/", headers={"Accept": "text/html"})
    assert page.status_code == 400
    assert all(part in page.text for part in ("fr.po, line 1", '<html lang="es"', "Deutsch"))
    assert client.get("/translations.js").status_code == 200


@pytest.mark.slow
def test_no_english_is_left_at_the_table_and_the_board_is_not_mirrored(server, visit, pseudo):
    page = visit(server.start(options=["--tokens", str(pseudo)]).url)
    page.emulate_media(reduced_motion="reduce")
    page.select_option(".language select", "he")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    seen = [page.evaluate(PAGE_WORDS)]

    def after(action, selector):
        action()
        expect(page.locator(selector).first).to_be_visible()
        seen.append(page.evaluate(PAGE_WORDS))

    def play(move):
        page.fill("#typed input", move)
        page.press("#typed input", "Enter")

    after(lambda: page.goto(f"{server.url}/learn#dagger"), "#board .mover")
    after(lambda: page.click("#show"), "#verdict h2")
    after(lambda: page.click('[href="#end"]'), "#tally")
    after(lambda: page.goto(f"{server.url}/table"), "#board .mover")
    left, right = (page.locator(f'[data-hex="{at}"]').bounding_box() for at in ("f1", "f11"))
    assert page.locator(".side").bounding_box()["x"] < left["x"] < right["x"]
    won = Record.parse(WON)
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": str(won.up_to(11)).encode()}
    after(lambda: page.set_input_files("#file", file), "#branch")
    after(lambda: page.click("#last"), "#typed")
    after(lambda: page.click("#threats"), "#threat-list")
    after(lambda: page.click('[data-hex="a6"]'), ".card.notice")
    after(lambda: play("f6-f9"), ".card.refused")
    after(lambda: page.click("#new"), "#starting")
    page.keyboard.press("Escape")
    after(lambda: play(str(won.moves[-1])), "#result")
    after(lambda: page.click("#open"), "#games li")
    titles = " ".join(Layout.load(name).name for name in built_in_boards())  # As they are printed.
    assert english_in(" ".join(seen)) == english_in(titles)

    page.keyboard.press("Escape")
    page.select_option(".language select", "ru")
    expect(page.locator("#result p")).to_contain_text("Партия длилась 12 ходов.")
    expect(page.locator("#seats .force").first).to_have_text(re.compile(r"^12 бойцов"))
