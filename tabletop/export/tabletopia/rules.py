"""The rulebook for Tabletopia's catalogue, which refuses transparency, and the player aid."""

from collections.abc import Iterator

from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.file import File, Picture
from tabletop.export.jobs import Job
from tabletop.export.rulebook import player_aid, rulebook_pdf
from tabletop.export.rulebook_check import rulebook_faults, transparency_faults
from tabletop.render.drawing import Drawing
from tabletop.render.paper import Paper
from tabletop.render.pixels import cut_out, to_image

RULES = "rules.pdf"
PX_PER_MM = 10
CORNER_MM = 3.175


def jobs(edition: Edition) -> Iterator[Job]:
    paper = edition.papers[0]
    yield Job(_rules, (paper, rulebook_pdf(paper)))
    yield Job(_aid, (player_aid(),))


def check(built: Built) -> Iterator[Finding]:
    yield from rulebook_faults(built, RULES)
    yield from transparency_faults(built, RULES)


def _rules(edition: Edition, paper: Paper, pdf: bytes) -> list[File]:
    about = "The rulebook, without transparency or layers. Attach it to the game as its rules."
    return [File.pdf(RULES, pdf, about, paper.size)]


def _aid(edition: Edition, aid: Drawing) -> list[File]:
    picture = Picture.of(cut_out(to_image(aid, PX_PER_MM), CORNER_MM * PX_PER_MM), aid.size)
    about = "Optional: the rules on one card. Use it for both faces of a Card, one for each seat."
    return [File.png("player-aid.png", picture, about)]
