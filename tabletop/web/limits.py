"""How much the server takes. docs/together.md quotes these, and a test holds it to them."""

from collections import Counter
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_network
from threading import Lock
from time import monotonic

from werkzeug.exceptions import TooManyRequests

from tabletop import files
from tabletop.phrases import say


@dataclass
class Limit:
    most: int
    refusal: str

    def check(self, taken: int, retry_after: int | None = None) -> None:
        """Answer 429 if so many leave no room for one more."""
        if taken >= self.most:
            raise TooManyRequests(self.refusal, retry_after=retry_after)


_TOO_FAST = say("too much has been asked from your network; wait a minute")
_TOO_MANY = say("too many screens are connected, so this one follows slowly")

# The host is held to none of these.
REQUESTS = Limit(6_000, _TOO_FAST)  # A minute, from an address: 40 phones open a page and poll.
CHANGES = Limit(1_200, _TOO_FAST)  # Of those, POSTs: each of the 40 taps every two seconds.
GUESTS = Limit(200, say("this game has as many guests as it can take"))
GAMES = Limit(200, say("this server has as many games with guests as it can take; try later"))
SOCKETS = Limit(1_000, _TOO_MANY)
SOCKETS_A_TOPIC = Limit(300, _TOO_MANY)
SOCKETS_AN_ADDRESS = Limit(300, _TOO_MANY)

CONNECTIONS = 4_000  # Of any kind. A browser keeps up to six beside its socket.
BODY_BYTES = files.MAX_BYTES
UPLOAD_BYTES = 25_000_000  # Of a picture or a font, which only the host can send.
MESSAGE_BYTES = 1_000  # From a page, on a socket.


class Rates:
    """What each address has asked in this minute. A new minute forgets them all."""

    def __init__(self) -> None:
        self._lock, self._minute = Lock(), 0.0
        self._requests: Counter[str] = Counter()
        self._changes: Counter[str] = Counter()

    def count(self, address: str, changing: bool) -> None:
        with self._lock:
            minute, second = divmod(monotonic(), 60)
            if minute != self._minute:
                self._minute, self._requests, self._changes = minute, Counter(), Counter()
            REQUESTS.check(self._requests[address], 60 - int(second))
            if changing:
                CHANGES.check(self._changes[address], 60 - int(second))
                self._changes[address] += 1
            self._requests[address] += 1


def counted_as(address: str) -> str:
    """One home has a whole network of IPv6 addresses."""
    try:
        own = IPv6Address(address)
    except ValueError:
        return address
    return str(own.ipv4_mapped or ip_network((int(own), 64), strict=False))
