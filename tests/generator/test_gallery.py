"""The page that opens a build."""

import re

import pytest
from jobs import stock_order

from tabletop.making.gallery import gallery
from tabletop.making.manifest import Manifest
from tabletop.targets import TARGETS


def page_of(built, *targets, stale=(), notes=()):
    entries = [each for each in Manifest.read(built).entries if each.target in targets]
    return gallery(stock_order(), entries, notes, stale).data.decode().split("<body>")[1]


def links(page):
    return re.findall(r'(?:href|src)="(?!#)([^"]*)"', page)


def in_view(page):
    return re.sub("<details>.*?</details>", "", page, flags=re.S)


def test_it_leads_with_the_photographs_and_then_each_look_of_everything(built):
    shown = [link for link in links(in_view(page_of(built, *TARGETS))) if "previews/" not in link]
    first = ["boxes/box.jpg", "boxes/table.jpg", "bundle/low-ink/everything-a4.pdf"]
    assert list(dict.fromkeys(shown))[:4] == [*first, "print/everything-a4.pdf"]
    assert "bundle/print-and-play.zip" in shown
    assert len({link for link in shown if "letter" not in link}) < 25


def test_it_says_how_fair_the_board_is_and_which_to_choose(built):
    page = in_view(page_of(built, *TARGETS))
    assert re.search(r"among 4 strong bots.* choose --board classic.*\n?.*That is fair", page)


def test_it_gives_the_ink_that_was_measured(built):
    inks = {each.path: each.ink for each in Manifest.read(built).entries}
    (full, light), page = inks["print/everything-a4.pdf"], page_of(built, "print", "bundle")
    assert inks["bundle/low-ink/everything-a4.pdf"] == (light,)
    assert f"Ink covers {light:.0%} of its board, and {full:.0%} in full colour." in page
    assert "build the target" not in page
    assert "build the target <code>bundle</code>" in page_of(built, "print")


@pytest.mark.parametrize("target", TARGETS)
def test_one_target_alone_offers_all_of_its_files_and_no_others(built, target):
    page = page_of(built, target)
    own = {each.path for each in Manifest.read(built).entries if each.target == target}
    assert {path for path in own if "previews/" not in path} <= set(links(page))
    assert set(links(page)) <= {*own, "manifest.json"}
    assert own & set(links(in_view(page)))


def test_a_twin_from_another_edition_is_not_offered_as_this_one(built):
    page = page_of(built, *TARGETS, stale={"bundle", "boxes"})
    before_the_shelves = links(page.split('class="shelf"')[0])
    assert {link.split("/")[0] for link in before_the_shelves} == {"print", "previews"}
    assert page.count("left from an earlier build") == 2


def test_what_was_left_out_is_never_folded_away(built):
    assert "No cards." in in_view(page_of(built, "print", notes=[("mpc", "No cards.")]))
