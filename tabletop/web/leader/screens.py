"""What one phone is sent. Its HTML is drawn from what is public, and "own" has all the rest."""

from dataclasses import dataclass
from functools import lru_cache
from time import time
from typing import NamedTuple, Self

from flask import get_template_attribute, render_template, request

from tabletop.documents import Json
from tabletop.errors import InputError, TabletopError
from tabletop.kit import Kit
from tabletop.party.lobby import Lobby, Member
from tabletop.party.names import name_key
from tabletop.party.phone_views import OwnView, own_view, table_view
from tabletop.party.phone_words import meanings, said
from tabletop.party.views import player_view
from tabletop.web.guards import is_host
from tabletop.web.leader.deadlines import keep_deadline
from tabletop.web.leader.evenings import EveningTable, opened, rounds_dealt
from tabletop.web.leader.guests import UNSHOWN, screen_link
from tabletop.web.leader.lobbies import required_lobby, this_phone
from tabletop.web.leader.own import own_part
from tabletop.web.leader.told import clock, table_knows
from tabletop.web.live.feeds import listening
from tabletop.web.saves import STEADY
from tabletop.web.site import site


@dataclass(frozen=True)
class Visitor:
    """Whoever is asking. One who is not `seated` in the latest round watches a table."""

    lobby: Lobby
    member: Member | None
    knock: Member | None
    table: EveningTable | None
    seated: str | None

    @classmethod
    def of(cls, evening_id: str) -> Self:
        """Hold `STEADY`."""
        try:
            return cls._found(evening_id)
        except TabletopError:  # Its words may name a role.
            raise InputError(UNSHOWN) from None

    @classmethod
    def _found(cls, evening_id: str) -> Self:
        lobby, phone = required_lobby(evening_id), this_phone(evening_id)
        member, knock = lobby.holder(phone), lobby.knock_of(phone)
        if not (rounds := rounds_dealt(evening_id)):
            return cls(lobby, member, knock, None, None)
        seats = opened(evening_id).overview.seats
        number, seated = seats.get(name_key(member.name) if member else "", (1, None))
        # A host who plays is back at their own table with each deal.
        may_roam = not seated or request.args.get("round", type=int) == rounds
        wanted = request.args.get("table", number, type=int) if may_roam and is_host() else number
        if wanted != number:
            number, seated = wanted, None
        table = EveningTable.open(evening_id, number)
        if table.game.problem:
            raise InputError(table.game.problem)
        return cls(lobby, member, knock, table, seated)


def phone_state(evening_id: str) -> Json:
    with STEADY:
        visitor, host = Visitor.of(evening_id), is_host()
        table = visitor.table if visitor.member or host else None
        game = _game_state(visitor, table, host) if table else None
    listening(visitor.member.name if visitor.member else None)
    if game:
        return game
    html = render_template("leader/door.html", id=evening_id, host=host, **vars(visitor))
    return {"html": html, "faces": "", "turn": None, "clock": None, "own": None}


def turn_of(table: EveningTable, turn: int) -> str:
    return f"{table.round} {table.number} {turn}"


class Stance(NamedTuple):
    """All in which two players' pages differ. The whole table knows it."""

    joined: bool
    away: bool
    seated: bool
    living: bool
    has_card: bool
    paused: bool
    let_in: tuple[str, ...]  # Those whose place went to a new phone in this round.

    @classmethod
    def of(cls, visitor: Visitor, table: EveningTable, has_card: bool) -> Self:
        member, game, number = visitor.member, table.phone_game, table.round
        return cls(
            joined=member is not None,
            away=member is not None and member.away,
            seated=visitor.seated is not None,
            living=visitor.seated in table.lead.now.standing.alive,
            has_card=has_card,
            paused=game is not None and game.deadline.is_paused(time()),
            let_in=tuple(each.name for each in visitor.lobby.members if each.let_in == number),
        )


def _game_state(visitor: Visitor, table: EveningTable, host: bool) -> Json:
    kit, name, own = site().kit, visitor.seated, _own(table, visitor.seated)
    knows, stance = _knows(table, kit), Stance.of(visitor, table, has_card=own is not None)
    if game := table.phone_game:
        keep_deadline(table, game)
    if host:
        html = _drawn(table, stance, _host_knows(table, visitor.lobby))
    else:
        html = _drawn_for_guests(table, stance, kit)
    return {
        "html": html,
        "faces": knows["faces"],
        "turn": turn_of(table, game.turn if game else 0),
        "clock": clock(table),
        "own": own_part(name, own, knows["view"], knows["words"]) if name and own else None,
    }


def _own(table: EveningTable, name: str | None) -> OwnView | None:
    if name and (game := table.phone_game):
        return own_view(game, name)
    is_handed_out = name and table.way == "links"
    return OwnView(player_view(table.lead.now, str(name)).role) if is_handed_out else None


def _host_knows(table: EveningTable, lobby: Lobby) -> Json:
    """While the game runs its revision is a secret, since it changes with each tap at night."""
    return {
        "lobby": lobby,
        "number": table.number,
        "tables": len(table.tables),
        "playing": table.playing,
        "screen": screen_link(table),
        "seen": None if table.game.is_running else table.revision,
    }


def _drawn(table: EveningTable, stance: Stance, host: Json | None = None) -> str:
    values = _knows(table, site().kit) | stance._asdict()
    return render_template("leader/playing-phone.html", id=table.id, host=host, **values)


@lru_cache(maxsize=256)
def _drawn_for_guests(table: EveningTable, stance: Stance, _: Kit) -> str:
    return _drawn(table, stance)


@lru_cache(maxsize=256)  # Once for all the phones at a table.
def _knows(table: EveningTable, _: Kit) -> Json:
    phones = table_view(game) if (game := table.phone_game) else None
    knows = table_knows(table)
    view, words = knows["view"], knows["words"]
    scoreboard = get_template_attribute("leader/parts.html", "scoreboard")
    return knows | {
        "phones": phones,
        "lines": said(table.lead, words) if phones else knows["announced"],
        "meanings": meanings(phones, words) if phones else [],
        "scoreboard": scoreboard(knows["scores"], knows["uncounted"]),
        "faces": render_template("leader/faces.html", cast=view.cast, words=words),
    }
