"""The box of Mafia Wars."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from tabletop.art.theirs import largest_logo
from tabletop.art.wars import covers
from tabletop.art.wars.aid import AID_MM, draw_aid
from tabletop.art.wars.board import MARGIN, BoardPlan, draw_board
from tabletop.art.wars.spaces import MARK_RADIUS, marks_of
from tabletop.art.wars.tokens import TokenFace, draw_chit, draw_token
from tabletop.box import Box, Covers, Section
from tabletop.box.components import Aid, Board, Landmark, Token
from tabletop.box.tables import BAG_MM, Bag, Placement, Seat, Table
from tabletop.games.wars.contents import most_recruits, spare_tokens, starting_tokens
from tabletop.games.wars.diagrams import diagram_sheets
from tabletop.games.wars.extras import paper_extras
from tabletop.games.wars.rulebook import leading_families, rulebook, terrain_sections
from tabletop.kit import Kit
from tabletop.phrases import say, say_n
from tabletop.render.drawing import Drawing
from tabletop.render.outline import CARD_CORNER_MM, Outline
from tabletop.wars.choosing import advice
from tabletop.wars.layout import Layout, built_in_name
from tabletop.wars.starts import starts
from tabletop.wars.wording import Wording

SUMMARY = say(
    "One city, and too many families. Race your rivals to the guns, turn their goons to your side, "
    "and keep your Don out of the line of fire. No dice and no luck: the last Don alive wins."
)
CREDIT = say(
    "Mafia Wars is by its authors at ashietta.itch.io/mafia-wars. This board is a reconstruction "
    "with our own art and words, and a public listing needs their consent."
)


@dataclass(frozen=True, eq=False, kw_only=True)
class WarsTable(Table):
    """A seat's key is its family. `faces` tells each token's kind and family, by its key."""

    board: Board
    kit: Kit
    faces: Mapping[str, TokenFace]

    def tokens(self, kind: str) -> list[Token]:
        """Those of one kind that this table uses."""
        tokens = (thing for thing in self.components if isinstance(thing, Token))
        return [token for token in tokens if self.faces[token.key].kind == kind]


def wars_box(layout: Layout, kit: Kit, spares: int | None = None, *, square: bool = False) -> Box:
    """Each family has `spares` spare goons, or else as many as it could recruit."""
    spares = most_recruits(layout) if spares is None else spares
    for family in layout.families:
        kit.livery(family)  # Refuses a family that has no colours.
    plan = BoardPlan(layout.grid, kit.hex_mm, square)
    board = Board(
        key="board",
        name=kit.language(say("Board")),
        outline=Outline(plan.width, plan.height),
        face=partial(draw_board, kit, layout, plan),
        thickness_mm=kit.board_thickness_mm,
        plain_edge_mm=MARGIN * plan.scale,
        remark=say("{size} mm hexes", size=f"{round(plan.hex_mm, 2):g}"),
        snaps={name: plan.centre(name) for name in layout.grid.open},
        cell_mm=plan.hex_mm,
        landmarks=tuple(
            Landmark(plan.centre(name), MARK_RADIUS * plan.hex_mm) for name in marks_of(layout)
        ),
    )
    needed, spare = starting_tokens(layout), spare_tokens(layout, spares)
    tokens = {face: _token(kit, face, n, spare[face]) for face, n in (needed + spare).items()}
    documents = diagram_sheets(kit, layout), rulebook(kit, layout, spares)
    aid = Aid(
        key="player-aid",
        name=kit.language(say("Player aid")),
        outline=Outline(*AID_MM, corner=CARD_CORNER_MM),
        face=partial(_draw_aid, kit, layout),
        count=max(layout.setups),
    )
    return Box(
        key="mafia-wars",
        name=layout.name,
        contents=(board, *tokens.values(), *documents, aid),
        extras=tuple(paper_extras(kit, layout)),
        tables=tuple(_table(layout, kit, board, tokens, players) for players in layout.setups),
        summary=kit.language(SUMMARY),
        credit=kit.language(CREDIT),
        advice=_advice(layout, kit),
        is_heavy=kit.is_heavy,
        rules=partial(_rules, kit, layout),
        covers=Covers(
            cover=partial(covers.cover, kit, layout),
            title=partial(largest_logo, kit, layout.name),
            players=tuple(layout.setups),
            in_play=partial(covers.game_in_play, kit, layout),
        ),
        squared=partial(_squared, layout, kit, spares),
    )


def _advice(layout: Layout, kit: Kit) -> tuple[str, ...]:
    if not (name := built_in_name(layout)):
        return ()
    lines = (advice(name, players, "--board {}".format) for players in layout.setups)
    return tuple(" ".join(map(kit.language, sentences)) for sentences in lines)


def _squared(layout: Layout, kit: Kit, spares: int, side_mm: float) -> Box:
    hex_mm = round(BoardPlan.of_width(layout.grid, side_mm).hex_mm, 9)
    return wars_box(layout, kit.with_hex(hex_mm), spares, square=True)


def _token(kit: Kit, face: TokenFace, count: int, spares: int) -> Token:
    kind = kit.kinds[face.kind]
    return Token(
        key=face.slug,
        name=face.label(kit),
        outline=Outline(kind.size_mm, kind.size_mm, "circle"),
        face=partial(draw_token, kit, face),
        chit=partial(draw_chit, kit, face),
        count=count,
        spares=spares,
        thickness_mm=kind.thickness_mm,
    )


def _table(
    layout: Layout, kit: Kit, board: Board, tokens: Mapping[TokenFace, Token], players: int
) -> WarsTable:
    families = layout.setup(players).families
    liveries = {family: kit.livery(family) for family in families}
    step = max(BAG_MM * 1.25, board.outline.height * 0.18)
    top = board.outline.height / 2 - (players - 1) * step / 2
    return WarsTable(
        key=f"{players}-players",
        name=kit.language(say_n("{n} player", "{n} players", players)),
        players=range(players, players + 1),
        size=board.outline.size,
        board=board,
        seats=tuple(
            Seat(key, livery.name, livery.colour, layout.grid.bearing(layout.families[key].don))
            for key, livery in liveries.items()
        ),
        placements=tuple(
            Placement(tokens[TokenFace(start.kind, start.family)], board.snaps[start.at], start.at)
            for start in sorted(starts(layout, players), key=lambda start: bool(start.family))
        ),
        bags=tuple(
            Bag(goon, goon.spares, (-step * 0.6, top + n * step), livery.colour)
            for n, (key, livery) in enumerate(liveries.items())
            if (goon := tokens.get(TokenFace("goon", key))) and goon.spares
        ),
        kit=kit,
        faces={token.key: face for face, token in tokens.items()},
    )


def _draw_aid(kit: Kit, layout: Layout, bleed_mm: float) -> Drawing:
    words = kit.document("rulebook")["words"]
    return draw_aid(kit, words, leading_families(layout)[0], layout.grid, bleed_mm)


def _rules(kit: Kit, layout: Layout) -> list[Section]:
    *rules, credit = Wording.load(kit.folder, kit.language).paragraphs()
    return [
        Section(kit.language(say("The rules")), rules),
        *terrain_sections(kit, layout),
        Section(kit.language(say("Credit")), [credit]),
    ]
