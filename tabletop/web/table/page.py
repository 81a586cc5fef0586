"""The table's page, for the host or for a guest."""

from flask import render_template

from tabletop.documents import Json
from tabletop.kit import Kit
from tabletop.wars.symmetric import SEATS
from tabletop.wars.wording import Wording
from tabletop.web import bots
from tabletop.web.site import site
from tabletop.web.table.seats import NAME_LENGTH, SITTERS


def render_page(base: str, host: bool, **more: object) -> str:
    """Its script asks the routes under `base`."""
    bots.wake()
    kit = site().kit
    return render_template(
        "table/host.html" if host else "table/guest.html",
        base=base,
        kit=kit,
        wording=Wording.load(kit.folder, kit.language),
        sitters=SITTERS,
        player_counts=list(SEATS),
        name_length=NAME_LENGTH,
        names=token_names(kit),
        no_bots=bots.missing(),
        **more,
    )


def token_names(kit: Kit) -> Json:
    """What the token files call things, for static/game.js."""
    return {
        "families": {key: livery.name for key, livery in kit.liveries.items()},
        "pieces": {key: kind.name for key, kind in kit.kinds.items()},
    }
