"""What the steps and the house rules are called. Files hold their English keys."""

from collections.abc import Mapping
from typing import NamedTuple

from tabletop.phrases import say, say_as

OUT = say_as("beside a player's name", "out")

STEP_NAMES: Mapping[str, str] = {
    "meet": say_as("step", "'meet'"),
    "vote": say_as("step", "'vote'"),
    "tie": say_as("step", "'tie'"),
    "verdict": say_as("step", "'verdict'"),
    "night": say_as("step", "'night'"),
    "act": say_as("step", "'a role wakes'"),
    "morning": say_as("step", "'morning'"),
    "decided": say_as("step", "'decided'"),
}


class RuleWords(NamedTuple):
    """A house rule as a form offers it, and a sentence for each choice but the default."""

    question: str
    answers: Mapping[str, str]
    sentences: Mapping[str, str]


RULE_WORDS: Mapping[str, RuleWords] = {
    "first": RuleWords(
        say("The game opens with"),
        {"day": say("A day"), "night": say("A night")},
        {"night": say("The game opens with a night.")},
    ),
    "win": RuleWords(
        say("The mafia win when they are"),
        {"elimination": say("All that is left"), "parity": say("Half the town")},
        {"parity": say("The mafia win when they are half the town.")},
    ),
    "night": RuleWords(
        say("A kill at night takes"),
        {"unanimous": say("All signals"), "plurality": say("The most signals")},
        {"plurality": say("A kill at night takes the most signals.")},
    ),
    "tie": RuleWords(
        say("A tie that stands puts out"),
        {"lot": say("One, by lot"), "nobody": say_as("who is put out", "Nobody")},
        {"nobody": say("A tie that stands puts out nobody.")},
    ),
    "reveal": RuleWords(
        say("The side of one voted out is told"),
        {"morning": say("Next morning"), "at-once": say("At once"), "never": say("At the end")},
        {
            "at-once": say("The side of one voted out is told at once."),
            "never": say("The side of one voted out is told at the end."),
        },
    ),
}
