"""A token folder at one moment."""

from collections.abc import Mapping
from dataclasses import dataclass

from tabletop.art.party.roles import Roles
from tabletop.art.slots import Slot, slots
from tabletop.documents import Json
from tabletop.errors import Finding
from tabletop.kit import Kit
from tabletop.token_files import THEME
from tabletop.web.edition.folder import WORDED, Stamps, digest, document

USUAL: Json = {"theme": "noir", "language": "en", "font": []}  # The options of a look.


@dataclass(frozen=True)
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


def our_reading() -> Reading:
    kit = Kit.load()
    documents = {name: document(name, None) for name in (*WORDED, THEME + kit.theme.name)}
    return Reading((), kit, Roles.load(kit), slots(kit), documents)
