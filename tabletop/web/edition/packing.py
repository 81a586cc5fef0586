"""A copy of the look that stands alone, from which a build is made and can be made again."""

import shutil
import weakref
from pathlib import Path
from tempfile import mkdtemp

from tabletop.documents import Json, format_json, parse_json
from tabletop.files import read_text, write_whole
from tabletop.kit import Kit
from tabletop.kit.options import remember, remembered
from tabletop.kit.pictures import ART
from tabletop.kit.themes import load_theme, our_fonts
from tabletop.token_files import THEME
from tabletop.wars import Layout
from tabletop.web.edition.folder import WORDED

BOARD_FILE = "board.json"
BESIDE = ("*.po", "roles.csv", "roles.xlsx")
FILES = ("icc", "names")  # Options that name one, which may lie anywhere on this computer.
NOT_WHOLE = ("game", "only")  # Options that would build less than the studio shows.


class Packed:
    """The look as it is at this moment, whatever is edited later. The copy goes when this does."""

    def __init__(self, kit: Kit, layout: Layout) -> None:
        self.source, self.copy = kit.folder, Path(mkdtemp(prefix="tabletop-"))
        weakref.finalize(self, shutil.rmtree, self.copy, ignore_errors=True)
        _pack(kit, layout, self.copy)

    def as_theirs(self, message: str) -> str:
        """An error about the copy, naming the files that can be mended."""
        return message.replace(str(self.copy), str(self.source or "tokens"))


def _pack(kit: Kit, layout: Layout, copy: Path) -> None:
    """Only what a build reads goes in, and every path in it starts at the copy."""
    write_whole(copy / BOARD_FILE, format_json(layout.to_json()))
    if folder := kit.folder:
        for name in (*WORDED, THEME + kit.theme.name):
            if (path := folder / f"{name}.json").exists():
                write_whole(copy / path.name, format_json(_standing_alone(path, kit, copy)))
        for path in (path for pattern in BESIDE for path in folder.glob(pattern)):
            shutil.copyfile(path, copy / path.name)
    for picture in kit.pictures.values():
        write_whole(copy / ART / picture.file.path.name, picture.file.path.read_bytes())
    options = remembered(kit.folder, dict.fromkeys([*NOT_WHOLE, "board", "font"]))
    options |= {"board": copy / BOARD_FILE, "theme": kit.theme.name, "language": kit.language.code}
    options |= {key: copy / _copied(options[key], copy) for key in FILES if key in options}
    fonts = [copy / _copied(path, copy) for path in kit.fonts.users_files]
    remember(copy, options | ({"font": fonts} if fonts else {}))


def _standing_alone(path: Path, kit: Kit, copy: Path) -> Json:
    data = dict(parse_json(read_text(path), str(path)))
    data.pop("$schema", None)  # It may lie on this computer.
    if path.name.startswith(THEME):
        for style, font in load_theme(kit.theme.name, kit.folder)[1].items():
            if font not in our_fonts().values():
                data["fonts"][style] = _copied(font, copy)
    return data


def _copied(file: Path, copy: Path) -> str:
    """The file's name in the copy. Two from different folders may have had the same."""
    name, data = file.name, file.read_bytes()
    while (copy / name).exists() and (copy / name).read_bytes() != data:
        name = f"other-{name}"
    write_whole(copy / name, data)
    return name
