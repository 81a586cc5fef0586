"""One table's game in one round of an evening."""

from dataclasses import dataclass

from tabletop.errors import InputError
from tabletop.party.deal import Deal
from tabletop.party.record import Record
from tabletop.party.rules import Winner


@dataclass(frozen=True)
class Sitting:
    """A game, and what its leader reported if it was led on paper.

    One whose file is missing or damaged has a `problem` and no record, and counts for nobody.
    """

    record: Record | None
    file: str | None = None
    reported_winner: Winner | None = None
    reported_found_out: tuple[str, ...] = ()
    problem: str | None = None
    reported_also_won: tuple[str, ...] = ()

    @property
    def deal(self) -> Deal:
        if not self.record:
            raise InputError(self.problem)
        return self.record.deal

    @property
    def players(self) -> tuple[str, ...]:
        return self.record.deal.players if self.record else ()

    @property
    def leavers(self) -> list[str]:
        return self.record.leavers if self.record else []

    @property
    def winner(self) -> Winner | None:
        if not self.record:
            return None
        return self.record.winner or self.record.standing.victor or self.reported_winner

    @property
    def also_won(self) -> set[str]:
        return {*(self.record.standing.also_won if self.record else ()), *self.reported_also_won}

    @property
    def is_running(self) -> bool:
        return bool(self.record) and not self.winner

    @property
    def found_out(self) -> set[str]:
        """The mafia who were voted out on the first day."""
        if not self.record:
            return set()
        days = [scene.out for scene in self.record.scenes if scene.kind == "day"]
        return set(self.record.deal.mafia).intersection(
            [*(days[0] if days else ()), *self.reported_found_out]
        )
