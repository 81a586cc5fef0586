"""What the party game's cards, markers and buttons do in VASSAL.

Each computer draws a piece for its own `PlayerSide`, which is how one card shows its face to
some players and its back to the rest. A club, such as `Gang`, lists sides between bars.
"""

from collections.abc import Mapping, Sequence
from itertools import count

from tabletop.art.party.reference import SIDES
from tabletop.box.tables import Seat
from tabletop.games.party.table import PartyTable
from tabletop.party.deal import most_mafia
from tabletop.party.roles import MAFIA, NORMAL, Role
from tabletop.party.rules import MIN_PLAYERS
from tabletop.phrases import say
from tabletop.plays import words
from tabletop.targets.vassal import traits as trait
from tabletop.targets.vassal.sequences import Field
from tabletop.targets.vassal.text import blank, guarded
from tabletop.targets.vassal.traits import Key, Trait, command, signal, tell
from tabletop.targets.vassal.tree import rgb

LEADING = "PlayerSide==LeadersSide"
CHECKERS = "Checkers"

CLICK, CLEAR, RECALL, PICK = map(signal, ("click", "clear", "recall", "pick"))
SERVE, AIM, DRAW, DEALT = map(signal, ("serve", "aim", "draw", "dealt"))
SHOW, DEAL, TURN_OVER = map(signal, ("show", "deal", "turnOver"))


def starting_values(table: PartyTable) -> dict[str, Field]:
    numbers = {
        "Players": table.offer.total(),
        "Mafia": table.offered_mafia,
        "Night": 0,
        "AtX": 0,
        "AtY": 0,
    }
    extras = {f"With{n}": int(card.key in table.offer) for n, card in enumerate(table.optional)}
    leader = guarded(table.kit.language(words.LEADERS_SEAT))
    sides = {f"Side{seat.key}": guarded(seat.name) for seat in table.seats}
    clubs = dict.fromkeys(_clubs(table), "|")
    return {**numbers, **extras, "LeadersSide": leader, "Served": "", **sides, **clubs}


def card(table: PartyTable, role: Role, images: Sequence[str], scale: float) -> list[Trait]:
    """`images` are the back, the face, and the face that answers a check."""
    joined = [club for club, members in _clubs(table).items() if role in members]
    seen_by = (_listed(club) for club in joined if club != CHECKERS)
    knows = " || ".join(["Shown==1", LEADING, "PlayerSide==Owner", *seen_by])
    view = f'{{Owner=="" ? 0 : ({knows}) ? 1 : {_listed("Told")} ? 2 : 0}}'
    box, deck = pile_names(table)
    # An answer goes to one player, since several may hold a check.
    probes = {signal(f"probe{seat.key}"): seat for seat in table.seats if table.checkers}
    told = {key: f'{{Told+Side{seat.key}+"|"}}' for key, seat in probes.items()}
    return [
        trait.variable("Owner", "", {DEALT: "{Served}", RECALL: ""}),
        trait.variable("Shown", 0, {SHOW: 1, RECALL: 0}),
        trait.variable("Told", "|", {**told, RECALL: "|"}),
        trait.layer(view, images, scale=scale),
        *(_no_side(table) if role.appears == "alone" else []),
        *(trait.set_global(club, {DEALT: f'{{{club}+Served+"|"}}'}) for club in joined),
        trait.return_to(RECALL, box),
        trait.return_to(DRAW, deck),
        trait.send_to(DEALT, "{AtX}", "{AtY}"),
        command("", PICK, [DRAW], f"{{Copy<={_wanted(table, role.key)}}}"),
        command(table.kit.language(say("Show the card to everybody")), SHOW, []),
        *(each for key, seat in probes.items() for each in _probe(table, key, seat)),
        trait.forbid([SHOW, *probes], f'{{!({LEADING}) || Owner==""}}'),
        trait.STILL,
    ]


def _probe(table: PartyTable, key: Key, seat: Seat) -> list[Trait]:
    text = table.kit.language(say("Show its side to {player}", player=seat.name))
    has_no_check = f'{{!{CHECKERS}.contains("|"+Side{seat.key}+"|")}}'
    return [command(text, key, []), trait.forbid([key], has_no_check)]


def _no_side(table: PartyTable) -> list[Trait]:
    """No card stands for this answer, so it is written on the back."""
    texts = {0: " ", 1: table.kit.language(SIDES["alone"])}
    return trait.caption(texts, f"({_listed('Told')} ? 1 : 0)", 26, rgb(table.kit.theme.text))


def hand(table: PartyTable, number: int) -> list[Trait]:
    """An unseen piece at a player's place, which draws one card to itself."""
    return [
        trait.marker("Kind", "hand"),
        trait.marker("Side", table.seats[number - 1].name),
        trait.set_global("Served", {AIM: "{Side}"}),
        trait.set_global("AtX", {AIM: "{CurrentX}"}),
        trait.set_global("AtY", {AIM: "{CurrentY}"}),
        tell(DRAW, DEALT, f'{{DeckName=="{pile_names(table)[1]}"}}', from_deck=1),
        command("", SERVE, [AIM, DRAW], f"{{Players>={number}}}"),
        trait.FIXED,
    ]


def vote(side: str, image: str, scale: float, home: tuple[int, int]) -> list[Trait]:
    """Rule 7: at night a chip shows only to its owner and the leader."""
    view = f"{{(Night==0 || {LEADING} || PlayerSide==Side) ? 1 : 0}}"
    return [
        trait.marker("Kind", "vote"),
        trait.marker("Side", side),
        trait.layer(view, ["", image], scale=scale),
        trait.send_to(CLEAR, *home),
        trait.LOOSE,
    ]


