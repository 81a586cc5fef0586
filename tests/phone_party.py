"""An evening that players join from their phones, through the routes."""

import re
from dataclasses import replace
from functools import cached_property
from random import Random
from time import time

from led_evening import NAMES

from tabletop.documents import format_json, parse_json
from tabletop.files import write_whole
from tabletop.party import Record
from tabletop.party.lead import Lead
from tabletop.party.phone_game import Pace, PhoneGame
from tabletop.web.links import host_key


class Phone:
    """A browser with its own cookies, at the link that everyone shares."""

    def __init__(self, client, link):
        self.client, self.link = client, link
        client.get(link)

    @property
    def state(self):
        return self.client.get(f"{self.link}/state").json

    @property
    def cookie(self):
        return self.client.get_cookie("tabletop-phone", path="/leader").value

    def place(self, action, name=""):
        return self.client.post(f"{self.link}/place", json={"action": action, "name": name})

    def tap(self, seat=0, **body):
        body = {"seat": seat, **body, "turn": body.get("turn") or self.state["turn"]}
        return self.client.post(f"{self.link}/tap", json=body)


class Party:
    """The first name is the host's, who plays too."""

    def __init__(self, app, names=NAMES):
        self.app, self.host, self.phones = app, app.test_client(), {}
        self.host.get(f"/leader?key={host_key(app.extensions['site'].secret)}")
        self.url = re.search(r"/leader/\w+(?=/lobby/open)", self.host.get("/leader").text)[0]
        self.host.post(f"{self.url}/lobby/open", json={})
        for name in names:
            self.phones[name] = self.phone() if self.phones else Phone(self.host, self.link)
            assert self.phones[name].place("join", name).status_code == 200

    @cached_property
    def link(self):
        return re.search(rf'({self.url}/join/[^"]+)"', self.host.get(f"{self.url}/next").text)[1]

    def phone(self):
        return Phone(self.app.test_client(), self.link)

    @property
    def lobby(self):
        return self.host.get(f"{self.url}/lobby/state").json

    def arrange(self, action, **body):
        return self.host.post(f"{self.url}/lobby", json={"action": action, **body})

    def knocking(self):
        return re.findall(r'"let-in" data-phone="(.*?)"', self.lobby["html"])

    def deal(self, **form):
        seen = re.search('data-revision="(.*?)"', self.host.get(f"{self.url}/next").text)[1]
        asked = {"players": self.lobby["players"], "leader": "server", "revision": seen, **form}
        return self.host.post(f"{self.url}/rounds", json=asked)

    def pace(self, action, **body):
        body["turn"] = self.host.get(f"{self.link}/state").json["turn"]
        return self.host.post(f"{self.url}/1/pace", json={"action": action, **body})

    @property
    def record(self):
        return SavedRound(self.app.extensions["site"].data, self.url.rpartition("/")[2])


class SavedRound:
    """The latest record of an evening that the server leads, for a test to reach into."""

    def __init__(self, data, evening="*"):
        self.path = max(data.glob(f"leader/evening-{evening}-round-*.json"))

    @property
    def game(self):
        data = parse_json(self.path.read_text(), "record")
        return PhoneGame.from_json(data, Lead.from_json(data, "record"), time())

    def save(self, game):
        write_whole(self.path, format_json(game.to_json()))

    def fix(self, deal, **more):
        self.save(PhoneGame.begin(Record(deal, **more), Pace(), time()))

    def leave(self, seconds):
        """Of the step's time. A server hears of it with the next request."""
        game = self.game
        self.save(replace(game, deadline=game.deadline.with_left(seconds, time())))

    def run_out(self):
        """What the server does at the deadline, with no waiting."""
        game, now = self.game, time()
        self.save(replace(game, deadline=game.deadline.with_left(0, now)).timed(now, Random(0)))
