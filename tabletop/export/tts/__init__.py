"""The `tts` target: a Tabletop Simulator save for each table, and the images that they load."""

from collections.abc import Iterator

from tabletop.art.wars.tokens import TokenFace
from tabletop.export import screen
from tabletop.export.edition import Edition
from tabletop.export.file import File, Picture
from tabletop.export.jobs import Job
from tabletop.export.online.covers import PARTY_COVER, WARS_COVER
from tabletop.export.online.guide import leaders_script, wars_rules
from tabletop.export.party_table import MATS, SMALL, MatPictures, every_card, lay_party_table
from tabletop.export.screen_cards import CardPictures
from tabletop.export.table import lay_table
from tabletop.export.tts.images import FOLDER, Images
from tabletop.export.tts.party import party_save
from tabletop.export.tts.reader import PARTY_FILE, check, wars_file
from tabletop.export.tts.wars import wars_save

__all__ = ["check", "jobs"]


def jobs(edition: Edition) -> Iterator[Job]:
    Images.of(edition)  # Refuses a bad address before any work is done.
    yield Job(wars_saves, (screen.BOARD, screen.TOKENS, WARS_COVER))
    yield Job(party_saves, (MATS, every_card(edition), PARTY_COVER), seconds=0.2)


def wars_saves(
    edition: Edition, board: Picture, tokens: dict[TokenFace, Picture], cover: bytes
) -> list[File]:
    layout, kit, images = edition.layout, edition.kit, Images.of(edition)
    tile, rules = (images.png("board", board), kit.theme.ground), wars_rules(kit)
    urls = {token: images.png(token.slug, picture) for token, picture in tokens.items()}
    saves = [
        File(
            wars_file(players),
            wars_save(layout.name, lay_table(layout, kit, players), rules, tile, urls),
            f"Mafia Wars for {players} players. {_sharing(edition)}",
            preview=cover,
        )
        for players in layout.setups
    ]
    return [*saves, *images.files.values()]


def party_saves(
    edition: Edition, mats: MatPictures, cards: CardPictures, cover: bytes
) -> list[File]:
    kit, table, images = edition.kit, lay_party_table(edition, SMALL), Images.of(edition)
    data = party_save(kit.theme, table, leaders_script(kit), (mats, cards), images)
    about = f"The party game, for up to {SMALL} players and a leader. {_sharing(edition)}"
    return [File(PARTY_FILE, data, about, preview=cover), *images.files.values()]


def _sharing(edition: Edition) -> str:
    if edition.base_url is not None:
        return f"First put the files of the {FOLDER} folder at {Images.of(edition).base}/."
    return "Only you see its images until you choose Modding, Cloud Manager, Upload All."
