"""`build` and `verify`: a game, what it adds to each platform, and the making of its files."""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tabletop.errors import Finding, InputError, suggestion
from tabletop.phrases import listed

# Importing `tabletop` must stay quick, so each function imports what it needs.
if TYPE_CHECKING:
    from tabletop.games.pictured import PicturedGame
    from tabletop.kit import Kit
    from tabletop.recipes import Recipe
    from tabletop.render.cmyk.profile import Press
    from tabletop.render.paper import Paper
    from tabletop.targets import Target
    from tabletop.wars import Layout

PathLike = str | os.PathLike[str]
Names = str | Iterable[str]  # Text is split at commas.


@dataclass(frozen=True)
class Build:
    """What `build` did. `files` are those that it wrote, and lie within `folder`."""

    folder: Path
    files: tuple[Path, ...]
    warnings: tuple[Finding, ...]
    left_out: tuple[str, ...]  # What a target could not make, and why.
    set_aside: tuple[Path, ...]  # Files that you had edited, under their new names.
    remembered: Mapping[str, Any] = field(default_factory=dict, hash=False)  # From `options.json`.


def build(
    out: PathLike = "build",
    *,
    game: PathLike | None = None,
    board: "PathLike | Layout | None" = None,
    only: Names | None = None,
    theme: str | None = None,
    language: str | None = None,
    paper: Names | None = None,
    hex_size: float | None = None,
    spares: int | None = None,
    tokens: PathLike | None = None,
    font: PathLike | Iterable[PathLike] = (),
    players: int | None = None,
    mafia: int | None = None,
    roles: Names | None = None,
    card_size: str | None = None,
    names: PathLike | None = None,
    back_offset: Sequence[float] | None = None,
    base_url: str | None = None,
    icc: PathLike | None = None,
    ink_limit: float | None = None,
    remember: bool = False,
    progress: Callable[[int, int], None] | None = None,
) -> Build:
    """Fill the folder `out` with the files to print and upload, or raise and leave it as it was.

    Each argument is the option of `tabletop build` that has its name. One that is left out comes
    from the `options.json` in `tokens`, or else has that option's default. `progress` is told how
    many jobs are done and how many there are, and may raise to stop the build.
    """
    from tabletop.kit import options
    from tabletop.targets import TARGETS, choose_targets

    folder = None if tokens is None else Path(tokens)
    given = _given(
        game=game, board=board, only=only, theme=theme, language=language, paper=paper,
        hex_size=hex_size, spares=spares, font=font, players=players, mafia=mafia, roles=roles,
        card_size=card_size, names=names, back_offset=back_offset, base_url=base_url,
        icc=icc, ink_limit=ink_limit,
    )  # fmt: skip
    recalled = options.remembered(folder, given)
    chosen = recalled | given
    if remember and folder is None:
        raise InputError("`remember` needs a folder to write in; give `tokens`")
    if remember and folder:
        options.options_file(folder, chosen)  # What cannot be written is refused before the work.
    for argument in options.OUR_GAMES_ONLY:
        if "game" in chosen and argument in chosen:
            raise InputError(f"`{argument}` is only for our own games; leave it out with `game`")
    with _naming(folder, recalled):
        targets = choose_targets(_names("only", chosen["only"]) if "only" in chosen else TARGETS)
        warm_up(targets, "making.staged", "games.pictured" if "game" in chosen else "games.stock")
        recipe, warnings = _recipe(folder, chosen)
        order = recipe.order(Path(out))
        warnings += recipe.seat_warnings(target.name for target in targets)
        warnings += recipe.press_warnings([target.name for target in targets], "icc" in given)

    from tabletop.making.build import make
    from tabletop.making.leftovers import leftovers

    made = make(order, targets, made_from := recipe.to_json(), progress, _sources(chosen))
    warnings += leftovers(Path(out), made.recipes, made_from)
    if remember and folder:
        options.remember(folder, chosen)
    notes, set_aside = tuple(made.notes), tuple(made.set_aside)
    return Build(Path(out), tuple(made.files), tuple(warnings), notes, set_aside, recalled)


def verify(what: "PathLike | Layout" = "standard") -> list[Finding]:
    """All that is wrong with a board, a game file or a build's folder."""
    if isinstance(what, str | os.PathLike) and is_game_file(Path(what)):
        from tabletop.kit import Kit

        return _pictured(Path(what), Kit.load())[1]
    if not (isinstance(what, str | os.PathLike) and Path(what).is_dir()):
        from tabletop.wars.verifier import verify_layout

        return verify_layout(layout_to_verify(what))

    from tabletop.targets import TARGETS

    warm_up(TARGETS.values(), "making.verify", "games.stock")

    from tabletop.making.verify import verify_build
    from tabletop.recipes import reorder

    return verify_build(Path(what), lambda recipe: reorder(recipe, Path(what)))


def layout_to_verify(what: "PathLike | Layout") -> "Layout":
    """The board. A name that is nothing at all may have been meant as any of three things."""
    from tabletop.wars.layout import Layout, built_in_boards

    is_ours = isinstance(what, Layout) or str(what).lower() in built_in_boards()
    if not (is_ours or os.path.lexists(str(what))):
        raise InputError(
            f"{what}: no such file or folder; give a build's folder, a game file, a board file, "
            f"or one of our boards: {listed(built_in_boards(), 'or')}"
        )
    return _layout(what)


