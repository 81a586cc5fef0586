"""What the party game's cards, markers and buttons do in VASSAL.

Each computer draws a piece for its own `PlayerSide`, which is how one card shows its face to
some players and its back to the rest. `Gang` and `Sleuths` list sides, each between bars.
"""

from collections.abc import Mapping, Sequence
from itertools import count

from tabletop.games.party.table import PartyTable
from tabletop.party.deal import most_mafia
from tabletop.party.rules import MIN_PLAYERS
from tabletop.phrases import say
from tabletop.plays import words
from tabletop.targets.vassal import traits as trait
from tabletop.targets.vassal.sequences import Field
from tabletop.targets.vassal.text import blank, guarded
from tabletop.targets.vassal.traits import Trait, command, signal, tell

LEADING = "PlayerSide==LeadersSide"

CLICK, CLEAR, RECALL, PICK = map(signal, ("click", "clear", "recall", "pick"))
SERVE, AIM, DRAW, DEALT = map(signal, ("serve", "aim", "draw", "dealt"))
SHOW, PROBE, DEAL, TURN_OVER = map(signal, ("show", "probe", "deal", "turnOver"))


def starting_values(table: PartyTable) -> dict[str, Field]:
    numbers = {
        "Players": table.offer.total(),
        "Mafia": table.offer["mafia"],
        "Night": 0,
        "AtX": 0,
        "AtY": 0,
    }
    extras = {f"With{n}": int(card.key in table.offer) for n, card in enumerate(table.optional)}
    leader = guarded(table.kit.language(words.LEADERS_SEAT))
    sides = {"LeadersSide": leader, "Served": "", "Gang": "|", "Sleuths": "|"}
    return {**numbers, **extras, **sides}


def card(table: PartyTable, key: str, images: Sequence[str], scale: float) -> list[Trait]:
    """`images` are the back, the face, and the face that tells a detective the side."""
    knows = f"Shown==1 || {LEADING} || PlayerSide==Owner"
    if key == "mafia":
        knows += f" || {_listed('Gang')}"
    view = f'{{Owner=="" ? 0 : ({knows}) ? 1 : (Probed==1 && {_listed("Sleuths")}) ? 2 : 0}}'
    club = {"mafia": "Gang", "detective": "Sleuths"}.get(key)
    box, deck = pile_names(table)
    return [
        trait.variable("Owner", "", {DEALT: "{Served}", RECALL: ""}),
        trait.variable("Shown", 0, {SHOW: 1, RECALL: 0}),
        trait.variable("Probed", 0, {PROBE: 1, RECALL: 0}),
        trait.layer(view, images, scale=scale),
        *([trait.set_global(club, {DEALT: f'{{{club}+Served+"|"}}'})] if club else []),
        trait.return_to(RECALL, box),
        trait.return_to(DRAW, deck),
        trait.send_to(DEALT, "{AtX}", "{AtY}"),
        command("", PICK, [DRAW], f"{{Copy<={_wanted(table, key)}}}"),
        command(table.kit.language(say("Show the card to everybody")), SHOW, []),
        command(table.kit.language(say("Show the detective its side")), PROBE, []),
        trait.forbid([PROBE], '{Sleuths=="|"}'),
        trait.forbid([SHOW, PROBE], f'{{!({LEADING}) || Owner==""}}'),
        trait.STILL,
    ]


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
    fits = f"Players<={len(table.seats)} && {_wanted(table, 'normal')}>=0"
    return [
        *_clearing(),
        *(trait.set_global(club, {RECALL: "|"}) for club in ("Gang", "Sleuths")),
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
    """How many cards of a role the numbers call for."""
    others = {"mafia": "Mafia"}
    others |= {role.key: f"With{n}*{role.copies}" for n, role in enumerate(table.optional)}
    return others.get(key) or "-".join(["Players", *others.values()])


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
