"""The rulebook: its words and pictures gathered once, and typeset on each paper."""

from collections.abc import Iterator
from dataclasses import dataclass

from tabletop.art.wars import rulebook as art
from tabletop.art.wars.aid import draw_aid
from tabletop.art.wars.diagrams import reach_diagram, sight_diagram
from tabletop.art.wars.tokens import TokenFace
from tabletop.documents import Json
from tabletop.errors import InputError, RuleError, TabletopError
from tabletop.export.edition import Edition
from tabletop.export.jobs import Job
from tabletop.export.styled import typeset_styled
from tabletop.export.table import box_contents
from tabletop.files import token_file
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing
from tabletop.render.paper import Paper
from tabletop.render.svg import to_svg
from tabletop.wars import Layout, Weapon
from tabletop.wars.examples import Example, play_example


@dataclass(frozen=True)
class Copy:
    """All that the template needs. Pictures are outlined, so a search finds only the prose."""

    title: str
    data: Json
    pictures: dict[str, bytes]


def rulebook_pdf(paper: Paper) -> Job:
    """The job whose result is the rulebook on this paper, as PDF bytes."""
    return Job(_typeset, (paper, Job(_gather, (Job(_book),), seconds=0.4)), seconds=0.4)


def player_aid() -> Job:
    """The job whose result is the aid, as a drawing."""
    return Job(_draw_aid, (Job(_book),))


def box_lines(kit: Kit, layout: Layout) -> list[tuple[str, str, int]]:
    """Each kind of token that this board needs, with its name and how many."""
    contents = box_contents(layout, kit)
    return [
        (kind, kit.kinds[kind].name, sum(contents[token].count for token in tokens))
        for kind, tokens in _by_kind(kit, layout).items()
    ]


def gun_lines(kit: Kit, layout: Layout, players: int) -> list[tuple[str, str]]:
    """The name of each kind of gun in a setup, and the hexes where it starts."""
    setup = layout.setup(players)
    starts = {"pistol": setup.pistols, "sniper": setup.snipers}
    return [
        (kit.kinds[gun].name, ", ".join(sorted(hexes, key=lambda at: (at[0], int(at[1:])))))
        for gun, hexes in starts.items()
        if hexes
    ]


def _leading_families(layout: Layout) -> tuple[str, ...]:
    """The families that play in the examples."""
    return layout.setups[min(layout.setups)].families


def _book(edition: Edition) -> Json:
    return edition.kit.document("rulebook")


def _draw_aid(edition: Edition, book: Json) -> Drawing:
    return draw_aid(edition.kit, book["words"], _leading_families(edition.layout)[0])


def _typeset(edition: Edition, paper: Paper, copy: Copy) -> bytes:
    return typeset_styled("rulebook.typ", edition.kit, paper, copy.title, copy.data, copy.pictures)


def _gather(edition: Edition, book: Json) -> Copy:
    kit, layout, theme = edition.kit, edition.layout, edition.kit.theme
    examples = dict(_examples(kit, layout, book))
    pictures = _pictures(kit, layout, examples)
    pictures["banner"] = art.banner(kit, layout.name, book["words"]["rules"])
    data = {
        "book": book,
        "box": [("board", book["words"]["board"], 1), *box_lines(kit, layout)],
        "setups": [_setup(kit, layout, players) for players in sorted(layout.setups)],
        "captions": {name: example.caption for name, example in examples.items()},
        "notation": [(str(e.move), e.notation) for e in examples.values() if e.notation],
        "reach": {weapon: pictures[f"reach-{weapon}"].title for weapon in Weapon},
        "tagline": kit.words["tagline"],
        "panel": {"ground": theme.ground, "metal": theme.metal, "text": theme.text},
    }
    svgs = {f"{name}.svg": to_svg(picture).encode() for name, picture in pictures.items()}
    return Copy(f"{layout.name} · {book['words']['rules']}", data, svgs)


def _examples(kit: Kit, layout: Layout, book: Json) -> Iterator[tuple[str, Example]]:
    families = {family: kit.livery(family).name for family in _leading_families(layout)}
    for name, written in book["examples"].items():
        try:
            yield name, play_example(written, families)
        except TabletopError as error:
            where = f"{token_file('rulebook', kit.folder)}: examples.{name}"
            kind = RuleError if isinstance(error, RuleError) else InputError
            raise kind(f"{where}: {error}") from None


def _pictures(kit: Kit, layout: Layout, examples: dict[str, Example]) -> dict[str, Drawing]:
    family, rival, *_ = _leading_families(layout)
    pictures = {
        "reach-dagger": reach_diagram(kit, Weapon.DAGGER, family),
        "reach-pistol": reach_diagram(kit, Weapon.PISTOL, family),
        "reach-sniper": sight_diagram(kit, family, rival),
        "box-board": art.board_emblem(kit),
        "names": art.named_hexes(kit, examples["step"].before.grid),
        **{f"box-{kind}": art.fan(kit, tokens) for kind, tokens in _by_kind(kit, layout).items()},
        **{f"key-{kind}": sample for kind, sample in art.mark_samples(kit).items()},
        **{f"setup-{n}": art.setup_picture(kit, layout, n) for n in layout.setups},
        **{f"badge-{name}": art.family_badge(kit, name) for name in layout.families},
    }
    for name, example in examples.items():
        pictures[f"before-{name}"], pictures[f"after-{name}"] = art.before_and_after(kit, example)
    return pictures


def _by_kind(kit: Kit, layout: Layout) -> dict[str, list[TokenFace]]:
    contents = box_contents(layout, kit)
    kinds = {kind: [token for token in contents if token.kind == kind] for kind in kit.kinds}
    return {kind: tokens for kind, tokens in kinds.items() if tokens}


def _setup(kit: Kit, layout: Layout, players: int) -> Json:
    return {
        "players": players,
        "label": f"{players} {kit.words['players']}",
        "families": [(name, kit.livery(name).name) for name in layout.setup(players).families],
        "guns": gun_lines(kit, layout, players),
    }
