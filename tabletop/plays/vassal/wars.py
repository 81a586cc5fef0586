"""Mafia Wars in VASSAL: bags and a morgue on the left, seats on the right, and weapons."""

from collections.abc import Iterator, Sequence
from xml.etree.ElementTree import Element

from PIL import Image, ImageDraw

from tabletop.art.wars import plaques
from tabletop.art.wars.plaques import BADGE_OFFSET, BADGE_SCALE, POOL, POOL_ALPHA
from tabletop.art.wars.tokens import TokenFace
from tabletop.box import Section
from tabletop.box.components import Single, Token
from tabletop.box.tables import Bag, Table
from tabletop.games.wars import WarsTable
from tabletop.phrases import say
from tabletop.plays.vassal import wars_play
from tabletop.plays.vassal.wars_play import WEAPONS
from tabletop.render.colour import channels
from tabletop.render.drawing import Drawing
from tabletop.render.paths import Point
from tabletop.render.pixels import to_images
from tabletop.targets.online.stage import Stage
from tabletop.targets.vassal import traits as trait
from tabletop.targets.vassal import tree
from tabletop.targets.vassal.module import Module, resized
from tabletop.targets.vassal.sequences import Field
from tabletop.targets.vassal.traits import Piece, Trait
from tabletop.targets.vassal.tree import stack

HOW_TO = Section(
    say("At this table"),
    [
        say("Drag a piece to move it, and press Next turn."),
        say(
            "A piece with a dagger picks up the weapon that it lands on, and wears it as a badge. "
            "A weapon in a pool of light is lying on the floor. Right-click a piece to swap its "
            "weapon or put it down."
        ),
        say(
            "To kill, first right-click the victim: its weapon stays behind. A Don’s menu asks who "
            "killed him. His goons then change colour, and his seat is skipped."
        ),
        say("Reset puts every piece back, and Undo takes back a slip."),
    ],
)

# In the units of `plaques`, from the board's top left corner.
BOARD_UNITS, MARGIN, GAP = 1000, 290, 16
LEFT, RIGHT = -MARGIN / 2, BOARD_UNITS + MARGIN / 2
MORGUE_TOP = BOARD_UNITS - GAP - plaques.MORGUE
_SMOOTHING = 3  # Pillow's circles are jagged, so they are drawn this much larger.


