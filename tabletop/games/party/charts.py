"""The advice on the leader's sheets: how many mafia, with the odds, and which roles to try."""

from collections.abc import Sequence
from itertools import groupby

from tabletop.art.party.roles import Roles
from tabletop.documents import Json
from tabletop.games.party.deck import TABLES, DeckOrder
from tabletop.language import Language
from tabletop.party.advice import (
    Odds,
    assumptions,
    mafia_numbers,
    most_even,
    odds_as_played,
    recommended,
)
from tabletop.party.cast import fits
from tabletop.party.roles import MAFIA, Role
from tabletop.party.rules import advised_mafia
from tabletop.phrases import listed, say, say_n


def odds_charts(language: Language, roles: Roles, order: DeckOrder) -> list[Json]:
    """One for the roles that were chosen. A deck for any table also has one without them."""
    tables, cast = order.tables(roles), order.chosen(roles)
    plain = order.counts(roles).get(MAFIA, 0)
    if order.players:
        return [_chart(language, [*tables], cast, tables, plain)]
    casts = [(), cast] if cast and mafia_numbers(max(tables), cast) else [()]
    return [_chart(language, [*tables], each, {}, plain) for each in casts]


def promised_odds(roles: Roles, order: DeckOrder) -> list[str]:
    """Figures that the sheet must hold. Only exact ones are quick enough to work out twice."""
    if order.players and order.cast(roles):
        return []
    return [_percent(odds_as_played(*table)) for table in order.tables(roles).items()]


def sets_to_try(language: Language, roles: Roles, order: DeckOrder) -> list[Json]:
    """The recommended sets, for each run of tables that shares them."""
    offered = {key: roles.cards[key].role for key in roles.optional}
    sizes = [order.players] if order.players and order.players not in TABLES else TABLES
    runs = ((sets, [*run]) for sets, run in groupby(sizes, lambda n: recommended(n, offered)))
    return [
        {
            "players": language(_span(run[0], run[-1])),
            "sets": [language(listed(role.name for role in cast)) for cast in sets],
        }
        for sets, run in runs
        if sets
    ]


def _chart(
    language: Language,
    sizes: Sequence[int],
    cast: Sequence[Role],
    dealt: dict[int, int],
    plain: int,
) -> Json:
    """`plain` is the deck's number of plain mafia cards."""

    def cell(players: int, mafia: int | None) -> Json | None:
        if mafia is None or not fits(players, mafia, cast):
            return None
        odds = odds_as_played(players, mafia, cast)
        return {"mafia": mafia, "share": odds.town, "label": _percent(odds)}

    rows = {
        "this_deck": dealt,
        "rule_of_thumb": {n: advised_mafia(n) for n in sizes},
        "most_even": {n: most_even(n, cast) for n in sizes if mafia_numbers(n, cast)},
    }
    cards = plain + sum(role.copies for role in cast if role.side == "mafia")
    is_short = any(mafia > cards for numbers in rows.values() for mafia in numbers.values())
    shortage = say("The deck’s mafia number {cards}; for more, appoint by taps.", cards=cards)
    names = listed(role.name for role in cast)
    among = say("With these roles: {roles}.", roles=names)
    return {
        "players": sizes,
        "rows": [
            {"name": name, "cells": [cell(n, numbers.get(n)) for n in sizes]}
            for name, numbers in rows.items()
            if numbers
        ],
        "roles": language(among if cast else say("Without optional roles.")),
        "shortage": language(shortage) if is_short else "",
        "model": language(assumptions(cast)),
    }


def _span(least: int, most: int) -> str:
    if least == most:
        return say_n("{n} player", "{n} players", most)
    return say_n("{least}–{n} player", "{least}–{n} players", most, least=least)


def _percent(odds: Odds) -> str:
    return {0: "<1%", 100: ">99%"}.get(odds.percent, f"{odds.percent}%")
