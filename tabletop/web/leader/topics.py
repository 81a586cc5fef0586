"""The topics of an evening's feeds. Guests are not woken for a secret, or the timing would tell."""

from tabletop.web.site import site

LEADERS, GUESTS = "leader/{evening}", "leader/{evening}/guests"


def changed(evening_id: str, is_public: bool = True) -> None:
    for topic in (LEADERS, GUESTS) if is_public else (LEADERS,):
        site().hub.changed(topic.format(evening=evening_id))


def connected(evening_id: str) -> set[str]:
    """The lobby's members whose phones follow the evening now."""
    return site().hub.present(GUESTS.format(evening=evening_id))