def out(image: str, scale: float, home: tuple[int, int]) -> list[Trait]:
    return [
        trait.marker("Kind", "out"),
        trait.layer("{0}", [image], scale=scale),
        trait.send_to(RECALL, *home),
        trait.LOOSE,
    ]


def deal(table: PartyTable) -> list[Trait]:
    language = table.kit.language
    leader, last, mafia = map(blank, ("PlayerName", "Players", "Mafia"))
    dealt = say(
        "{leader} deals to Players 1 to {last}. Mafia: {mafia}.",
        leader=leader,
        last=last,
        mafia=mafia,
    )
    fits = f"Players<={len(table.seats)} && {_wanted(table, NORMAL)}>=0"
    fits += f" && {_wanted(table, MAFIA)}>=0"
    return [
        *_clearing(),
        *(trait.set_global(club, {RECALL: "|"}) for club in _clubs(table)),
        trait.set_global("Night", {RECALL: 0}),
        tell(RECALL, RECALL, '{Kind=="card" || Kind=="out"}'),
        tell(PICK, PICK, '{Kind=="card"}'),
        tell(SERVE, SERVE, '{Kind=="hand"}'),
        trait.report(DEAL, dealt, language),
        trait.report(
            AIM, say("Those roles do not fit these players. Change the numbers."), language
        ),
        command("", DEAL, [CLEAR, RECALL, PICK, SERVE]),
        *_leaders_button([DEAL], fits),
        command("", CLICK, [AIM], f"{{{LEADING} && !({fits})}}"),
    ]


def day_or_night() -> list[Trait]:
    """The chips go home first, so that the morning shows none of the night's signals."""
    turn_over = trait.set_global("Night", {TURN_OVER: "{1-Night}"})
    return [*_clearing(), turn_over, *_leaders_button([CLEAR, TURN_OVER])]


def clear_votes() -> list[Trait]:
    return [*_clearing(), *_leaders_button([CLEAR])]


def choose_players(table: PartyTable) -> list[Trait]:
    choices = {n: signal(f"players{n}") for n in range(MIN_PLAYERS, len(table.seats) + 1)}
    return [
        trait.set_global("Players", {key: n for n, key in choices.items()}),
        trait.set_global("Mafia", {key: table.suggested_mafia(n) for n, key in choices.items()}),
        *_leaders_menu(table, {key: (words.players(n), "true") for n, key in choices.items()}),
    ]


def choose_mafia(table: PartyTable) -> list[Trait]:
    """Each number is on offer from the fewest players that the rules allow it for."""
    numbers, entries = {}, {}
    for mafia in range(1, most_mafia(len(table.seats)) + 1):
        fewest = next(n for n in count(MIN_PLAYERS) if most_mafia(n) >= mafia)
        key = signal(f"mafia{mafia}")
        numbers[key], entries[key] = mafia, (words.mafia(mafia), f"Players>={fewest}")
    return [trait.set_global("Mafia", numbers), *_leaders_menu(table, entries)]


def choose_roles(table: PartyTable) -> list[Trait]:
    setters, entries = [], {}
    for n, role in enumerate(table.optional):
        add, drop = signal(f"with{n}"), signal(f"without{n}")
        setters.append(trait.set_global(f"With{n}", {add: 1, drop: 0}))
        entries[add] = (say("Add: {role}", role=role.name), f"With{n}==0")
        entries[drop] = (say("Leave out: {role}", role=role.name), f"With{n}==1")
    return [*setters, *_leaders_menu(table, entries)]


def pile_names(table: PartyTable) -> tuple[str, str]:
    """The box of all the cards, and the deck that is shuffled for one deal."""
    return f"box-{len(table.seats)}", f"deck-{len(table.seats)}"


def _wanted(table: PartyTable, key: str) -> str:
    """How many cards of a role the numbers call for. A mafia role is one of the mafia."""
    dealt = {role: f"With{n}*{role.copies}" for n, role in enumerate(table.optional)}
    family = [cards for role, cards in dealt.items() if role in table.family]
    others = [cards for role, cards in dealt.items() if role not in table.family]
    plain = {MAFIA: "-".join(["Mafia", *family]), NORMAL: "-".join(["Players-Mafia", *others])}
    return (plain | {role.key: cards for role, cards in dealt.items()})[key]


def _clubs(table: PartyTable) -> dict[str, list[Role]]:
    """The roles whose holders each club lists. In all but one they see each other's cards."""
    lodges = {f"Lodge{n}": [role] for n, role in enumerate(table.lodges)}
    gang = [table.roles.cards[MAFIA].role, *table.family]
    return {"Gang": gang, **lodges, CHECKERS: table.checkers}


def _listed(club: str) -> str:
    return f'{club}.contains("|"+PlayerSide+"|")'


def _clearing() -> list[Trait]:
    return [tell(CLEAR, CLEAR, '{Kind=="vote"}')]


def _leaders_button(sends: Sequence[str], when: str = "true") -> list[Trait]:
    press = command("", CLICK, sends, f"{{{LEADING} && {when}}}")
    return [press, trait.on_click(CLICK), trait.FIXED]


def _leaders_menu(table: PartyTable, entries: Mapping[str, tuple[str, str]]) -> list[Trait]:
    """For each key, its words and when it is on offer."""
    traits = []
    for key, (text, when) in reversed(list(entries.items())):
        traits += [
            command(table.kit.language(text), key, []),
            trait.forbid([key], f"{{!({LEADING} && {when})}}"),
        ]
    return [*traits, trait.on_click("", menu=True), trait.STILL]
