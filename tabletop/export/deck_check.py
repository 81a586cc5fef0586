"""Whether a folder of card images is the deck that was ordered."""

from collections.abc import Iterator

from tabletop.art.party.roles import STANDARD_ROLES
from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.screen_cards import BACK, FOLDER, face_path

IMAGES = f"{FOLDER}/*.png"


def check_counts(built: Built) -> Iterator[Finding]:
    """Each standard role has its number of cards, and there is a back for every card."""
    faces = {path: entry.count or 0 for path, entry in built.listed(IMAGES).items() if path != BACK}
    standard = set(map(face_path, STANDARD_ROLES))
    optional = sum(count for path, count in faces.items() if path not in standard)
    counts = built.edition.deck.standard_counts(optional)
    for role, count in counts.items():
        yield from built.check_count(face_path(role), count)
    yield from built.check_count(BACK, sum(counts.values()) + optional)
