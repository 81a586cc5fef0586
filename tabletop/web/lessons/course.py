"""The lessons: which of the rulebook's examples, in what order, and what counts as solving one."""

from dataclasses import dataclass
from functools import lru_cache

from tabletop.games.wars.rulebook import example_named, leading_families
from tabletop.hexes import Hex
from tabletop.kit import Kit
from tabletop.phrases import Phrase, say
from tabletop.wars import Layout, Move, Position, Weapon
from tabletop.wars.examples import PATCH
from tabletop.wars.names import as_object, victim
from tabletop.wars.wording import Rule, Wording

# Each example with the rules that it teaches. The first gives its title, and explains a miss.
COURSE = {
    "step": (1, 3),
    "dagger": (6, 2, 5),
    "pistol": (7, 3),
    "swap": (4,),
    "sniper": (8, 3),
    "recruit": (10, 9),
    "countdown": (11,),
}


@dataclass(frozen=True)
class Lesson:
    position: Position
    solution: Move
    rules: dict[int, Rule]

    @property
    def title(self) -> str:
        return next(iter(self.rules.values())).title

    @property
    def hexes(self) -> tuple[Hex, ...]:
        """Those of the rulebook's picture, and every hex to which a piece there could step."""
        grid = self.position.grid
        near = {to for at in PATCH for to in grid.neighbours[at]}
        return tuple(at for at in grid.hexes if at in near)

    @property
    def goal(self) -> Phrase:
        """It is told from the example's move, so it holds for a user's own example too."""
        move, pieces = self.solution, self.position.pieces
        held, facts = pieces[move.origin].weapon, dict[str, str](hex=move.target)
        if move.take:
            facts |= {"weapon": as_object(move.take), "held": as_object(held)}
        if move.attack:
            facts["victim"] = victim(pieces[move.target])
            if move.take:
                return say("Kill {victim} on {hex}, and take the {weapon}.", **facts)
            return say("Kill {victim} on {hex}.", **facts)
        if not move.take:
            return say("Step to {hex}.", **facts)
        if held is Weapon.DAGGER:
            return say("Step to {hex}, and pick up the {weapon}.", **facts)
        return say("Step to {hex}, and swap your {held} for the {weapon}.", **facts)

    def is_solved_by(self, move: Move) -> bool:
        """The goal names no piece and no step after a shot, so any will do."""
        return (move.target, move.take) == (self.solution.target, self.solution.take)


@lru_cache
def lessons(kit: Kit) -> dict[str, Lesson]:
    """In order, by their examples' names."""
    usual = [family for family in leading_families(Layout.load()) if family in kit.liveries]
    families = tuple(dict.fromkeys([*usual, *kit.liveries]))
    book, rules = kit.document("rulebook"), Wording.load(kit.folder, kit.language).rules
    examples = {name: example_named(kit, book, name, families) for name in COURSE}
    return {
        name: Lesson(example.before, example.move, {n: rules[n] for n in COURSE[name]})
        for name, example in examples.items()
    }
