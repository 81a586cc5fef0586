"""Which pieces a Mafia Wars board needs, and how many."""

from collections import Counter
from collections.abc import Iterator
from math import ceil

from tabletop.art.wars.tokens import TokenFace
from tabletop.wars.layout import Layout


def starting_tokens(layout: Layout) -> Counter[TokenFace]:
    """Enough of each token to lay out any setup."""
    counts: Counter[TokenFace] = Counter()
    for name, family in layout.families.items():
        counts[TokenFace("don", name)] = 1
        counts[TokenFace("goon", name)] = len(family.goons)
    counts[TokenFace("pistol")] = max(len(setup.pistols) for setup in layout.setups.values())
    counts[TokenFace("sniper")] = max(len(setup.snipers) for setup in layout.setups.values())
    return +counts


def spare_tokens(layout: Layout, spares: int) -> Counter[TokenFace]:
    """A Don who starts alone has one at least, to show what his recruits become."""
    least = min(1, most_recruits(layout))
    counts = {
        TokenFace("goon", name): spares if family.goons else max(spares, least)
        for name, family in layout.families.items()
    }
    return +Counter(counts)


def most_recruits(layout: Layout) -> int:
    """Rule 10: the most goons that any one family could recruit."""
    return max(sum(goons[1:]) for goons in _forces(layout))


def collars_a_family(layout: Layout) -> int:
    """Enough for the first Don's goons, and for half of all that one family could recruit.

    The last Don's need none, since his death ends the game.
    """
    beaten = (goons[2:] for goons in _forces(layout))
    return max(max([*goons, ceil(sum(goons) / 2)]) for goons in beaten)


def _forces(layout: Layout) -> Iterator[list[int]]:
    """Each setup's numbers of goons, from the smallest family to the largest."""
    for setup in layout.setups.values():
        yield sorted(len(layout.families[name].goons) for name in setup.families)
