"""A game with its seats, and what each person there may do."""

from dataclasses import dataclass, replace
from typing import Self
from zlib import crc32

from tabletop.errors import RuleError
from tabletop.phrases import say
from tabletop.wars import Record
from tabletop.wars.names import family_name
from tabletop.web.table.game import Game
from tabletop.web.table.seats import HOST, REMATCH, Seats, Wish


@dataclass(frozen=True)
class Table:
    game: Game
    seats: Seats

    @property
    def bot_to_move(self) -> str | None:
        position = self.game.position
        return None if position.outcome() else self.seats.bots.get(position.turn)

    @property
    def revision(self) -> str:
        """In two parts, so that a move spoils no change of seat, nor a newcomer a move."""
        sitters = repr([sorted(each.items()) for each in (self.seats.bots, self.seats.holders)])
        return f"{self.game.mark(self.game.plies)}.{crc32(sitters.encode()):x}"

    def has_moves_of(self, revision: str) -> bool:
        return revision.partition(".")[0] == self.game.mark(self.game.plies)

    def has_seats_of(self, revision: str) -> bool:
        return revision.partition(".")[2] == self.revision.partition(".")[2]

    def only_bots_moved_since(self, revision: str) -> bool:
        ply = self.game.ply_of(revision.partition(".")[0])
        latest = self.game.last_turn({*self.seats.order} - {*self.seats.bots})
        return ply is not None and (latest is None or latest < ply)

    def seated(self, seats: Seats) -> Self:
        return replace(self, seats=seats)

    def is_turn_of(self, person: str) -> bool:
        position = self.game.position
        return not position.outcome() and position.turn in self.seats.held_by(person)

    def move(self, person: str, move: str) -> "Table":
        family = family_name(self.game.position.turn)
        if self.bot_to_move:
            raise RuleError(say("a bot plays {family}; take its seat to move", family=family))
        if not (self.is_turn_of(person) or self.game.position.outcome()):
            raise RuleError(say("it is {family}’s turn, and that is not your seat", family=family))
        return self._with(self.game.play(move))

    def bot_moves(self, move: str) -> Self:
        """A wish outlasts it, or there would be no time to answer."""
        return replace(self, game=self.game.play(move))

    def undo_ply(self, person: str) -> int | None:
        """Where undo goes: to before this person's last move, or the bots would play it again."""
        return self.game.last_turn(self.seats.held_by(person))

    def undo(self, person: str) -> "Table":
        """It is done at once if nobody else is seated, and otherwise they are asked."""
        if (ply := self.undo_ply(person)) is None:
            if self.seats.invitation:
                raise RuleError(say("you have no move to take back"))
            raise RuleError(say("no person has a move to take back"))
        return self._wishing(Wish(person, ply))

    def rematch(self, person: str) -> "Table":
        """The same seats, and the next family starts. The others are asked, as for an undo."""
        if person != HOST:
            self._require_a_seat(person)
        self.require_an_end()
        if (wish := self.seats.open_wish) and wish.ply == REMATCH:
            return self.answer(person, REMATCH, agrees=True)
        return self._wishing(Wish(person, REMATCH))

    def answer(self, person: str, ply: int, agrees: bool) -> "Table":
        """To the wish for `ply`. Whoever asked can only call it off."""
        if self.seats.wish and person == self.seats.wish.by:
            return self if agrees else self._with(self.game)
        self._require_a_seat(person)
        if not (wish := self.seats.open_wish) or wish.ply != ply:
            raise RuleError(say("that is no longer asked for"))
        if agrees:
            return self._put(replace(wish, agreed=sorted({*wish.agreed, person})))
        return self._put(replace(wish, refused=person))

    def can_redo(self, person: str) -> bool:
        """Not among others, since it would move for them."""
        return bool(self.game.undone) and self.is_turn_of(person) and not self.seats.others(person)

    def redo(self, person: str) -> "Table":
        """With what one undo took: a person's move, and the bots' replies."""
        if not self.game.undone:
            raise RuleError(say("no move has been taken back"))
        if self.seats.invitation and not self.can_redo(person):
            raise RuleError(say("each player must make their own move again"))
        table = self._with(self.game.play(self.game.undone[0]))
        while table.game.undone and table.bot_to_move:
            table = table.bot_moves(table.game.undone[0])
        return table

    def given_up_for(self, after: "Table") -> Record | None:
        """The game that would be missed. One that everybody agreed to undo would not."""
        if after.game.moments[0] is not self.game.moments[0]:  # A rematch.
            return self.game.record
        return None if self.seats.invitation else self.game.given_up_for(after.game)

    def hinted(self, person: str) -> Self:
        """With one more hint counted against the family to move, if there are others to know."""
        if not self.is_turn_of(person):
            raise RuleError(say("a hint is only for whoever is to move"))
        hints, family = self.seats.hints, self.game.position.turn
        counted = replace(self.seats, hints={**hints, family: hints.get(family, 0) + 1})
        return self.seated(counted) if self.seats.invitation else self

    def require_an_end(self) -> None:
        if not self.game.position.outcome():
            raise RuleError(say("this game is not over yet"))

    def _require_a_seat(self, person: str) -> None:
        if not self.seats.held_by(person):
            raise RuleError(say("only those who are seated have a say in that"))

    def _wishing(self, wish: Wish) -> "Table":
        if self.seats.open_wish:
            raise RuleError(say("something else has been asked for; that must be answered first"))
        return self._put(wish)

    def _put(self, wish: Wish) -> "Table":
        """It is granted once nobody is awaited."""
        if wish.refused or self.seats.awaited(wish):
            return self.seated(replace(self.seats, wish=wish))
        if wish.ply == REMATCH:
            return Table(self.game.rematch(), replace(self.seats, wish=None, hints={}))
        return self._with(self.game.back_to(wish.ply))

    def _with(self, game: Game) -> "Table":
        """Any wish lapses."""
        return Table(game, replace(self.seats, wish=None))
