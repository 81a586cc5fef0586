"""Words that the party game shows on more than one platform."""

from tabletop.party.rules import MIN_PLAYERS
from tabletop.phrases import Phrase, say, say_as, say_n

LEADERS_SEAT = say_as("seat", "Leader")
DEAL, CLEAR_VOTES = say_as("button", "Deal"), say("Clear votes")
START_NIGHT, START_DAY = say("Start the night"), say("Start the day")
HOW_MANY = say("How many are mafia?")
TOO_FEW = say_n(
    "The game needs {n} player or more in the seats.",
    "The game needs {n} players or more in the seats.",
    MIN_PLAYERS,
)
TOO_MANY_ROLES = say("There are more roles than players. Leave one out.")
TOO_FEW_MAFIA = say("There are more mafia roles than mafia. Leave one out, or add mafia.")
VOTING = say(
    "To vote, drag your numbered chip to a player’s place. At night only you and the leader "
    "see your chip: the mafia signal with it, and so does any role that acts at night."
)


def players(number: int) -> Phrase:
    return say_n("{n} player", "{n} players", number)


def mafia(number: int) -> Phrase:
    return say_n("{n} mafia", "{n} mafia", number)
