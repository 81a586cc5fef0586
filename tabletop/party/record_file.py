"""A record's deal and scenes as its file holds them."""

from collections.abc import Callable
from functools import cache
from typing import Any

from tabletop.documents import Json
from tabletop.party.cast import definitions, known_role
from tabletop.party.deal import Deal
from tabletop.party.former import FORMER_ROLES, are_former
from tabletop.party.names import find
from tabletop.party.scene import Ballots, Scene, counted


def read_deal(data: Json) -> Deal:
    keys = [(data[key], key) for key in FORMER_ROLES if data.get(key)]
    keys += data.get("roles", {}).items()
    holders = [(name, known_role(key, data.get("definitions", {}))) for name, key in keys]
    return Deal.named(data["players"], data["mafia"], holders)


def written_deal(deal: Deal) -> Json:
    if are_former(deal.cast):
        roles: Json = {role.key: deal.holding(role)[0] for role in deal.cast}
    else:
        roles = {"roles": {name: role.key for name, role in deal.holders}}
    seats = {"players": list(deal.players), "mafia": list(deal.mafia)}
    return {**seats, **roles, **given({"definitions": definitions(deal.cast)})}


def read_scenes(data: Json, deal: Deal) -> tuple[Scene, ...]:
    # A stranger's name stays as it is, for the checker to find.
    spelling = cache(lambda name: name and (find(name, deal.players) or name))
    return tuple(_scene(scene, deal, spelling) for scene in data["scenes"])


def written_scene(scene: Scene, deal: Deal) -> Json:
    former = deal.holders if are_former(deal.cast) else ()
    keyed = {name: FORMER_ROLES[role.key] for name, role in former}
    actions = counted(scene.actions)
    extras = {
        "earlier": [{"votes": dict(ballots)} for ballots in scene.earlier],
        "actions": {by: at for by, at in actions.items() if by not in keyed},
        **{keyed[by]: at for by, at in actions.items() if by in keyed},
        **{FORMER_ROLES[key]: at for key, at in scene.idle},
    }
    votes = {} if scene.kind == "leave" else {"votes": dict(scene.votes)}
    out = list(scene.out) if scene.out[1:] else next(iter(scene.out), None)
    return {"kind": scene.kind, **votes, **given(extras), "out": out}


def given(members: Json) -> Json:
    return {key: value for key, value in members.items() if value}


def _scene(data: Json, deal: Deal, spelling: Callable[[Any], Any]) -> Scene:
    def ballots(holder: Json, key: str = "votes") -> Ballots:
        votes = holder.get(key, {})
        pairs = getattr(votes, "pairs", votes.items())
        return tuple((spelling(voter), spelling(choice)) for voter, choice in pairs)

    actions, idle = [*ballots(data, "actions")], []
    for key, scene_key in FORMER_ROLES.items():
        if target := spelling(data.get(scene_key)):
            holder = next((name for name, role in deal.holders if role.key == key), None)
            if holder and data["kind"] == "night" and deal.may_aim(holder, target):
                actions.append((holder, target))
            else:
                idle.append((key, target))
    out = data["out"] if isinstance(data["out"], list) else [data["out"]]
    return Scene(
        data["kind"],
        ballots(data),
        tuple(spelling(name) for name in out if name),
        tuple(map(ballots, data.get("earlier", ()))),
        tuple(sorted(actions, key=lambda pair: pair[0])),
        tuple(idle),
    )
