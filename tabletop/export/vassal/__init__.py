"""The `vassal` target, which makes no files yet."""

from tabletop.errors import Finding
from tabletop.export.built import Built
from tabletop.export.edition import Edition
from tabletop.export.jobs import Job


def jobs(edition: Edition) -> list[Job]:
    return []


def check(built: Built) -> list[Finding]:
    return []
