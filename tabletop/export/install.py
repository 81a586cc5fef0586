"""Putting a finished build in place of the last, whole or not at all, harming nothing else."""

import contextlib
import itertools
import signal
import tempfile
import threading
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from tabletop.errors import InputError
from tabletop.export.manifest import MANIFEST, Entry, Manifest

Rename = tuple[Path, Path]


def previous_build(out: Path) -> Manifest:
    """What an earlier build wrote here, which is all that this one may replace."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: this is a file; give --out a folder")
    if not (out / MANIFEST).exists():
        return Manifest()
    try:
        return Manifest.read(out)
    except InputError as error:
        raise InputError(
            f"{error}\nTo start afresh, build into an empty folder with --out."
        ) from None


def install(out: Path, files: Mapping[str, bytes], outdated: Sequence[Entry]) -> list[Path]:
    """Write the files and remove the outdated ones. Edited ones are set aside and returned."""
    try:
        removed, set_aside = _make_room(out, files, outdated)
        out.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".staging-", dir=out) as name:
            staging = Path(name)
            renames = set_aside + [(path, staging / f"old-{n}") for n, path in enumerate(removed)]
            for n, (path, data) in enumerate(files.items()):
                (staging / f"new-{n}").write_bytes(data)
                (out / path).parent.mkdir(parents=True, exist_ok=True)
                renames.append((staging / f"new-{n}", out / path))
            with _uninterrupted():
                _rename_all(renames)
    except OSError as error:
        raise InputError(
            f"{error.filename or out}: cannot write there ({error.strerror}); "
            "close the file if it is open, or choose another folder with --out"
        ) from None
    return [new for _, new in set_aside]


def _make_room(
    out: Path, files: Mapping[str, bytes], outdated: Sequence[Entry]
) -> tuple[list[Path], list[Rename]]:
    """The files that are ours to remove, and new names for those that hold someone's work."""
    ours = {entry.path: entry for entry in outdated}
    removed, set_aside = [], []
    for name in dict.fromkeys([*ours, *files]):
        path = out / name
        if not path.exists():
            continue
        same = path.is_file() and path.read_bytes() == files.get(name)
        if same or name == MANIFEST or (name in ours and ours[name].is_intact(out)):
            removed.append(path)
        elif name in files and name in ours:
            set_aside.append((path, _free_name(path)))
        elif name in files:
            raise InputError(
                f"{path}: no build wrote this, so none will replace it; "
                "move it, or choose another folder with --out"
            )
    return removed, set_aside


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.edited-{n}{path.suffix}") for n in itertools.count(1))
    return next(name for name in names if not name.exists())


def _rename_all(renames: Sequence[Rename]) -> None:
    with contextlib.ExitStack() as undo:
        for old, new in renames:
            old.replace(new)
            undo.callback(new.replace, old)
        undo.pop_all()


@contextlib.contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and `kill` for the moment that the renames take."""
    held: list[int] = []
    is_main = threading.current_thread() is threading.main_thread()
    handlers = {
        number: signal.signal(number, lambda caught, _: held.append(caught))
        for number in ((signal.SIGINT, signal.SIGTERM) if is_main else ())
    }
    try:
        yield
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for caught in held:
            signal.raise_signal(caught)
