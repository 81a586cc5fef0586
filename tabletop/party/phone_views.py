"""What the table may know of a game that the server leads, and what one player may know besides."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tabletop.party.deadline import Deadline
from tabletop.party.phone_game import PhoneGame
from tabletop.party.record import Record
from tabletop.party.roles import Role, Side
from tabletop.party.scene import counted
from tabletop.party.views import PublicView, public_view


@dataclass(frozen=True)
class TableView:
    """The same for every phone. No tap in the night changes it."""

    table: PublicView
    turn: int
    deadline: Deadline
    questions: int
    tapped: tuple[str, ...]  # By day, who has voted or is ready.


@dataclass(frozen=True)
class Check:
    """What a player's check reported. A voided one has `seen` None."""

    night: int
    name: str
    seen: Side | None


@dataclass(frozen=True)
class OwnView:
    """What a leader would have shown this player alone, and their own taps by question."""

    role: Role
    partners: tuple[str, ...] = ()  # The rest of the mafia (rule 1).
    company: tuple[str, ...] = ()  # The other holders of a role that meets.
    checks: tuple[Check, ...] = ()
    uses_left: int | None = None
    taps: tuple[tuple[int, str | None], ...] = ()
    is_barred: bool = False


def table_view(game: PhoneGame) -> TableView:
    table = replace(public_view(game.lead.now), votes=game.votes, called=None)
    tapped = () if game.step == "night" else tuple(n for n in game.alive if n in game.taps[0])
    return TableView(table, game.turn, game.deadline, len(game.taps), tapped)


def own_view(game: PhoneGame, name: str) -> OwnView:
    record, deal = game.lead.record, game.lead.deal
    role = deal.role_of(name)
    return OwnView(
        role=role,
        partners=tuple(n for n in deal.mafia if n != name) if name in deal.mafia else (),
        company=tuple(n for n in deal.holding(role) if n != name) if role.meets else (),
        checks=tuple(_checks(record, name)) if role.action == "check" else (),
        uses_left=role.uses and role.uses - record.standing.spent.count(name),
        taps=tuple((asked, taps[name]) for asked, taps in enumerate(game.taps) if name in taps),
        is_barred=game.is_barred(name),
    )


def _checks(record: Record, name: str) -> Iterator[Check]:
    standing, nights = record.opening, 0
    for scene in record.scenes:
        nights += scene.kind == "night"
        if name in (actions := counted(scene.actions)):
            yield Check(nights, actions[name], standing.night({}, actions).answer(name))
        standing = standing.after(scene)
