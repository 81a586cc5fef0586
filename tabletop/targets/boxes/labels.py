"""What is written on a box."""

import re
from collections.abc import Callable, Iterator
from textwrap import shorten
from typing import NamedTuple

from tabletop.box import Box, Covers
from tabletop.box.components import Aid, Board, Deck, Standee, Token
from tabletop.phrases import listed, say, say_n
from tabletop.render.look import Look
from tabletop.render.misfits import collecting

MOST_LETTERS = 320  # Of a summary or a credit.
MOST_KINDS = 3  # Of one sort of component, to list by name.


class Label(NamedTuple):
    """Its words are in the players' language. Any but `game` may be empty."""

    game: str
    covers: Covers
    blurb: str
    credit: str
    players: str
    name: str = ""  # Of what this box holds, if that is a part of the game.
    contents: tuple[str, ...] = ()


def label_of(box: Box, covers: Covers, look: Look) -> Label:
    """The label of the whole game."""
    lines = map(look.language, _contents(box))
    contents = tuple(line for line in lines if can_print(line, look))
    blurb, credit = (shortened(t) if can_print(t, look) else "" for t in (box.summary, box.credit))
    return Label(box.name, covers, blurb, credit, look.language(_players(covers)), "", contents)


def part_label(whole: Label, name: str, count: str, look: Look) -> Label:
    name = look.language(name) if can_print(look.language(name), look) else ""
    return whole._replace(name=name, contents=(look.language(count),))


def omissions(box: Box, look: Look) -> Iterator[str]:
    """A sentence for whatever the boxes do not say in full."""
    for text in (box.name, box.summary, box.credit, *(thing.name for thing in box.components)):
        if not can_print(text, look):
            yield say(
                "Left off the boxes: “{words}”. Add a font that has all of its letters.",
                words=_start(text),
            )
        elif shortened(text) != " ".join(text.split()):
            yield say(
                "A box has room for {most} letters, so it has only the start of “{words}”.",
                most=MOST_LETTERS,
                words=_start(text),
            )


def can_print(text: str, look: Look) -> bool:
    """A game file's words need no font elsewhere, so a missing letter must not stop a build."""
    with collecting() as misfits:
        look.fonts.body.check(text)
    return not misfits


def cards(n: int) -> str:
    return say_n("{n} card", "{n} cards", n)


def tokens(n: int) -> str:
    return say_n("{n} token", "{n} tokens", n)


def _contents(box: Box) -> Iterator[str]:
    totals: dict[type, Callable[[int], str]] = {
        Board: lambda n: say_n("{n} board", "{n} boards", n),
        Token: tokens,
        Standee: lambda n: say_n("{n} standee", "{n} standees", n),
        Deck: cards,
        Aid: lambda n: say_n("{n} player aid", "{n} player aids", n),
    }
    for sort, total in totals.items():
        things = [each for each in (*box.components, *box.extras) if type(each) is sort]
        if sort in (Board, Aid) or len(things) > MOST_KINDS:
            yield from [total(sum(thing.count for thing in things))] if things else []
        elif sort is Deck:
            yield from (
                say("{thing}, {remark}", thing=d.name, remark=cards(d.count)) for d in things
            )
        else:
            yield from (f"{each.count} × {each.name}" for each in things)
    if box.rulebook:
        yield say("Rules")


def _players(covers: Covers) -> str:
    if not (numbers := sorted(set(covers.players))):
        return ""
    least, most = numbers[0], numbers[-1]
    if least == most:
        return say_n("{n} player", "{n} players", most)
    if len(numbers) == most - least + 1:
        return say_n("{least}–{n} player", "{least}–{n} players", most, least=least)
    return say_n("{numbers} player", "{numbers} players", most, numbers=listed(numbers, "or"))


def shortened(text: str, most: int = MOST_LETTERS) -> str:
    """As many whole sentences as there is room for, or else as many words."""
    text = " ".join(text.split())
    if len(text) <= most:
        return text
    sentences = re.match(r".{80,}([.!?](?= )|。)", text[:most])
    return sentences[0] if sentences else _start(text, most)


def _start(text: str, letters: int = 40) -> str:
    words = shorten(text, letters, placeholder="…")
    return f"{text[: letters - 1]}…" if words == "…" else words
