"""A token folder at one moment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tabletop.art.findings import findings
from tabletop.art.party.roles import Roles
from tabletop.art.slots import Slot, slots
from tabletop.documents import Json
from tabletop.errors import Finding
from tabletop.kit import Kit
from tabletop.token_files import THEME
from tabletop.web.edition.folder import WORDED, Stamps, digest, document, reworded

USUAL: Json = {"theme": "noir", "language": "en", "font": []}  # The options of a look.


@dataclass(frozen=True, eq=False)
class HeldKit(Kit):
    """It keeps its token files as they were, so one that is half saved troubles no page."""

    held: Mapping[str, Json] = field(default_factory=dict)

    def document(self, name: str) -> Json:
        if name not in self.held:
            return super().document(name)
        found: Json = reworded(self.held[name], lambda word: self.language.lookup(word, name))
        return found


@dataclass(frozen=True, eq=False)
class Reading:
    """Whatever `faults` kept from being read is as it last was."""

    stamps: Stamps
    kit: Kit
    roles: Roles
    slots: Mapping[str, Slot]
    documents: Mapping[str, Json]  # By file, laid over ours and not yet translated.
    warnings: tuple[Finding, ...] = ()
    faults: tuple[str, ...] = ()

    @property
    def revision(self) -> str:
        return digest(self.stamps)


def read(folder: Path | None, theme: str, language: str, fonts: Sequence[Path]) -> Reading:
    """The whole folder, or the first of its faults as an error."""
    kit = HeldKit.load(theme, folder, fonts, language)
    documents = {name: document(name, folder) for name in (*WORDED, THEME + kit.theme.name)}
    kit = replace(kit, held=documents)
    return Reading((), kit, Roles.load(kit), slots(kit), documents, tuple(findings(kit)))
