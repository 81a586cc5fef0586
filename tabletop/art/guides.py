"""A guide to draw each picture on, and the list of them all."""

from collections.abc import Callable, Iterator, Mapping

from tabletop.art.slots import Slot, slots
from tabletop.art.wars.board import covered
from tabletop.art.wars.key import FOOT, Stage
from tabletop.kit import Kit
from tabletop.render.drawing import Drawing, Item, Shape, place, stroke
from tabletop.render.paper import MM_PER_INCH
from tabletop.render.paths import by, circle, inset, rectangle
from tabletop.render.pdf import to_pdf
from tabletop.render.pixels import page_png
from tabletop.wars import Layout

LOST, CUT, SAFE, COVERED, INK = "#f6c9c4", "#c8321f", "#1c6fd1", "#d5d8de", "#3a3f4b"

_INTRODUCTION = """\
Save a picture as art/NAME.png (or .jpg, .webp, .svg), beside this folder, and it replaces ours.
Each NAME.png here is a guide of the right size to draw on. Red is cut off or hidden, and grey
is covered. Keep what matters within the blue line.

"""


def guide_files(kit: Kit, is_wanted: Callable[[str], bool]) -> Iterator[tuple[str, bytes]]:
    """The list and each guide that is wanted, as a file's name and bytes."""
    table = slots(kit)
    yield "pictures.txt", listing(table).encode()
    table = {name: slot for name, slot in table.items() if is_wanted(f"{name}.png")}
    pdf = to_pdf([draw_guide(kit, name, slot) for name, slot in table.items()]) if table else b""
    for page, (name, slot) in enumerate(table.items()):
        yield f"{name}.png", page_png(pdf, page, slot.px, slot.dpi / MM_PER_INCH)


def listing(table: Mapping[str, Slot]) -> str:
    rows = [("NAME", "mm", "pixels", "What it is")]
    rows += [(name, by(slot.size_mm), by(slot.px), slot.about) for name, slot in table.items()]
    return _INTRODUCTION + "".join("{:<15} {:<15} {:<13} {}\n".format(*row) for row in rows)


def draw_guide(kit: Kit, name: str, slot: Slot) -> Drawing:
    (width, height), unit = slot.size_mm, min(slot.size_mm) / 100
    page = (0, 0, width, height)

    def outline(margin: float) -> str:
        if slot.is_round:
            return circle(width / 2, height / 2, width / 2 - margin)
        return rectangle(*inset(page, margin))

    items: list[Item] = [Shape(rectangle(*page), LOST), Shape(outline(slot.bleed_mm), "#ffffff")]
    lines = [by(slot.size_mm) + " mm", by(slot.px) + " px"]
    if slot.sort == "board":
        items += covered(Layout.load().grid, COVERED)
    elif slot.sort == "cover":  # The title.
        title = rectangle(*Stage(FOOT, FOOT).title)
        items.append(place([Shape(title, COVERED)], width / 2, scale=height / FOOT))
    elif slot.sort == "portrait":  # The plaque with the role's name.
        items.append(Shape(rectangle(1, height - 3.7, width - 2, 3.7), COVERED))
    elif slot.sort == "back":
        items.append(Shape(rectangle(0, height / 2, width, height / 2), COVERED))
        note = "The upper half, turned"
        items.append(kit.fonts.body.line(note, width / 2, height * 0.75, 6 * unit, INK))
    y = height * (0.22 if slot.sort == "back" else 0.42)
    items += [
        stroke(outline(slot.bleed_mm), CUT, 0.4 * unit),
        stroke(
            outline(slot.bleed_mm + slot.safe_mm + 0.2 * unit), SAFE, 0.4 * unit, 2 * unit, unit
        ),
        kit.fonts.bold.line(name, width / 2, y, min(10, 140 / len(name)) * unit, INK),
        *(
            kit.fonts.body.line(line, width / 2, y + (11 + 8 * n) * unit, 6 * unit, INK)
            for n, line in enumerate(lines)
        ),
    ]
    return Drawing(width, height, tuple(items), name)
