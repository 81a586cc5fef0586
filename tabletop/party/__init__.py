"""The Mafia party game: read a record, check it, and work out the odds."""

from tabletop.party.checker import Fault, Verdict, check
from tabletop.party.odds import town_chance
from tabletop.party.record import Record
from tabletop.party.rules import HouseRules

__all__ = ["Fault", "HouseRules", "Record", "Verdict", "check", "town_chance"]
