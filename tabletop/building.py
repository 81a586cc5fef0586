"""`build` and `verify`: a game, what it adds to each platform, and the making of its files."""

import os
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import isfinite
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.errors import Finding, InputError, suggestion

# Importing `tabletop` must stay quick, so each function imports what it needs.
if TYPE_CHECKING:
    from tabletop.games.pictured import PicturedGame
    from tabletop.kit import Kit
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


def build(
    out: PathLike = "build",
    *,
    game: PathLike | None = None,
    board: "PathLike | Layout | None" = None,
    only: Names | None = None,
    theme: str = "noir",
    language: str | None = None,
    paper: Names = ("a4", "letter"),
    hex_size: float | None = None,
    tokens: PathLike | None = None,
    font: PathLike | Iterable[PathLike] = (),
    players: int | None = None,
    mafia: int | None = None,
    roles: Names | None = None,
    card_size: str | None = None,
    back_offset: Sequence[float] = (0, 0),
    base_url: str | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Build:
    """Fill the folder `out` with the files to print and upload, or raise and leave it as it was.

    Each argument is the option of `tabletop build` that has its name. `progress` is told how many
    jobs are done and how many there are, and may raise to stop the build.
    """
    from tabletop.targets import TARGETS, choose_targets

    stock = {"board": board, "hex_size": hex_size, "players": players, "mafia": mafia}
    for argument, value in (stock | {"roles": roles, "card_size": card_size}).items():
        if game is not None and value is not None:
            raise InputError(f"`{argument}` is only for our own games; leave it out with `game`")
    targets = choose_targets(TARGETS if only is None else _names("only", only))
    _warm_up(targets, "making.staged", "games.stock" if game is None else "games.pictured")

    from tabletop import recipes
    from tabletop.games.party.deck import DeckOrder
    from tabletop.games.stock import Edition
    from tabletop.kit import Kit
    from tabletop.making.build import make
    from tabletop.token_files import unread_token_files

    fonts = [font] if isinstance(font, str | os.PathLike) else font
    folder = None if tokens is None else Path(tokens)
    kit = Kit.load(theme, folder, [Path(each) for each in fonts], language)
    warnings = [Finding("unread-file", text, "warning") for text in unread_token_files(kit.folder)]
    optional = None if roles is None else tuple(n for n in _names("roles", roles) if n != "none")
    deck = DeckOrder(players, mafia, optional, (card_size or "poker").lower())
    chosen, found = (
        Edition.load(_layout("standard" if board is None else board), kit, hex_size, deck)
        if game is None
        else _pictured(Path(game), kit)
    )
    recipe = recipes.Recipe(chosen, kit, _papers(paper), _offset(back_offset), base_url)
    made = make(recipe.order(Path(out)), targets, recipe.to_json(), progress)
    return Build(
        Path(out), tuple(made.files), (*warnings, *found), tuple(made.notes), tuple(made.set_aside)
    )


def verify(what: "PathLike | Layout" = "standard") -> list[Finding]:
    """All that is wrong with a board, a game file or a build's folder."""
    if isinstance(what, str | os.PathLike) and is_game_file(Path(what)):
        from tabletop.kit import Kit

        return _pictured(Path(what), Kit.load())[1]
    if not (isinstance(what, str | os.PathLike) and Path(what).is_dir()):
        from tabletop.wars.verifier import verify_layout

        return verify_layout(_layout(what))

    from tabletop.targets import TARGETS

    _warm_up(TARGETS.values(), "making.verify", "games.stock")

    from tabletop.making.verify import verify_build
    from tabletop.recipes import reorder

    return verify_build(Path(what), lambda recipe: reorder(recipe, Path(what)))


def is_game_file(path: Path) -> bool:
    from tabletop.documents import parse_json
    from tabletop.files import read_text

    data = parse_json(read_text(path), str(path)) if path.is_file() else None
    return isinstance(data, dict) and "components" in data


def _warm_up(targets: Iterable["Target"], *modules: str) -> None:
    from tabletop.making.workers import warm_up

    warm_up([*(f"tabletop.{name}" for name in modules), *(each.module_name for each in targets)])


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
