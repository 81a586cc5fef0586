"""The furniture of a VirtualTabletop room, in the game's look. The room is 1600 by 1000."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from textwrap import wrap
from typing import Any
from zlib import crc32

from tabletop.box import Section
from tabletop.documents import Json
from tabletop.language import Language
from tabletop.phrases import say
from tabletop.render.colour import Colour, clearest, legible, mix
from tabletop.render.look import Theme
from tabletop.render.paths import Rect
from tabletop.targets.virtualtabletop.routines import NO_CANCEL, Routine, step

WIDTH, HEIGHT = 1600, 1000
FIXED = {"movable": False, "clickable": False}
SMALLEST_TYPE = 9
_CAPITAL_WIDTH, _LINE_HEIGHT = 0.6, 1.15  # In ems.


def asset_name(image: bytes) -> str:
    """The name that the server gives an image: its CRC as a signed number, and its length."""
    return f"assets/{(crc32(image) + 2**31) % 2**32 - 2**31}_{len(image)}"


def widget(name: str, rect: Rect, /, **keys: Any) -> Json:
    """Quarters are exact in binary, so that routines can compare places for equality."""
    x, y, width, height = (round(side * 4) / 4 for side in rect)
    return {"id": name, "x": x, "y": y, "width": width, "height": height, **keys}


def with_home(thing: Json, *keys: str) -> Json:
    """The widget, also remembering these properties for `go_home`."""
    return {
        **thing,
        "resets": True,
        "home": thing.get("home", {}) | {key: thing.get(key) for key in keys},
    }


def holder(name: str, rect: Rect, /, **keys: Any) -> Json:
    """An unseen place that takes cards."""
    plain = {"classes": "transparent", "dropOffsetX": 0, "dropOffsetY": 0}
    return widget(name, rect, type="holder", **plain, **keys)


@dataclass
class Furniture:
    """Makes widgets, and collects the images that they use."""

    theme: Theme
    language: Language
    assets: dict[str, bytes | Path] = field(default_factory=dict)
    _names: dict[bytes | Path, str] = field(default_factory=dict)

    def image(self, image: bytes | Path) -> str:
        if image not in self._names:
            self._names[image] = asset_name(
                image.read_bytes() if isinstance(image, Path) else image
            )
            self.assets[self._names[image]] = image
        return f"/{self._names[image]}"

    def fitted(self, size: int, rect: Rect, *texts: str) -> int:
        """The largest size of type, up to this one, at which each of the texts fits."""

        def fits(text: str, size: int) -> bool:
            across = max(1, int((rect[2] - 8) / (_CAPITAL_WIDTH * size)))
            lines = wrap(self.language(text), across, break_long_words=False)
            is_narrow = all(len(line) <= across for line in lines)
            down = rect[3] * (1 if len(lines) == 1 else 0.8)  # Several lines need air.
            return is_narrow and len(lines) * size * _LINE_HEIGHT <= down

        sizes = range(size, SMALLEST_TYPE, -1)
        return next((n for n in sizes if all(fits(text, n) for text in texts)), SMALLEST_TYPE)

    def label(self, name: str, rect: Rect, text: str, size: int = 22, **keys: Any) -> Json:
        size = self.fitted(size, rect, text)
        css = {**_lettering(size, self.theme.metal), "pointer-events": "none"}
        return widget(name, rect, text=text, css=css, layer=-1, **FIXED, **keys)

    def button(
        self,
        name: str,
        rect: Rect,
        text: str,
        routine: Routine,
        *,
        main: bool = False,
        later: str = "",
        **keys: Any,
    ) -> Json:
        """`later` is another text that it may come to show."""
        theme, size = self.theme, self.fitted(min(round(rect[3] * 0.48), 26), rect, text, later)
        ground = theme.metal if main else theme.sky
        ink = clearest(ground, theme.text, theme.ink)
        return widget(
            name,
            rect,
            type="button",
            text=text,
            borderRadius=3,
            backgroundColor=ground,
            backgroundColorOH=mix(ground, theme.paper if main else theme.metal, 0.25),
            borderColor=theme.metal,
            borderColorOH=theme.text,
            css={**_lettering(size, ink), "border-width": "2px"},
            clickRoutine=routine,
            **keys,
        )

    def reader(self, name: str, rect: Rect, text: str, sections: Sequence[Section]) -> Json:
        """A button that shows some pages to the one who clicks it, and to nobody else."""
        # A dialog scrolls to its first input, or else down to its buttons.
        top = {"type": "checkbox", "css": "height: 0; padding: 0; border: 0; opacity: 0"}
        pages = [top, *(line for section in sections for line in _dialog_lines(section))]
        show = step(
            "INPUT", fields="${PROPERTY pages}", confirmButtonText=say("Close"), **NO_CANCEL
        )
        return self.button(name, rect, text, show, pages=pages)

    def tray(self, name: str, rect: Rect, edge: Colour, **keys: Any) -> Json:
        css = {"background": mix(self.theme.sky, edge, 0.12), "border": f"2px solid {edge}"}
        return widget(name, rect, type="holder", borderRadius=4, css=css, **keys)

    def seat(self, name: str, rect: Rect, title: str, colour: Colour, **keys: Any) -> Json:
        """A seat keeps its own colour, whoever takes it. It is solid once taken."""
        theme, title = self.theme, self.language(title)
        free = say("{seat} · click to sit", seat=title)
        empty = {
            **_lettering(self.fitted(20, rect, free), theme.text),
            "--color": f"{legible(colour, theme.ground, theme.text, 3)} !important",
            "background": mix(theme.ground, colour, 0.16),
            "border-width": "2px",
            "overflow": "hidden",
        }
        css = {
            "default": empty,
            ".seated": {"background": colour, "color": clearest(colour, theme.paper, theme.ink)},
            ".seated.turn": {"box-shadow": f"0 0 0 3px {theme.ground}, 0 0 0 6px {theme.metal}"},
            ".beaten": {"opacity": "0.35", "text-decoration": "line-through"},
        }
        words = {"display": f"{title} · playerName", "displayEmpty": free}
        colours = {"color": colour, "colorEmpty": colour}
        return widget(name, rect, type="seat", borderRadius=3, css=css, **words, **colours, **keys)


def _lettering(size: int, colour: Colour) -> dict[str, str]:
    return {
        "font": f'bold {size}px/{_LINE_HEIGHT} "Roboto Condensed", sans-serif',
        "letter-spacing": "0.06em",
        "text-transform": "uppercase",
        "color": colour,
        "display": "flex",
        "align-items": "center",
        "justify-content": "center",
        "text-align": "center",
        "box-sizing": "border-box",
    }


def _dialog_lines(section: Section) -> Iterable[Json]:
    yield {"type": "subtitle", "text": section.title}
    yield from ({"type": "text", "text": text} for text in section.paragraphs)
