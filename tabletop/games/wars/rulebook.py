"""The rulebook: its words and pictures gathered once, and typeset on each paper."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from tabletop.art.wars import rulebook as art
from tabletop.art.wars.diagrams import lookout, reach_diagram, sight_diagram, terrain_diagram
from tabletop.art.wars.legend import kinds_of_terrain
from tabletop.art.wars.tokens import TokenFace
from tabletop.art.words import players_label
from tabletop.box import Section
from tabletop.box.components import Document
from tabletop.documents import Json
from tabletop.errors import InputError, RuleError, TabletopError
from tabletop.files import token_file
from tabletop.games.styled import typeset_styled
from tabletop.games.wars.contents import collars_a_family, spare_tokens, starting_tokens
from tabletop.kit import Kit
from tabletop.phrases import say
from tabletop.render.drawing import Drawing
from tabletop.render.paper import Paper
from tabletop.render.svg import to_svg
from tabletop.wars import Layout, Weapon
from tabletop.wars.examples import SIDES, Example, play_example
from tabletop.wars.terrain import in_order

PUBLISHED_PLAYERS = (3, 4)  # Any other setup is marked as our addition.
TERRAIN_EXAMPLES = {"buildings": ("cover", "corner"), "water": ("across",)}
DUEL = "duel_"  # Before the name of an example, for its twin on a board of two families.


def rulebook(kit: Kit, layout: Layout, spares: int) -> Document:
    # Counts and hexes read the same in any translation.
    lines = [*_box_lines(kit, layout), *_spare_lines(layout, spares)]
    counts = [f"× {count}" for *_, count in lines]
    hexes = [hexes for players in layout.setups for _, hexes in _gun_lines(kit, layout, players)]
    return Document(
        key="rules",
        name=kit.language(say("Rules")),
        is_rulebook=True,
        about=say("The rulebook. Print it on both sides if you can."),
        typeset=partial(_typeset, kit, layout, spares),
        facts=dict.fromkeys(counts + hexes, "rulebook-text"),
        is_flat=True,
    )


def leading_families(layout: Layout) -> tuple[str, ...]:
    """The families that play in the examples: a whole setup, of three or more if there is one."""
    enough = [players for players in layout.setups if players >= len(SIDES)]
    return layout.setups[min(enough or layout.setups)].families


def example_named(kit: Kit, book: Json, name: str, families: Sequence[str]) -> Example:
    """One of the book's examples, played by these families. An error names its place."""
    is_duel = len(families) < len(SIDES) and DUEL + name in book["examples"]
    key = DUEL + name if is_duel else name
    names = {family: kit.livery(family).name for family in families}
    try:
        return play_example(book["examples"][key], names)
    except TabletopError as error:
        where = f"{token_file('rulebook', kit.folder)}: examples.{key}"
        kind = RuleError if isinstance(error, RuleError) else InputError
        raise kind(f"{where}: {error}") from None


def terrain_sections(kit: Kit, layout: Layout) -> list[Section]:
    """The rules of this board's terrain, if it has any, for a module to show."""
    book = kit.document("rulebook")
    words, rules = book["words"], [book["terrain"][kind] for kind in kinds_of_terrain(layout.grid)]
    paragraphs = [words["terrain_note"], *(f"{rule['title']}. {rule['text']}" for rule in rules)]
    return [Section(words["terrain"], paragraphs)] if rules else []


def _box_lines(kit: Kit, layout: Layout) -> list[tuple[str, str, int]]:
    """Each kind of token that it takes to start, with its name and how many."""
    contents = starting_tokens(layout)
    return [
        (kind, kit.kinds[kind].name, sum(contents[token] for token in tokens))
        for kind, tokens in _by_kind(kit, layout).items()
    ]


def _spare_lines(layout: Layout, spares: int) -> list[tuple[str, int]]:
    """The two ways to show recruits, and how many pieces each has."""
    counts = {
        "collars": collars_a_family(layout) * len(layout.families),
        "spares": spare_tokens(layout, spares).total(),
    }
    return [(kind, count) for kind, count in counts.items() if count]


def _gun_lines(kit: Kit, layout: Layout, players: int) -> list[tuple[str, str]]:
    """The name of each kind of gun in a setup, and the hexes where it starts."""
    setup = layout.setup(players)
    starts = {"pistol": setup.pistols, "sniper": setup.snipers}
    return [
        (kit.kinds[gun].name, ", ".join(in_order(frozenset(hexes))))
        for gun, hexes in starts.items()
        if hexes
    ]


