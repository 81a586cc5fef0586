"""The components of a VASSAL module. Each tag is the name of a Java class."""

from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from xml.etree.ElementTree import Element, tostring

from tabletop.box import Section
from tabletop.language import Language
from tabletop.phrases import say, say_as
from tabletop.render.colour import Colour, channels
from tabletop.render.paths import Point
from tabletop.targets.online.archive import zipped
from tabletop.targets.online.words import as_html
from tabletop.targets.vassal.sequences import Field, pack, word
from tabletop.targets.vassal.text import blank, chat_line, guarded, in_format
from tabletop.targets.vassal.traits import MAP, Key, Piece, Trait

VERSION = "3.7.0"  # An engine refuses a module from a later version than its own.
MODULE = "VASSAL.build.module."
SLOT = "VASSAL.build.widget.PieceSlot"
BOARD = f"{MODULE}map.boardPicker.Board"
GRID = f"{MODULE}map.boardPicker.board."
MAP_BOARDS = f"{MODULE}Map//{BOARD}"  # A hand has a board too.
RULES = "rules.html"

_MOUSE_AND_KEYS = (
    "ForwardToKeyBuffer",
    "Scroller",
    "ForwardToChatter",
    "MenuDisplayer",
    "MapCenterer",
    "PieceMover",
    "KeyBufferer",
)
_ZOOMS = (0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.5, 0.6, 0.75, 1.0, 1.5, 2.0)


def node(tag: str, /, *children: Element, **fields: Field) -> Element:
    """A tag that starts with a dot is in the package `MODULE`. `body` is the text within it."""
    name = MODULE + tag[1:] if tag.startswith(".") else tag
    body = word(fields.pop("body", ""))
    element = Element(name, {key: word(value) for key, value in fields.items()})
    element.extend(children)
    element.text = body
    return element


def rgb(colour: Colour) -> str:
    return ",".join(map(str, channels(colour)))


def stack(board: str, at: Point, piece: Piece) -> Element:
    """A piece that starts here, in pixels from the corner of this board and of no other."""
    return node(".map.SetupStack", _slot(piece), name=piece.name, **_spot(board, at))


def pile(
    board: str,
    at: Point,
    name: str,
    size: Point,
    pieces: Iterable[Piece],
    *,
    shuffled: bool = False,
    face_down: bool = False,
) -> Element:
    return node(
        ".map.DrawPile",
        *map(_slot, pieces),
        name=name,
        width=round(size[0]),
        height=round(size[1]),
        draw=face_down,
        color="128,128,128",
        maxStack=1,
        faceDown="Always" if face_down else "Never",
        drawFaceUp=False,
        shuffle="Always" if shuffled else "Never",
        **_spot(board, at),
    )


def prototypes(definitions: Mapping[str, Sequence[Trait]]) -> Element:
    """Traits that many pieces share."""
    return node(
        ".PrototypesContainer",
        *(
            node(".PrototypeDefinition", name=name, body=Piece("", "", traits).encoded())
            for name, traits in definitions.items()
        ),
    )


def global_properties(values: Mapping[str, Field]) -> Element:
    return node(
        ".properties.GlobalProperties",
        *(node(".properties.GlobalProperty", name=k, initialValue=v) for k, v in values.items()),
    )


def toolbar_button(text: str, sends: Key, whom: str, hotkey: Key = "") -> Element:
    words = dict.fromkeys(("name", "buttonText", "tooltip"), in_format(text))
    keys = {"hotkey": sends, "buttonHotkey": hotkey}
    return node(".GlobalKeyCommand", filter=whom, deckCount=-1, reportSingle=False, **words, **keys)


def table_map(
    boards: Iterable[Element],
    things: Iterable[Element],
    layers: Sequence[str],
    zoom: float,
    **fields: Field,
) -> Element:
    """The one map. `layers` sort pieces by their `Kind`. It opens at no more than `zoom`."""
    zooms: dict[str, Field] = {
        "zoomLevels": ",".join(map(str, _ZOOMS)),
        "zoomStart": min(len(_ZOOMS), 1 + sum(level > zoom for level in _ZOOMS)),
    }
    return node(
        ".Map",
        node(".map.BoardPicker", *boards),
        node(".map.StackMetrics", disabled=True),
        *(node(f".map.{helper}") for helper in _MOUSE_AND_KEYS),
        node(".map.Zoomer", **zooms),
        node(".map.LayeredPieceCollection", property="Kind", layerOrder=",".join(layers)),
        *things,
        mapName=MAP,
        markMoved="Never",
        allowMultiple=False,
        **fields,
    )


