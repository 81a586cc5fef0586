"""The rules of the party game: who is on which side, who is out, and who has won."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Literal, get_args, get_type_hints

from tabletop.errors import InputError, suggestion
from tabletop.party.wording import RULE_WORDS

Winner = Literal["mafia", "town", "nobody"]
Phase = Literal["day", "night"]
Win = Literal["elimination", "parity"]
Night = Literal["unanimous", "plurality"]
Tie = Literal["lot", "nobody"]
Reveal = Literal["morning", "at-once", "never"]
Votes = Mapping[str, str]

MIN_PLAYERS = 3
MAX_PLAYERS = 200
SMALLEST_TABLE, LARGEST_TABLE = 8, 10  # Rule 1.


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """Departures from the rules. The defaults are the rules themselves."""

    first: Phase = "day"
    win: Win = "elimination"
    night: Night = "unanimous"
    tie: Tie = "lot"
    reveal: Reveal = "morning"

    def __post_init__(self) -> None:
        for key, choices in CHOICES.items():
            if (value := getattr(self, key)) not in choices:
                raise InputError(f"no house rule {key}={value!r}; {suggestion(value, choices)}")

    def to_json(self) -> dict[str, str]:
        """The rules that differ from the default, as a record holds them."""
        return {key: value for key, value in asdict(self).items() if value != CHOICES[key][0]}

    def in_words(self) -> list[str]:
        """A sentence for each rule that differs from the default."""
        return [RULE_WORDS[key].sentences[value] for key, value in self.to_json().items()]


CHOICES: Mapping[str, tuple[str, ...]] = {
    key: get_args(kind) for key, kind in get_type_hints(HouseRules).items()
}
DEFAULT_RULES = HouseRules()


def advised_mafia(players: int) -> int:
    """Rule 1: one mafia member for about three normal people, rounding halves down."""
    return max(1, (players + 1) // 4)


def advised_tables(players: int) -> int:
    """The fewest tables that come nearest to seating eight to ten each."""

    def misfit(tables: int) -> int:
        return max(players - tables * LARGEST_TABLE, tables * SMALLEST_TABLE - players, 0)

    return min(range(1, players + 1), key=misfit)


def is_wise(players: int, mafia: int) -> bool:
    """Whether this is near enough to rule 1: from three in eight down to one in six."""
    return 1.5 < (players - mafia) / mafia <= 5


def victor(town: int, mafia: int, rules: HouseRules) -> Winner | None:
    """The side for which the game has ended, given how many of each are alive (rule 3)."""
    if not mafia:
        return "town" if town else "nobody"
    if not town or (rules.win == "parity" and mafia >= town):
        return "mafia"
    return None


def winner(town: int, mafia: int, rules: HouseRules) -> Winner | None:
    """The side that wins if play stops here: mafia who outnumber the rest cannot lose."""
    return "mafia" if mafia > town else victor(town, mafia, rules)


def vote_counts(votes: Votes, weights: Mapping[str, int] | None = None) -> Counter[str]:
    """Each name's votes. A hand counts one, unless `weights` says otherwise."""
    counts: Counter[str] = Counter()
    for voter, choice in votes.items():
        counts[choice] += (weights or {}).get(voter, 1)
    return +counts


def most_voted(votes: Votes, weights: Mapping[str, int] | None = None) -> list[str]:
    """The names with the most votes: one, several in a tie, or none without a vote."""
    counts = vote_counts(votes, weights)
    most = max(counts.values(), default=0)
    return [name for name, count in counts.items() if count == most]


def day_outcomes(votes: Votes, weights: Mapping[str, int], rules: HouseRules) -> list[str | None]:
    """Who may be out after this vote, None being nobody. A lot chooses among several."""
    top = most_voted(votes, weights)
    if not top or (len(top) > 1 and rules.tie == "nobody"):  # Rules 4 and 5.
        return [None]
    return [*top]
