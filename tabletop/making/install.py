"""Putting a finished build in place of the last, whole or not at all, harming nothing else.

Files are made in a staging folder and then renamed into place. The renames are written down first,
so that if the process is killed among them, the next to open the folder can finish them.
"""

import itertools
import json
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from filecmp import cmp
from pathlib import Path

from filelock import FileLock, Timeout

from tabletop.errors import InputError
from tabletop.files import replace_file, write_whole
from tabletop.making.manifest import MANIFEST
from tabletop.making.signals import uninterrupted
from tabletop.targets.base.file import Entry

STAGING = ".staging"
_LOCK, _PLAN = "lock", "renames.json"

Rename = tuple[Path, Path]


@contextmanager
def staging(out: Path) -> Iterator[Path]:
    """An empty folder within `out` for this build alone, which is gone afterwards."""
    if out.exists() and not out.is_dir():
        raise InputError(f"{out}: this is a file; give `out` a folder")
    folder = out.absolute() / STAGING
    new_folders = [path for path in (folder, *folder.parents) if not path.exists()]
    with _writing(out):
        folder.mkdir(parents=True, exist_ok=True)
        try:
            lock = FileLock(folder / _LOCK).acquire(timeout=0)
        except Timeout:
            raise InputError(f"{out}: another build is filling it; wait for that to end") from None
    with ExitStack() as tidying:
        tidying.callback(_remove, folder, new_folders)
        tidying.enter_context(lock)
        with _writing(out):
            _finish_last(out, folder)
        yield folder


def recover(out: Path) -> None:
    """Finish the renames of a build that was killed, if there was one."""
    if (out / STAGING / _PLAN).exists():
        with staging(out):
            pass


def install(out: Path, files: Mapping[str, Path], outdated: Sequence[Entry]) -> list[Path]:
    """Move staged files in and outdated ones out. Edited ones are set aside and returned."""
    with _writing(out):
        renames, set_aside = _plan(out, files, outdated)
        for _, new in renames:
            new.parent.mkdir(parents=True, exist_ok=True)
        plan = [[str(path.absolute().relative_to(out.absolute())) for path in r] for r in renames]
        with uninterrupted(), ExitStack() as undo:
            write_whole(out / STAGING / _PLAN, json.dumps(plan))
            undo.callback((out / STAGING / _PLAN).unlink)
            for old, new in renames:
                replace_file(old, new)
                undo.callback(new.replace, old)
            undo.pop_all()
            (out / STAGING / _PLAN).unlink()
    for entry in outdated:
        for folder in Path(entry.path).parents[:-1]:
            with suppress(OSError):  # Only an empty folder goes.
                (out / folder).rmdir()
    return set_aside


def _plan(
    out: Path, files: Mapping[str, Path], outdated: Sequence[Entry]
) -> tuple[list[Rename], list[Path]]:
    """The renames, and the new names of the files that hold someone's work."""
    ours = {entry.path: entry for entry in outdated}
    renames, set_aside = [], []
    for number, name in enumerate(dict.fromkeys([*ours, *files])):
        path = out / name
        if path.exists():
            is_intact = name == MANIFEST or (name in ours and ours[name].is_intact(out))
            if is_intact or (name in files and cmp(path, files[name], shallow=False)):
                renames.append((path, out / STAGING / f"old-{number}"))
            elif name in files and name in ours:
                set_aside.append(_free_name(path))
                renames.append((path, set_aside[-1]))
            elif name in files:
                raise InputError(
                    f"{path}: no build wrote this, so none will replace it; "
                    "move it, or give `out` another folder"
                )
        if name in files:
            renames.append((files[name], path))
    return renames, set_aside


def _finish_last(out: Path, folder: Path) -> None:
    if (plan := folder / _PLAN).exists():
        for old, new in json.loads(plan.read_bytes()):
            is_inside = all((out / p).resolve().is_relative_to(out.resolve()) for p in (old, new))
            if is_inside and (out / old).exists() and not (out / new).exists():
                (out / old).replace(out / new)
        plan.unlink()
    for left in [*folder.iterdir(), *out.glob(f"{STAGING}-*")]:  # 0.1 numbered its folders.
        if left.is_dir():
            shutil.rmtree(left)
        elif left.parent == folder and left.name != _LOCK:
            left.unlink()


def _remove(folder: Path, new_folders: Sequence[Path]) -> None:
    with uninterrupted():
        if not (folder / _PLAN).exists():
            shutil.rmtree(folder, ignore_errors=True)
        for path in new_folders[1:]:
            with suppress(OSError):  # Only an empty folder goes.
                path.rmdir()


def _free_name(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.edited-{n}{path.suffix}") for n in itertools.count(1))
    return next(name for name in names if not name.exists())


@contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            f"{error.filename or out}: cannot write there ({error.strerror}); "
            "close the file if it is open, or give `out` another folder"
        ) from None
