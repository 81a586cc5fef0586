"""Which tokens a Mafia Wars board needs, and how many."""

from collections import Counter

from tabletop.art.wars.tokens import TokenFace
from tabletop.wars.layout import Layout


def token_counts(layout: Layout) -> Counter[TokenFace]:
    """Enough of each token for every setup, with spare goons."""
    counts: Counter[TokenFace] = Counter()
    for name, family in layout.families.items():
        counts[TokenFace("don", name)] = 1
        counts[TokenFace("goon", name)] = len(family.goons) + spare_goons(layout)
    counts[TokenFace("pistol")] = max(len(setup.pistols) for setup in layout.setups.values())
    counts[TokenFace("sniper")] = max(len(setup.snipers) for setup in layout.setups.values())
    return +counts


def spare_goons(layout: Layout) -> int:
    """Rule 10: the most goons that any one family could recruit."""
    forces = (
        [len(layout.families[name].goons) for name in setup.families]
        for setup in layout.setups.values()
    )
    return max(sum(goons) - min(goons) for goons in forces)
