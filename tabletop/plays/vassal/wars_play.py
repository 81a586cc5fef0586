"""What Mafia Wars pieces do in VASSAL.

A figure remembers its weapon and wears a badge, while the weapon's own piece waits out of sight.
A family is known by the number of its seat, from 0.
"""

from collections.abc import Mapping, Sequence

from tabletop.box.tables import Seat
from tabletop.language import Language
from tabletop.phrases import say, say_as
from tabletop.render.paths import Point
from tabletop.targets.vassal import traits as trait
from tabletop.targets.vassal.module import NEXT_TURN, RESET
from tabletop.targets.vassal.sequences import Field
from tabletop.targets.vassal.text import blank, renamed, suffixed
from tabletop.targets.vassal.traits import MOVED, OUT_OF_SIGHT, Trait, command, ctrl, signal, tell
from tabletop.targets.vassal.zones import ZONE

WEAPONS = ("pistol", "sniper")  # A figure's `Weapon` counts these from 1. A dagger is 0.

SWAP, KILL = ctrl("G"), ctrl("K")
RECRUITED = signal("recruited")
TAKE, LAY_DOWN, BURY, BEATEN = map(signal, ("take", "layDown", "bury", "beaten"))
HERE, THERE, SEARCH, FOUND = map(signal, ("here", "there", "search", "found"))
OFFER, HIDE, DROP, SHOW = map(signal, ("offer", "hide", "drop", "show"))
ARM, DISARM, REFUSE, ACCEPT = map(signal, ("arm", "disarm", "refuse", "accept"))

_PLAYER, _PIECE = blank("PlayerName"), blank("newPieceName")
_ON_BOARD = f'CurrentZone=="{ZONE}"'


def starting_values(seats: int) -> dict[str, Field]:
    counters = ("Turn", "Dead", "Killer", "Found", "Unwanted", "AtX", "AtY")
    return dict.fromkeys((*counters, *(f"Beaten{n}" for n in range(seats))), 0)


def figure(
    badges: Mapping[str, str],
    names: Sequence[str],
    offset: int,
    morgue: Point,
    step: Point,
    language: Language,
) -> list[Trait]:
    """The dead lie in rows from `morgue`, a `step` apart."""
    images = ["", *(badges.get(kind, "") for kind in WEAPONS)]
    x, y = f"{{{morgue[0]}+Dead%8*{step[0]}}}", f"{{{morgue[1]}+Dead/8%2*{step[1]}}}"
    holding = ["", *(suffixed(f" ({name})") for name in names)]
    swap = language(say("Swap, put down or take a weapon"))
    swapped = say(
        "{player} changes weapons on {hex}: {piece}",
        player=_PLAYER,
        hex=blank("location"),
        piece=_PIECE,
    )
    landed = f"{{Weapon==0 && {_ON_BOARD} && LocationName!=OldLocation}}"
    return [
        trait.marker("Kind", "figure"),
        trait.variable("Weapon", 0, {ARM: "{Found}", DISARM: 0, RESET: 0}),
        trait.layer("Weapon", images, holding, (offset, offset)),
        trait.set_global("AtX", {HERE: "{CurrentX}", THERE: "{OldX}"}),
        trait.set_global("AtY", {HERE: "{CurrentY}", THERE: "{OldY}"}),
        trait.set_global("Found", {SEARCH: 0}),
        trait.set_global("Unwanted", {REFUSE: "{Weapon}", ACCEPT: 0}),
        trait.set_global("Dead", {BURY: "{Dead+1}"}),
        trait.send_to(BURY, x, y),
        tell(OFFER, OFFER, '{Kind=="weapon" && Type!=Unwanted && LocationName=="$LocationName$"}'),
        tell(DROP, DROP, '{Kind=="weapon" && Type==$Weapon$ && Carried==1}'),
        command("", TAKE, [SEARCH, OFFER, ARM], f"{{{_ON_BOARD}}}"),
        command("", LAY_DOWN, [SEARCH, DROP, DISARM], "{Weapon!=0}"),
        command("", MOVED, [ACCEPT, TAKE], landed),  # Rule 3.
        command("", MOVED, [THERE, LAY_DOWN], f"{{!({_ON_BOARD})}}"),  # Rule 5.
        command(swap, SWAP, [REFUSE, HERE, LAY_DOWN, TAKE]),  # Rule 4.
        trait.report(SWAP, swapped, language),
    ]


