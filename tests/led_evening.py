"""An evening led through the leader's routes."""

import re
from dataclasses import replace

from party_games import dealt

from tabletop.party.lead import Lead
from tabletop.web.links import host_key

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida"]


class Evening:
    """A leader with the host's key on a server that lets phones in, and a guest without it."""

    def __init__(self, app, names=NAMES, **form):
        site = app.extensions["site"]
        self.data, self.host, self.guest = site.data, app.test_client(), app.test_client()
        self.host.get(f"/leader?key={host_key(site.secret)}")
        self.dealt = self.deal("/leader", names, **form)
        self.url = self.dealt.json.get("url")

    def deal(self, page, names, **form):
        html = self.host.get(page).text
        action, revision = re.search('action="(.*?)" data-revision="(.*?)"', html).groups()
        self.asked = {"names": "\n".join(names), "handout": "links", "revision": revision, **form}
        return self.host.post(action, json=self.asked)

    def deal_again(self, names, **form):
        return self.deal(f"{self.url[:-2]}/next", names, **form)

    @property
    def record(self):
        return max(self.data.glob("leader/*-round-*.json"))

    @property
    def file(self):
        return max(self.data.glob("leader/evening-??????????.json"))

    @property
    def state(self):
        return self.host.get(f"{self.url}/state").json

    def fix(self, mafia, **holders):
        lead = Lead.load(self.record)
        deal = dealt(NAMES, mafia, **holders)
        Lead.begin(replace(lead.start, deal=deal), "links").save(self.record)

    def post(self, route, **body):
        body.setdefault("revision", self.state["revision"])
        return self.host.post(f"{self.url}/{route}", json=body)

    def finish(self, table):
        """End that table's game: its mafia leave. The leader stays there."""
        self.url = f"{self.url[:-1]}{table}"
        lead = Lead.load(max(self.data.glob(f"leader/*-table-{table}.json")))
        self.enter(*(f"leave {lead.seat(name)}" for name in lead.deal.mafia))
        return lead.deal.mafia

    def enter(self, *entries):
        for entry in entries:
            assert self.post("entry", entry=entry).status_code == 200

    def links(self):
        """Each player's path in seat order, and last the shared screen's."""
        html = self.state["html"]
        return re.findall(r'"http://[^/]+(/leader/\w+/(?:player|screen)/[^"]+)"', html)

    def seen(self, link):
        answers = [self.guest.get(path) for path in (link, f"{link}/state")]
        assert [answer.status_code for answer in answers] == [200, 200]
        return [({**answer.headers, "Date": None}, answer.text) for answer in answers]

    def card(self, link):
        return re.findall(
            r'class="face".*alt="(\w+)"', self.guest.get(f"{link}/state").json["card"]
        )