def hand(side: str, card_height: int, colour: Colour, language: Language) -> Element:
    """A window that only this side can open."""
    title = in_format(language(say("{seat}’s hand", seat=side)))
    size = {"width": 5 * card_height, "height": card_height * 7 // 5}  # With the toolbar.
    return node(
        ".PlayerHand",
        node(".map.BoardPicker", node(BOARD, name="Hand", color=rgb(colour), **size)),
        node(".map.HandMetrics"),
        *(node(f".map.{helper}") for helper in _MOUSE_AND_KEYS),
        node(".map.Zoomer", zoomLevels=f"{220 / card_height:.2f}", zoomStart=1),
        mapName=title,
        buttonName=title,
        side=pack(",", [guarded(side)]),
        launch=True,
        visible=False,
        markMoved="Never",
        moveWithinFormat="",
        moveToFormat=chat_line(say("{seat} takes a card", seat=blank("playerSide")), language),
    )


def magnifier(zoom: float, colour: Colour) -> Element:
    """Enlarges the card under the pointer."""
    return node(
        ".map.CounterDetailViewer",
        version=4,
        display="by using a property filter",
        propertyFilter='{Kind=="card"}',
        minDisplayPieces=1,
        showgraph=True,
        showtext=False,
        showNoStack=True,
        showNonMovable=True,
        graphicsZoom=zoom,
        summaryReportFormat="",
        bgColor=rgb(colour),
    )


def module(
    name: str,
    description: str,
    sides: Iterable[str],
    guide: tuple[str, Sequence[Section]],
    parts: Iterable[Element],
    images: Mapping[str, bytes | Path],
    language: Language,
) -> Path:
    """A `.vmod` file. `guide` is a button's text, and the pages that it opens."""
    title, sections = in_format(language(guide[0])), guide[1]
    seat = in_format(language(say_as("button", "Seat")))
    page = node("VASSAL.build.widget.HtmlChart", chartName=title, fileName=RULES)
    root = node(
        "VASSAL.build.GameModule",
        node(".BasicCommandEncoder"),
        node(".Documentation", node(".documentation.HelpFile", title=title, fileName=RULES)),
        # Without this before the map, the map never appears.
        node(
            ".GlobalOptions", autoReport="Always", chatterHTMLSupport="Never", centerOnMove="Never"
        ),
        node(".PlayerRoster", *(node("entry", body=guarded(s)) for s in sides), buttonText=seat),
        node(".ChartWindow", page, name=title, text=title, tooltip=title),
        *parts,
        name=guarded(name),
        version="1",
        description=guarded(description),
        VassalVersion=VERSION,
    )
    _number_slots(root)
    boards = [board.attrib["name"] for board in root.iterfind(MAP_BOARDS)]
    setups = {f"setup-{n}.vsav": board for n, board in enumerate(boards, 1)}
    root.extend(node(".PredefinedSetup", name=b, file=f, useFile=True) for f, b in setups.items())
    facts = {key: root.attrib[key] for key in ("version", "VassalVersion", "description", "name")}
    about = node("data", *(node(k, body=v) for k, v in {**facts, "dateSaved": "0"}.items()))
    about.set("version", "1")
    style = "width: 480px; margin: 12px; font-family: sans-serif; font-size: 11px"
    entries: dict[str, str | bytes | Path] = {
        "buildFile.xml": _xml(root),
        "moduledata": _xml(about),
        **{file: _new_game(board) for file, board in setups.items()},
        RULES: f'<html><body style="{style}">{as_html(sections, language)}</body></html>',
    }
    return zipped(entries | {f"images/{file}": data for file, data in images.items()})


def _new_game(board: str) -> Path:
    """A saved game that only chooses a board. The engine then lays that board's pieces."""
    commands = ("begin_save", pack("\t", [f"{MAP}BoardPicker", board, 0, 0]), "end_save")
    return zipped({"savedGame": pack("\N{ESCAPE}", commands)})


def _spot(board: str, at: Point) -> dict[str, str]:
    x, y = (str(round(side)) for side in at)
    return {"owningBoard": board, "useGridLocation": "false", "x": x, "y": y}


def _slot(piece: Piece) -> Element:
    return node(SLOT, entryName=piece.name, body=piece.encoded())


def _number_slots(root: Element) -> None:
    slots = list(root.iter(SLOT))
    for number, slot in enumerate(slots, start=1):
        slot.set("gpid", str(number))
    root.set("nextPieceSlotId", str(len(slots) + 1))


def _xml(root: Element) -> str:
    """Never indented: white space is part of a piece's text."""
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + tostring(root, encoding="unicode")