def _typeset(kit: Kit, layout: Layout, spares: int, papers: Sequence[Paper]) -> Iterator[bytes]:
    book, theme = kit.document("rulebook"), kit.theme
    examples = dict(_examples(kit, layout, book))
    pictures = _pictures(kit, layout, examples)
    pictures["banner"] = art.banner(kit, layout, book["words"]["rules"])
    data = {
        "book": book,
        "box": [("board", book["words"]["board"], 1), *_box_lines(kit, layout)],
        "spares": _spare_lines(layout, spares),
        "setups": [_setup(kit, layout, players) for players in sorted(layout.setups)],
        "captions": {name: example.caption for name, example in examples.items()},
        "notation": [(str(e.move), e.notation) for e in examples.values() if e.notation],
        "reach": {weapon: pictures[f"reach-{weapon}"].title for weapon in Weapon},
        "terrain": _terrain(layout, book),
        "tagline": kit.words["tagline"],
        "panel": {"ground": theme.ground, "metal": theme.metal, "text": theme.text},
    }
    # Pictures are outlined, so that a search finds only the prose.
    svgs = {f"{name}.svg": to_svg(picture).encode() for name, picture in pictures.items()}
    template, title = (
        Path(__file__).with_suffix(".typ"),
        f"{layout.name} · {book['words']['rules']}",
    )
    return (typeset_styled(template, kit, paper, title, data, svgs) for paper in papers)


def _examples(kit: Kit, layout: Layout, book: Json) -> Iterator[tuple[str, Example]]:
    absent = set(TERRAIN_EXAMPLES) - set(kinds_of_terrain(layout.grid))
    unused = {name for kind in absent for name in TERRAIN_EXAMPLES[kind]}
    for name in book["examples"]:
        if name not in unused and not name.startswith(DUEL):
            yield name, example_named(kit, book, name, leading_families(layout))


def _pictures(kit: Kit, layout: Layout, examples: dict[str, Example]) -> dict[str, Drawing]:
    family, rival, *_ = leading_families(layout)
    pictures = {
        "reach-dagger": reach_diagram(kit, Weapon.DAGGER, family),
        "reach-pistol": reach_diagram(kit, Weapon.PISTOL, family),
        "reach-sniper": sight_diagram(kit, family, rival),
        "box-board": art.board_emblem(kit),
        "box-collars": art.collared(kit, family, rival),
        "box-spares": art.fan(kit, [TokenFace("goon", family)] * 2),
        "names": art.named_hexes(kit, examples["step"].before.grid),
        **{f"box-{kind}": art.fan(kit, tokens) for kind, tokens in _by_kind(kit, layout).items()},
        **{f"key-{kind}": sample for kind, sample in art.mark_samples(kit).items()},
        **{f"setup-{n}": art.setup_picture(kit, layout, n) for n in layout.setups},
        **{f"badge-{name}": art.family_badge(kit, name) for name in layout.families},
    }
    if kinds := kinds_of_terrain(layout.grid):
        pictures["terrain"] = terrain_diagram(kit, layout.grid, family)
        pictures |= {f"sign-{kind}": art.terrain_badge(kit, kind) for kind in kinds}
    for name, example in examples.items():
        pictures[f"before-{name}"], pictures[f"after-{name}"] = art.before_and_after(kit, example)
    return pictures


def _by_kind(kit: Kit, layout: Layout) -> dict[str, list[TokenFace]]:
    contents = starting_tokens(layout)
    kinds = {kind: [token for token in contents if token.kind == kind] for kind in kit.kinds}
    return {kind: tokens for kind, tokens in kinds.items() if tokens}


def _terrain(layout: Layout, book: Json) -> Json | None:
    if not (kinds := kinds_of_terrain(layout.grid)):
        return None
    return {
        "kinds": [(kind, TERRAIN_EXAMPLES[kind]) for kind in kinds],
        "sight": book["words"]["terrain_sight"].replace("{origin}", lookout(layout.grid)),
    }


def _setup(kit: Kit, layout: Layout, players: int) -> Json:
    return {
        "players": players,
        "added": players not in PUBLISHED_PLAYERS,
        "label": players_label(kit, players),
        "families": [(name, kit.livery(name).name) for name in layout.setup(players).families],
        "guns": _gun_lines(kit, layout, players),
    }
