"""/leader: the party game's leader aid."""

from flask import Blueprint

blueprint = Blueprint("leader", __name__)
