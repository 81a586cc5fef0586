"""The illustrations, by the names that `roles.json` gives them.

Each is 100 wide about x = 0, and stands on y = 100. A poker card shows it up to y = 7, and its
sky goes on to y = -50 for taller cards.
"""

from tabletop.art.party import (
    announcer,
    barkeep,
    flapper,
    gangster,
    godfather,
    jester,
    mason,
    mayor,
    physician,
    sleuth,
    vigilante,
)

NO_PORTRAIT = "emblem"  # The picture of a role that has none: see `emblem.py`.

POSTERS = {
    "gangster": gangster.poster,
    "flapper": flapper.poster,
    "sleuth": sleuth.poster,
    "physician": physician.poster,
    "announcer": announcer.poster,
    "godfather": godfather.poster,
    "vigilante": vigilante.poster,
    "barkeep": barkeep.poster,
    "mayor": mayor.poster,
    "mason": mason.poster,
    "jester": jester.poster,
}
