"""The address at which a proxy or a tunnel offers the server."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from tabletop.errors import InputError

USUAL_PORTS = {"http": 80, "https": 443}
EXAMPLE = "https://games.example.org"


@dataclass(frozen=True)
class PublicUrl:
    scheme: str
    name: str  # As a browser sends it: in lower case and ASCII.
    port: int

    @classmethod
    def parse(cls, url: str) -> "PublicUrl":
        try:
            parts = urlsplit(url.strip())
            name, port = (parts.hostname or "").encode("idna").decode(), parts.port
        except ValueError:
            raise InputError(f"{url!r} is not an address; write it like {EXAMPLE}") from None
        if parts.scheme not in USUAL_PORTS or not re.fullmatch(r"[\w.:-]+", name) or port == 0:
            raise InputError(f"{url!r} is not a whole web address; write it like {EXAMPLE}")
        name = f"[{name}]" if ":" in name else name
        public = cls(parts.scheme, name, port or USUAL_PORTS[parts.scheme])
        if parts.path.strip("/"):
            raise InputError(
                f"{url}: the pages cannot be served under a path; give them a name or a port "
                f"of their own, such as {public.origin}"
            )
        if parts.query or parts.fragment or "@" in parts.netloc:
            raise InputError(f"the public address takes only a name and a port: {public.origin}")
        return public

    @property
    def secure(self) -> bool:
        return self.scheme == "https"

    @property
    def origin(self) -> str:
        usual = self.port == USUAL_PORTS[self.scheme]
        return f"{self.scheme}://{self.name}{'' if usual else f':{self.port}'}"

    @property
    def hosts(self) -> tuple[str, str]:
        """What a proxy may send as `Host`. Many leave out the port."""
        return self.name, f"{self.name}:{self.port}"