def is_game_file(path: Path) -> bool:
    from tabletop.documents import parse_json
    from tabletop.files import read_text

    data = parse_json(read_text(path), str(path)) if path.is_file() else None
    return isinstance(data, dict) and "components" in data


def _given(**arguments: Any) -> dict[str, Any]:
    """Those that the caller set, with any run of values as a list."""
    given = {
        name: list(value) if isinstance(value, Iterable) and not isinstance(value, str) else value
        for name, value in arguments.items()
    }
    return {k: v for k, v in given.items() if v is not None and (k, v) != ("font", [])}


@contextmanager
def _naming(folder: Path | None, recalled: Mapping[str, Any]) -> Iterator[None]:
    """An error about an option that nobody typed says where it came from."""
    from tabletop.token_files import OPTIONS

    try:
        yield
    except InputError as error:
        nouns = (name.replace("only", "target") for name in recalled)
        signs = [*(f"`{name}`" for name in recalled), *(rf"^(unknown|\d+) {n}" for n in nouns)]
        if folder and any(re.search(sign, str(error)) for sign in signs):
            raise InputError(f"{folder / OPTIONS}: {error}") from None
        raise


def _recipe(folder: Path | None, options: Mapping[str, Any]) -> tuple["Recipe", list[Finding]]:
    from tabletop.art.findings import findings, unchosen
    from tabletop.games.party.card_sizes import card_size, size_name
    from tabletop.games.party.deck import DeckOrder
    from tabletop.games.stock import Edition
    from tabletop.kit import Kit
    from tabletop.kit.folder import every_fault
    from tabletop.recipes import Recipe

    get = options.get
    fonts = [options["font"]] if isinstance(get("font"), str | os.PathLike) else get("font", ())
    with every_fault(folder):
        kit = Kit.load(get("theme", "noir"), folder, list(map(Path, fonts)), get("language"))
    roles = None
    if "roles" in options:
        roles = tuple(name for name in _names("roles", options["roles"]) if name != "none")
    size = size_name(card_size(str(get("card_size") or "poker")))
    deck = DeckOrder(get("players"), get("mafia"), roles, size)
    game, found = (
        _pictured(Path(options["game"]), kit)
        if "game" in options
        else Edition.load(_layout(get("board", "standard")), kit, get("hex_size"), deck)
    )
    if "spares" in options and isinstance(game, Edition):
        game = game.with_spares(options["spares"])
    if "names" in options and isinstance(game, Edition):
        game, passed_over = game.with_names(Path(options["names"]))
        found += passed_over
    papers, offset = _papers(get("paper", "a4,letter")), _offset(get("back_offset", (0, 0)))
    warnings = [*findings(kit, deck.size, _sources(options)), *unchosen(kit, options), *found]
    return Recipe(game, kit, papers, offset, get("base_url"), _press(options)), warnings


def _sources(options: Mapping[str, Any]) -> list[Path]:
    named = (options.get(argument) for argument in ("board", "game", "icc"))
    return [Path(each) for each in named if isinstance(each, str | os.PathLike)]


def warm_up(targets: Iterable["Target"], *modules: str) -> None:
    from tabletop.making.workers import preload

    preload([*(f"tabletop.{name}" for name in modules), *(each.module_name for each in targets)])


def _pictured(path: Path, kit: "Kit") -> tuple["PicturedGame", list[Finding]]:
    from tabletop.games.pictured import PicturedGame

    return PicturedGame.load(path, kit)


def _layout(board: "PathLike | Layout") -> "Layout":
    from tabletop.wars import Layout

    if isinstance(board, Layout):  # One that a program made has not met the schema.
        return Layout.from_json(board.to_json(), board.name)
    return Layout.load(board if isinstance(board, str) else Path(board))


def _names(argument: str, given: Names) -> list[str]:
    text = given if isinstance(given, str) else ",".join(given)
    if names := text.replace(",", " ").lower().split():
        return list(dict.fromkeys(names))
    if argument == "roles" and not isinstance(given, str):
        return []
    raise InputError(f"`{argument}` is empty; give one name or more, with commas between")


def _papers(given: Names) -> tuple["Paper", ...]:
    from tabletop.render.paper import PAPERS

    for name in (names := _names("paper", given)):
        if name not in PAPERS:
            raise InputError(f"`paper`: unknown paper {name!r}; {suggestion(name, PAPERS)}")
    return tuple(PAPERS[name] for name in names)


def _press(options: Mapping[str, Any]) -> "Press | None":
    from tabletop.render.cmyk.profile import INK_LIMIT, Press

    if "icc" in options:
        return Press.load(Path(options["icc"]), options.get("ink_limit", INK_LIMIT))
    if "ink_limit" in options:
        raise InputError("`ink_limit` is for CMYK files; give the shop's profile with `icc` too")
    return None


def _offset(given: Sequence[float]) -> tuple[float, float]:
    from tabletop.targets.base.order import MAX_OFFSET_MM

    if len(given) != 2 or not all(isinstance(mm, int | float) and isfinite(mm) for mm in given):
        raise InputError("`back_offset`: give two lengths in mm, such as 1.5,-0.5")
    if max(map(abs, given)) > MAX_OFFSET_MM:
        raise InputError(
            f"`back_offset`: the most is {MAX_OFFSET_MM} mm each way; "
            "if your printer is further out, print the fold-over cards"
        )
    return float(given[0]), float(given[1])