def weapon(kind: str) -> list[Trait]:
    """Of several weapons that hear a call, `Found` lets only the first answer."""
    return [
        trait.marker("Kind", "weapon"),
        trait.marker("Type", WEAPONS.index(kind) + 1),
        trait.variable("Carried", 0, {HIDE: 1, SHOW: 0, RESET: 0}),
        trait.set_global("Found", {FOUND: "{Type}"}),
        trait.send_to(HIDE, OUT_OF_SIGHT, OUT_OF_SIGHT),
        trait.send_to(SHOW, "{AtX}", "{AtY}"),
        command("", OFFER, [FOUND, HIDE], "{Found==0}"),
        command("", DROP, [FOUND, SHOW], "{Found==0}"),
    ]


def goon(
    family: int, images: Sequence[str], names: Sequence[str], language: Language
) -> list[Trait]:
    """`images` and `names` are those of each family's goons."""
    return [
        trait.variable("Family", family, {RECRUITED: "{Killer}", RESET: family}),
        trait.layer("Family", images, [renamed(name) for name in names]),
        trait.prototype("figure"),
        command(language(say_as("button", "Kill")), KILL, [HERE, LAY_DOWN, BURY]),
        trait.report(KILL, say("{piece} is killed", piece=blank("oldPieceName")), language),
    ]


def don(family: int, seats: Sequence[Seat], language: Language) -> list[Trait]:
    """Rule 10: the Don's menu names each rival who could have killed him."""
    rivals = {n: signal(f"killedBy{n}") for n in range(len(seats)) if n != family}
    traits = [
        trait.prototype("figure"),
        trait.set_global("Killer", {key: n for n, key in rivals.items()}),
        trait.set_global(f"Beaten{family}", {BEATEN: 1, RESET: 0}),
        tell(BEATEN, RECRUITED, f'{{Kind=="figure" && Family=="{family}" && {_ON_BOARD}}}'),
        tell(BEATEN, NEXT_TURN, f'{{Kind=="button" && Turn=={family}}}'),
        trait.report(
            BURY, say("{don} is killed, and his goons are recruited", don=_PIECE), language
        ),
    ]
    for n, key in reversed(rivals.items()):  # A menu lists the outermost trait first.
        traits += [
            command(
                language(say("Killed by {family}", family=seats[n].name)),
                key,
                [HERE, LAY_DOWN, BURY, BEATEN],
            ),
            trait.forbid([key], f"{{Beaten{n}==1 || Beaten{family}==1}}"),
        ]
    return traits


def seat(family: int, to_move: str, beaten: str) -> list[Trait]:
    state = f"{{Beaten{family}==1 ? 2 : Turn=={family} ? 1 : 0}}"
    return [trait.marker("Kind", "seat"), trait.layer(state, ["", to_move, beaten]), trait.FIXED]


def next_turn(seats: int, language: Language) -> list[Trait]:
    """The turn goes to the first seat after this one that is not beaten."""
    later = [f"(Turn+{steps})%{seats}" for steps in range(1, seats)]
    choice = "".join(f'GetProperty("Beaten"+{n})==0 ? {n} : ' for n in later)
    return [
        trait.marker("Kind", "button"),
        trait.set_global("Turn", {NEXT_TURN: f"{{{choice}Turn}}", RESET: 0}),
        trait.set_global("Dead", {RESET: 0}),
        trait.report(RESET, say("{player} puts every piece back", player=_PLAYER), language),
        trait.on_click(NEXT_TURN),
        trait.FIXED,
    ]
