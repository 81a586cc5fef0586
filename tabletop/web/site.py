"""What every page of one server shares."""

from dataclasses import dataclass, field
from pathlib import Path

from flask import current_app

from tabletop.kit import Kit
from tabletop.web.tasks import Task


@dataclass(frozen=True)
class Site:
    data: Path  # Where games and drafts are kept.
    kit: Kit
    secret: bytes  # Every key is made from it.
    lan: str | None  # The address that phones use, if they are let in.
    tasks: dict[tuple[str, str], Task] = field(default_factory=dict)  # By draft and job.


def site() -> Site:
    """The site that is answering this request."""
    current: Site = current_app.extensions["site"]
    return current
