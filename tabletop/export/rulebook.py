"""The rulebook: its words and pictures gathered once, and typeset on each paper."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass

from tabletop.art import rulebook as art
from tabletop.art.aid import draw_aid
from tabletop.art.diagrams import reach_diagram, sight_diagram
from tabletop.documents import Json
from tabletop.errors import Finding, InputError, RuleError, TabletopError
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.jobs import Job
from tabletop.export.paper import Paper
from tabletop.export.styled import typeset_styled
from tabletop.export.table import box_contents
from tabletop.files import token_file
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing
from tabletop.render.pixels import page_sizes, texts_within
from tabletop.render.svg import to_svg
from tabletop.wars import Layout, Weapon
from tabletop.wars.commentary import narrate
from tabletop.wars.examples import Example, play_example

NOTATION_EXAMPLES = ("step", "sniper", "pistol")


@dataclass(frozen=True)
class Copy:
    """All that the template needs. Pictures are outlined, so a search finds only the prose."""

    title: str
    data: Json
    pictures: dict[str, bytes]


def rulebook_pdf(paper: Paper) -> Job:
    """The job whose result is the rulebook on this paper, as PDF bytes."""
    return Job(_typeset, (paper, Job(_gather, seconds=0.4)), seconds=0.4)


def player_aid(edition: Edition) -> Drawing:
    words = edition.kit.document("rulebook")["words"]
    return draw_aid(edition.kit, words, leading_families(edition.layout)[0])


def rulebook_faults(built: Built, path: str) -> Iterator[Finding]:
    """A search of the finished rulebook must find this board's name and its box's contents."""
    pdf, layout = (built.folder / path).read_bytes(), built.edition.layout
    pages = (texts_within(pdf, n, [(0, 0, *size)])[0] for n, size in enumerate(page_sizes(pdf)))
    found = "".join("".join(pages).split())
    lines, _ = _box(built.edition.kit, layout, {"board": ""})
    for words in (layout.name, *(f"{line['name']} × {line['count']}" for line in lines)):
        if "".join(words.split()) not in found:
            yield built.finding("rulebook-text", path, f"a search does not find {words!r}")


def leading_families(layout: Layout) -> tuple[str, ...]:
    """The families that play in the examples."""
    return layout.setups[min(layout.setups)].families


def _typeset(edition: Edition, paper: Paper, copy: Copy) -> bytes:
    return typeset_styled("rulebook.typ", edition.kit, paper, copy.title, copy.data, copy.pictures)


def _gather(edition: Edition) -> Copy:
    kit, layout = edition.kit, edition.layout
    book = kit.document("rulebook")
    examples = dict(_examples(kit, layout, book))
    box, pictures = _box(kit, layout, book["words"])
    pictures |= _pictures(kit, layout, examples)
    pictures["banner"] = art.banner(kit, layout.name, book["words"]["rules"])
    data = {
        "book": book,
        "box": box,
        "setups": [_setup(kit, layout, players) for players in sorted(layout.setups)],
        "captions": {name: example.caption for name, example in examples.items()},
        "notation": [
            (str(move), narrate(before, move))
            for before, move, *_ in map(examples.__getitem__, NOTATION_EXAMPLES)
        ],
        "reach": {weapon: pictures[f"reach-{weapon}"].title for weapon in Weapon},
        "theme": asdict(kit.theme),
    }
    svgs = {f"{name}.svg": to_svg(picture).encode() for name, picture in pictures.items()}
    return Copy(f"{layout.name} · {book['words']['rules']}", data, svgs)


def _examples(kit: Kit, layout: Layout, book: Json) -> Iterator[tuple[str, Example]]:
    families = {family: kit.livery(family).name for family in leading_families(layout)}
    for name, written in book["examples"].items():
        try:
            yield name, play_example(written, families)
        except TabletopError as error:
            where = f"{token_file('rulebook', kit.folder)}: examples.{name}"
            kind = RuleError if isinstance(error, RuleError) else InputError
            raise kind(f"{where}: {error}") from None


def _pictures(kit: Kit, layout: Layout, examples: dict[str, Example]) -> dict[str, Drawing]:
    family, rival, *_ = leading_families(layout)
    pictures = {
        "reach-dagger": reach_diagram(kit, Weapon.DAGGER, family),
        "reach-pistol": reach_diagram(kit, Weapon.PISTOL, family),
        "reach-sniper": sight_diagram(kit, family, rival),
        **{f"setup-{n}": art.setup_picture(kit, layout, n) for n in layout.setups},
        **{f"badge-{name}": art.family_badge(kit, name) for name in layout.families},
    }
    for name, example in examples.items():
        pictures[f"before-{name}"], pictures[f"after-{name}"] = art.before_and_after(kit, example)
    return pictures


def _box(kit: Kit, layout: Layout, words: Json) -> tuple[list[Json], dict[str, Drawing]]:
    """A line and a picture for the board, and for each kind of token that this board needs."""
    lines = [{"kind": "board", "name": words["board"], "count": 1}]
    pictures = {"box-board": art.board_emblem(kit)}
    contents = box_contents(layout, kit).values()
    for kind, look in kit.kinds.items():
        if parts := [part for part in contents if part.token.kind == kind]:
            lines.append({"kind": kind, "name": look.name, "count": sum(p.count for p in parts)})
            pictures[f"box-{kind}"] = art.fan(kit, [part.token for part in parts])
    return lines, pictures


def _setup(kit: Kit, layout: Layout, players: int) -> Json:
    return {
        "players": players,
        "label": f"{players} {kit.words['players']}",
        "families": [(name, kit.livery(name).name) for name in layout.setup(players).families],
    }
