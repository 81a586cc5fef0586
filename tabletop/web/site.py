"""What every page of one server shares."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from flask import current_app, g, has_request_context

from tabletop.kit import Kit
from tabletop.language import language_codes
from tabletop.web.limits import Rates
from tabletop.web.live.hub import Hub
from tabletop.web.public import PublicUrl
from tabletop.web.tasks import Task


@dataclass
class Site:
    data: Path  # Where games and drafts are kept.
    default_kit: Kit  # In the language of whoever has chosen none.
    secret: bytes  # Every key is made from it.
    lan: str | None  # The name or address that guests use, if they are let in.
    public: PublicUrl | None  # If that is a proxy's.
    hub: Hub
    fonts: Sequence[Path] = ()  # The host's own, for the kits of other languages.
    rates: Rates = field(default_factory=Rates)
    tasks: dict[tuple[str, str], Task] = field(default_factory=dict)  # By draft and job.
    kits: dict[str, Kit] = field(default_factory=dict)  # By language.
    look_query: str = ""  # For the address of a picture that browsers keep.

    @property
    def kit(self) -> Kit:
        """In the language of this request."""
        kit: Kit = g.get("kit", self.default_kit) if has_request_context() else self.default_kit
        return kit

    @property
    def languages(self) -> list[str]:
        """The codes of those on offer."""
        default = self.default_kit
        return list(dict.fromkeys([*language_codes(default.folder), default.language.code]))

    def wear(self, kit: Kit, revision: str) -> None:
        """From now on the pages have this look."""
        self.look_query = f"?look={revision}"
        self.default_kit, self.fonts, self.kits = kit, kit.fonts.users_files, {}

    def kit_in(self, code: str) -> Kit:
        kits, default = self.kits, self.default_kit
        if code == default.language.code:
            return default
        if code not in kits:
            kits[code] = Kit.load(default.theme.name, default.folder, self.fonts, code)
        return kits[code]


def site() -> Site:
    """The site that is answering this request."""
    current: Site = current_app.extensions["site"]
    return current
