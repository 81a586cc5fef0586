"""A game file's setups, as tables. Whatever a setup does not place lies beside the board."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from math import sqrt

from PIL import ImageColor

from tabletop.box.components import Board, Component, Deck, Document, Token
from tabletop.box.tables import Bag, Placement, Seat, Table, bag_size
from tabletop.documents import Json, schema_of
from tabletop.errors import suggestion
from tabletop.files import slug
from tabletop.games.pictured.contents import Contents
from tabletop.games.pictured.sources import Sources
from tabletop.language import Language
from tabletop.phrases import say, say_n
from tabletop.render.paths import Point, Rect, Size, bounds

USUAL_SEATS = 4
ROOM_MM = 560.0, 360.0  # To play in, where there is no board.
GAP_MM = 12.0
SEAT_COLOURS = {
    "red": "#d8382c",
    "blue": "#2f84e4",
    "green": "#35a75c",
    "yellow": "#e9c22f",
    "purple": "#9156d6",
    "orange": "#ef8126",
    "teal": "#21b19b",
    "pink": "#f08cc0",
    "brown": "#94602f",
    "white": "#f4f1e8",
}


def tables_of(
    data: Json, contents: Contents, sources: Sources, language: Language
) -> Iterator[Table]:
    board = next((thing for thing in contents.values() if isinstance(thing, Board)), None)
    size = board.outline.size if board else ROOM_MM
    keys: set[str] = set()
    for written, setup in (data.get("setups") or {"": {}}).items():
        where = f"setups.{written}"
        seats = tuple(_seats(written, setup, where, sources, language))
        placed = list(_placements(setup.get("place", []), contents, board, where, sources))
        used = Counter(each.component for each in placed)
        left = {
            thing: copies
            for thing in contents.values()
            if not isinstance(thing, Document) and thing is not board
            if (copies := _copies(thing) - used[thing]) > 0
        }
        beside = list(_beside(left, bounds([(0, 0, *size), *(each.rect for each in placed)])))
        name = _name(written, len(seats))
        if (key := written and slug(name)) in keys and seats:
            sources.fault(where, "another setup has much the same name; rename one")
        keys.add(key)
        yield Table(
            key=key,
            name=language(name),
            players=range(len(seats) if setup or written else 1, len(seats) + 1),
            seats=seats,
            size=size,
            board=board,
            placements=(*placed, *(each for each in beside if isinstance(each, Placement))),
            bags=tuple(each for each in beside if isinstance(each, Bag)),
        )


def _name(written: str, players: int) -> str:
    if not written:
        return say_n("Up to {n} player", "Up to {n} players", players)
    return say_n("{n} player", "{n} players", players) if written.isdecimal() else written


def _seats(
    written: str, setup: Json, where: str, sources: Sources, language: Language
) -> Iterator[Seat]:
    """The first sits at the foot of the board. One named after a colour has that colour."""
    most = schema_of("game")["$defs"]["setup"]["properties"]["seats"]["maxItems"]
    number = int(written) if written.isdecimal() else len(setup.get("seats", ())) or USUAL_SEATS
    if not 1 <= number <= most:
        sources.fault(where, f"a table has 1 to {most} seats; name the setup with words instead")
        return
    names = setup.get("seats") or [language(say("Player {n}", n=n)) for n in range(1, number + 1)]
    if len(names) != number:
        sources.fault(f"{where}.seats", f"{len(names)} seats for {number} players; make them agree")
    if len({name.casefold() for name in names}) < len(names):
        sources.fault(f"{where}.seats", "two seats have one name; give each its own")
    words = [name.lower() for name in names]
    spare = (colour for word, colour in SEAT_COLOURS.items() if word not in words)
    for n, (name, word) in enumerate(zip(names, words, strict=True)):
        is_colour = word in ImageColor.colormap
        css = "#{:02x}{:02x}{:02x}".format(*ImageColor.getrgb(word)) if is_colour else next(spare)
        key = word if is_colour else str(n + 1)
        yield Seat(key, name, SEAT_COLOURS.get(word, css), (180 + 360 * n / len(names)) % 360)


def _placements(
    place: Sequence[Json], contents: Contents, board: Board | None, where: str, sources: Sources
) -> Iterator[Placement]:
    used: Counter[str] = Counter()
    for number, each in enumerate(place):
        name, (x, y), here = each["component"], each["at"], f"{where}.place[{number}]"
        used[name] += 1
        if name in sources.unread:
            continue
        if (thing := contents.get(name)) is None:
            sources.fault(here, f"no component is called {name!r}; {suggestion(name, contents)}")
        elif isinstance(thing, Document) or thing is board:
            sources.fault(here, f"{name!r} is not a piece to place; take this line out")
        elif used[name] <= _copies(thing):
            yield Placement(thing, (x, y))
        elif used[name] == _copies(thing) + 1:
            remedy = "place it once" if isinstance(thing, Deck) else "raise its count"
            sources.fault(here, f"the box has only {_copies(thing)} of {name!r}; {remedy}")


def _copies(thing: Component) -> int:
    """A deck is placed whole."""
    return 1 if isinstance(thing, Deck) else thing.count


def _beside(things: Mapping[Component, int], taken: Rect) -> Iterator[Placement | Bag]:
    """In columns, to the left and the right by turns."""
    bagged = {thing: thing for thing, n in things.items() if isinstance(thing, Token) and n > 1}
    sizes = {t: bag_size(bagged[t]) if t in bagged else t.outline.size for t in things}
    x, y, width, height = taken
    edges = [x - GAP_MM, x + width + GAP_MM]
    for number, column in enumerate(_columns(sizes, height)):
        side, across = number % 2, max(sizes[thing][0] for thing in column)
        outward = 1 if side else -1
        top = y + (height - sum(sizes[thing][1] + GAP_MM for thing in column) + GAP_MM) / 2
        for thing in column:
            at: Point = edges[side] + outward * across / 2, top + sizes[thing][1] / 2
            yield Bag(bagged[thing], things[thing], at) if thing in bagged else Placement(thing, at)
            top += sizes[thing][1] + GAP_MM
        edges[side] += outward * (across + GAP_MM)


def _columns(sizes: Mapping[Component, Size], height: float) -> list[list[Component]]:
    """Two at least, so that the table is balanced. Very many things make them taller."""
    heights = {thing: down + GAP_MM for thing, (_, down) in sizes.items()}
    area = sum((across + GAP_MM) * heights[thing] for thing, (across, _) in sizes.items())
    room = min(max(height + GAP_MM, sqrt(area)), sum(heights.values()) * 0.67)
    columns: list[list[Component]] = []
    for thing in sizes:
        if not columns or sum(heights[each] for each in [*columns[-1], thing]) > room:
            columns.append([])
        columns[-1].append(thing)
    return columns
