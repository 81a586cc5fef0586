"""How much the server takes. docs/together.md quotes this table, and a test holds it to it."""

from tabletop.files import MAX_BYTES

BODY_BYTES = MAX_BYTES
UPLOAD_BYTES = 25_000_000  # Of a picture or a font, which only the host can send.
MESSAGE_BYTES = 1_000  # From a page, on a socket.
