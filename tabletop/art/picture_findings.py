"""What is amiss with a user's pictures, and what was done to them."""

from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from tabletop.art.party.face import window_height
from tabletop.art.party.own import evening, own_back
from tabletop.art.party.roles import POKER, CardSize, Roles
from tabletop.art.slots import Slot, slots
from tabletop.errors import Finding
from tabletop.kit import Kit
from tabletop.kit.pictures import other_files
from tabletop.render.own_picture import Print
from tabletop.render.paths import by
from tabletop.render.picture_file import PictureFile
from tabletop.token_files import FONT_SUFFIXES

MISSHAPEN = 0.1  # Nothing is stretched, so less than this only costs a sliver.
ALSO_CALLED = {
    **dict.fromkeys(("background", "backdrop", "map", "city"), "board"),
    **dict.fromkeys(("box", "lid", "poster"), "cover"),
    "title": "logo",
    "boss": "don",
    "knife": "dagger",
    "gun": "pistol",
    "rifle": "sniper",
}


def picture_findings(kit: Kit, cards: CardSize = POKER) -> Iterator[Finding]:
    yield from unused_pictures(kit)
    if not kit.pictures:
        return
    for name, slot in slots(kit).items():
        if picture := kit.pictures.get(name):
            yield from _fit(Print(picture, slot.size_mm, kit.fonts, slot.dpi), slot)
    yield from _secrecy(kit, cards)


def unused_pictures(kit: Kit) -> Iterator[Finding]:
    for path in other_files(kit.folder):
        remedy = "put its pictures beside it" if path.is_dir() else "save it as PNG, JPEG or SVG"
        if path.suffix.lower() in (".json", ".po", *FONT_SUFFIXES):
            remedy = f"move it up into {kit.folder}"
        yield Finding("unread-file", f"{path} is not read as a picture; {remedy}", "warning")
    table = slots(kit) if kit.pictures else {}
    for name, picture in kit.pictures.items():
        if name not in table:
            problem = f"no picture is called {name!r}; {_right_name(kit, name, table)}"
            yield picture.file.warning("unknown-picture", problem)


def _right_name(kit: Kit, name: str, table: Mapping[str, Slot]) -> str:
    if role := Roles.load(kit).cards.get(name):
        return f"did you mean {role.picture!r}, which is that role's picture?"
    if name in ALSO_CALLED:
        return f"did you mean {ALSO_CALLED[name]!r}?"
    reordered = "-".join(reversed(name.replace("_", " ").replace("-", " ").split()))
    if close := [reordered] if reordered in table else get_close_matches(name, table, n=1):
        return f"did you mean {close[0]!r}?"
    return (
        f'make it a role\'s "picture", or see the names that `tabletop tokens {kit.folder}` lists'
    )


def _fit(picture: Print, slot: Slot) -> Iterator[Finding]:
    file = picture.file
    is_wrong = slot.sort != "logo" and file.misfit(slot.size_mm) > MISSHAPEN
    may_be_whole = slot.is_round or slot.sort == "portrait"
    is_whole = slot.sort == "logo" or (is_wrong and may_be_whole and picture.is_cut_out)
    yield from file.warnings(_whole_size(file, slot) if is_whole else slot.size_mm)
    if is_wrong and not is_whole:
        lost = 1 - 1 / (1 + file.misfit(slot.size_mm))
        yield file.warning(
            "wrong-shape",
            f"is not the shape of its {by(slot.size_mm)} mm, so {lost:.0%} of it is cut off; "
            f"{by(slot.px)} px fits",
        )


def _whole_size(file: PictureFile, slot: Slot) -> tuple[float, float]:
    scale = min(mm / px for mm, px in zip(slot.size_mm, file.size, strict=True))
    return file.size[0] * scale, file.size[1] * scale


def _secrecy(kit: Kit, size: CardSize) -> Iterator[Finding]:
    if (back := own_back(kit, size)) and back.was_one_way:
        yield kit.pictures["card-back"].file.warning(
            "one-way-back",
            "has a way up, so a turned card would stand out; its upper half is printed twice, "
            "once upside down, and its lower half is not used",
        )
    roles = Roles.load(kit)
    for card in (each for each in roles.cards.values() if each.picture in kit.pictures):
        if abs(change := evening(kit, roles, card, window_height(size))) >= 0.005:
            was, done = ("darker", "lightened") if change > 0 else ("lighter", "darkened")
            yield kit.pictures[card.picture].file.warning(
                "uneven-portrait",
                f"is {was} than the other portraits, which would show through the card of "
                f"{card.key!r}; it is {done} by {abs(change):.0%}",
            )
