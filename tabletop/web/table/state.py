"""The table as one person's page shows it."""

from flask import request

from tabletop.documents import Json
from tabletop.wars.commentary import narrate
from tabletop.wars.layout import built_in_name
from tabletop.wars.record import STANDARD
from tabletop.web import bots, pictures
from tabletop.web.boards import offered
from tabletop.web.guards import fit_to_tell
from tabletop.web.links import guest_link
from tabletop.web.live.feeds import cursor
from tabletop.web.site import site
from tabletop.web.table import coach, games, pace
from tabletop.web.table.game import Game
from tabletop.web.table.happenings import happenings
from tabletop.web.table.seats import HOST, PERSON, REMATCH, Seats
from tabletop.web.table.table import Table
from tabletop.web.table.view import scene

# A cursor marks the game so many plies back, so that after an undo one of its marks still holds.
CURSOR_STEPS = (0, 12, 100)


def state_of(name: str, table: Table, me: str) -> Json:
    game, seats = table.game, table.seats
    ply = min(request.args.get("ply", game.plies, int), game.plies)
    shown = scene(site().kit, game.at(ply))
    to_move, fault = ply == game.plies and table.is_turn_of(me), pace.fault(name)
    return {
        **shown,
        "revision": table.revision,
        "mark": game.mark(ply),
        "plies": game.plies,
        "happenings": happenings(game, ply),
        "bot": table.bot_to_move,
        "paused": seats.paused,
        "standIn": bots.standing_in(),
        "botFault": fault and fit_to_tell(fault),
        "undo": table.undo_ply(me) is not None and not seats.open_wish,
        "redo": table.can_redo(me) if seats.invitation else bool(game.undone),
        "moves": shown["moves"] if to_move else [],
        "seats": [
            {**seat, "sitter": seats.bots.get(seat["family"], PERSON)} for seat in shown["seats"]
        ],
        "hint": coach.HINT.answer(game) if to_move else None,
        "review": coach.REVIEW.answer(game),
        "company": _company(name, seats, me) if seats.invitation else None,
        **_news(game, me),
    }


def link_to(name: str, seats: Seats) -> str:
    return guest_link("table.guests.page", name=name, invitation=seats.invitation)


def _news(game: Game, me: str) -> Json:
    """The setup and the whole log; or for a page that has those, the moves that it lacks."""
    plies = dict.fromkeys([*(max(0, game.plies - step) for step in CURSOR_STEPS), 0])
    own = "_".join(map(game.mark, plies))
    theirs = map(game.ply_of, (cursor() or "").split("_")[: len(CURSOR_STEPS) + 1])
    if (known := next((ply for ply in theirs if ply is not None), None)) is not None:
        return {"cursor": own, "tail": {"after": known, "log": _log(game, known)}}
    return {"cursor": own, **_setup(game, me), "log": _log(game, 0)}


def _setup(game: Game, me: str) -> Json:
    record = game.record
    start, layout = record.start, record.layout
    shared = {"stage": pictures.stage(layout), "first": start.turn, "rules": start.rules.names()}
    if me != HOST:
        return shared
    board = {"ownBoard": record.board != STANDARD, "builtIn": built_in_name(layout)}
    return {**shared, **board, **offered(layout)}


def _log(game: Game, after: int) -> list[Json]:
    return [
        {"family": before.position.turn, "move": str(move), "story": narrate(before.position, move)}
        for before, move in zip(game.moments[after:], game.record.moves[after:], strict=False)
    ]


def _company(name: str, seats: Seats, me: str) -> Json:
    """People go by their names here, and never by their ids."""
    present = games.present(name) | {me}
    watchers = present - {*seats.holders.values(), ""}
    return {
        "name": seats.names.get(me),
        "link": link_to(name, seats) if me == HOST else None,
        "holders": {
            family: {"name": seats.names[person], "you": person == me, "here": person in present}
            for family, person in seats.holders.items()
        },
        "free": seats.free,
        "hints": seats.hints,
        "watchers": [name for person, name in seats.names.items() if person in watchers],
        "unnamed": len(watchers - {*seats.names}),
        "wish": _wish(seats, me),
    }


def _wish(seats: Seats, me: str) -> Json | None:
    if not (wish := seats.wish):
        return None
    awaited = [] if wish.refused else seats.awaited(wish)
    return {
        "ply": wish.ply,
        "rematch": wish.ply == REMATCH,
        "by": seats.names[wish.by],
        "yours": me == wish.by,
        "awaited": [seats.names[person] for person in awaited],
        "awaitsYou": me in awaited,
        "refusedBy": wish.refused and seats.names[wish.refused],
    }
