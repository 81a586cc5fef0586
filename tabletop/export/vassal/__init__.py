"""The `vassal` target: one `.vmod` file for each game."""

from collections.abc import Iterator

from tabletop.art.wars.tokens import TokenFace
from tabletop.export import screen
from tabletop.export.edition import Edition
from tabletop.export.file import File, Picture
from tabletop.export.jobs import Job
from tabletop.export.online.covers import PARTY_COVER, WARS_COVER
from tabletop.export.online.guide import PARTY_GOAL, leaders_script, wars_rules
from tabletop.export.party_table import LARGE, MATS, SMALL, MatPictures, every_card, lay_party_table
from tabletop.export.screen_cards import CardPictures
from tabletop.export.table import lay_table
from tabletop.export.vassal import party, party_play, wars
from tabletop.export.vassal.reader import PARTY_FILE, WARS_FILE, check
from tabletop.export.vassal.tree import module
from tabletop.export.vassal.wars_images import wars_images

__all__ = ["check", "jobs"]

LOADING = "In VASSAL 3.7 or later, choose File, then Open Module."


def jobs(edition: Edition) -> Iterator[Job]:
    yield Job(wars_module, (screen.BOARD, screen.TOKENS, WARS_COVER), seconds=0.3)
    yield Job(party_module, (MATS, every_card(edition), PARTY_COVER))


def wars_module(
    edition: Edition, board: Picture, tokens: dict[TokenFace, Picture], cover: bytes
) -> list[File]:
    layout, kit, rules = edition.layout, edition.kit, wars_rules(edition.kit)
    tables = [lay_table(layout, kit, players) for players in layout.setups]
    seats = {seat.family: seat for table in tables for seat in table.seats}.values()
    first = tables[0].seats[0].bearing
    clockwise = sorted(seats, key=lambda seat: (seat.bearing - first) % 360)
    data = module(
        layout.name,
        rules[0].paragraphs[0],
        [seat.name for seat in clockwise],
        ("Rules", [wars.HOW_TO, *rules]),
        wars.components(kit, tables, board.px[0]),
        wars_images(kit, tables, board, tokens),
    )
    return [File(WARS_FILE, data, f"Mafia Wars, with every setup. {LOADING}", preview=cover)]


def party_module(
    edition: Edition, mats: MatPictures, cards: CardPictures, cover: bytes
) -> list[File]:
    theme, tables = edition.kit.theme, [lay_party_table(edition, n) for n in (SMALL, LARGE)]
    data = module(
        tables[0].roles.title,
        PARTY_GOAL,
        [party_play.LEADER, *(party_play.side(place.number) for place in tables[-1].places)],
        ("Rules and script", [party.HOW_TO, *leaders_script(edition.kit)]),
        party.components(theme, tables, mats, cards),
        party.party_images(theme, mats, cards),
    )
    about = f"The party game, for up to {LARGE} players and a leader. {LOADING}"
    return [File(PARTY_FILE, data, about, preview=cover)]