class WarsModule(Module):
    tables: tuple[WarsTable, ...]
    how_to = HOW_TO
    layers = ("tray", "seat", "button", "weapon", "figure")

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.kit, self.faces = self.tables[0].kit, self.tables[0].faces
        self.plaques: dict[str, Drawing] = {}

    def margins(self) -> tuple[int, int]:
        return round(self._beside(MARGIN, 0)[0]), 0

    def parts(self) -> Iterator[Element]:
        yield tree.global_properties(
            wars_play.starting_values(max(len(t.seats) for t in self.tables))
        )
        yield tree.prototypes({"figure": self._figure()})
        yield from super().parts()
        images = to_images(list(self.plaques.values()), self._beside(1, 1)[0])  # Quicker together.
        for name, image in zip(self.plaques, images, strict=True):
            self.image(name, image)

    def table_map(self, **fields: Field) -> Element:
        return super().table_map(moveKey=trait.MOVED, **fields)

    def things(self, table: Table) -> Iterator[Element]:
        yield from super().things(table)
        morgue = self._plaque("morgue", plaques.draw_morgue(self.kit))
        yield self._tray(table, morgue, MORGUE_TOP + plaques.MORGUE / 2)

    def turns(self, table: Table) -> Iterator[Element]:
        kit, seats, words = self.kit, len(table.seats), self.language(say("Next turn"))
        beaten = self._plaque("beaten", plaques.draw_beaten_seat(kit))
        for n, seat in enumerate(table.seats):
            waiting, to_move = (
                self._plaque(
                    f"{seat.key}-seat-{lit:d}", plaques.draw_seat(kit, seat.key, to_move=lit)
                )
                for lit in (False, True)
            )
            at = self._beside(RIGHT, GAP + (n + 0.5) * plaques.SEAT + n * GAP)
            yield stack(
                table.name, at, Piece(seat.name, waiting, wars_play.seat(n, to_move, beaten))
            )
        button = self._plaque("next-turn", plaques.draw_button(kit, words))
        at = self._beside(RIGHT, (plaques.SEAT + GAP) * seats + 3 * GAP + plaques.BUTTON / 2)
        yield stack(table.name, at, Piece(words, button, wars_play.next_turn(seats, self.language)))

    def piece(self, table: Table, component: Single, homing: Sequence[Trait]) -> Piece:
        kind, family = self.faces[component.key]
        if family is None:
            pool = self.tables[0].board.cell_mm * POOL * self.per_mm
            image = self._ringed("lying", component, 1, pool)
            return Piece(component.name, image, [*wars_play.weapon(kind), *homing])
        families = [seat.key for seat in table.seats]
        number = families.index(family)
        if kind == "don":
            traits = wars_play.don(number, table.seats, self.language)
        else:
            known = {
                self.faces[each.key]: each for each in table.components if isinstance(each, Token)
            }
            goons = [known[TokenFace(kind, each)] for each in families]
            traits = wars_play.goon(
                number, [*map(self.face, goons)], [goon.name for goon in goons], self.language
            )
        return Piece(component.name, self.face(component), [*traits, *homing])

    def tray(self, table: Table, number: int, bag: Bag, heap: str) -> tuple[Element, Point]:
        height = min(plaques.TRAY, (MORGUE_TOP - GAP) // len(table.bags) - GAP)
        y = GAP + (number + 0.5) * height + number * GAP
        drawing = plaques.draw_tray(
            self.kit, bag.token.name, bag.colour or self.theme.metal, height
        )
        lower = "" if height == plaques.TRAY else f"-{height:.0f}"
        tray = self._tray(table, self._plaque(f"{bag.token.key}-tray{lower}", drawing), y)
        return tray, self._beside(LEFT - plaques.WIDTH / 2 + plaques.BAG_X, y)

    def _figure(self) -> list[Trait]:
        """What every Don and goon can do."""
        size = self.kit.kinds["don"].size_mm * self.per_mm
        weapons = {
            kind: gun for table in self.tables for kind in WEAPONS for gun in table.tokens(kind)
        }
        left, top = self._beside(LEFT - plaques.WIDTH / 2 + 14, MORGUE_TOP + 54)
        across, down = self._beside(plaques.WIDTH - 28, plaques.MORGUE - 68)
        return wars_play.figure(
            {kind: self._ringed("badge", gun, BADGE_SCALE) for kind, gun in weapons.items()},
            [self.kit.kinds[kind].name for kind in WEAPONS],
            round(size * BADGE_OFFSET),
            (round(self.edge[0] + left + size / 2), round(top + size / 2)),
            (round((across - size) / 7), round(min(size, down - size))),
            self.language,
        )

    def _tray(self, table: Table, image: str, y: float) -> Element:
        tray = Piece("", image, [trait.marker("Kind", "tray"), trait.FIXED])
        return stack(table.name, self._beside(LEFT, y), tray)

    def _plaque(self, name: str, drawing: Drawing) -> str:
        self.plaques[name] = drawing
        return f"{name}.png"

    def _ringed(self, use: str, weapon: Single, scale: float, ring: float = 0) -> str:
        """The weapon in a pool of light with a bright edge, or else with just the edge."""
        size, metal = weapon.outline.width * self.per_mm * scale, self.theme.metal
        if f"{weapon.key}-{use}.png" not in self.images:
            disc = resized(self.stage.sprites[weapon.key][0].image(), size, size)
            side = 2 * round((ring or size + 8) / 2) * _SMOOTHING
            pool, light = Image.new("RGBA", (side, side)), (*channels(metal), POOL_ALPHA)
            ImageDraw.Draw(pool).ellipse((0, 0, side - 1, side - 1), light, metal, 4 * _SMOOTHING)
            pool = pool.reduce(_SMOOTHING)
            pool.alpha_composite(disc, ((pool.width - disc.width) // 2,) * 2)
            self.image(f"{weapon.key}-{use}", pool)
        return f"{weapon.key}-{use}.png"

    def _beside(self, x: float, y: float) -> Point:
        unit = self.tables[0].size[0] * self.per_mm / BOARD_UNITS
        return x * unit, y * unit
