"""Each page in Firefox, and in a browser that is too old."""

import json
import os
import re
import subprocess
from collections import defaultdict
from itertools import count

import pytest
from led_evening import Evening
from network import PATIENCE_SECONDS, serving
from phone_party import Party
from playwright.sync_api import expect
from shared_table import SharedTable
from websockets.sync.client import connect

from tabletop.web import bots
from tabletop.web.app import create_app
from tabletop.web.links import host_key

# Firefox reaches for nothing but the test's server.
PREFERENCES = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "fission.autostart": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
}
ALONE = {
    "MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1",
    "MOZ_CRASHREPORTER_DISABLE": "1",
    "DBUS_SESSION_BUS_ADDRESS": "disabled:",
    "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
}
SEEN = """(async () => {
  while (!document.querySelector(%s)?.checkVisibility())
    await new Promise((r) => setTimeout(r, 50));
})()"""


class Firefox:
    """One tab, driven by WebDriver BiDi. `errors` are those of its console, by the page's realm."""

    def __init__(self, link):
        self.link, self.ids, self.errors = link, count(), defaultdict(list)
        self.call("session.new", capabilities={})
        self.call("session.subscribe", events=["log.entryAdded"])
        self.tab = self.call("browsingContext.getTree")["contexts"][0]["context"]

    def call(self, method, **params):
        self.link.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        while (heard := json.loads(self.link.recv(2 * PATIENCE_SECONDS)))["type"] == "event":
            if heard["params"]["level"] == "error":
                self.errors[heard["params"]["source"]["realm"]].append(heard["params"]["text"])
        assert heard["type"] == "success", heard
        return heard["result"]

    def open(self, url):
        self.call("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def see(self, selector):
        """Only this page's errors count: the last one's requests were cut off."""
        script, tab = SEEN % json.dumps(selector), {"context": self.tab}
        try:
            done = self.call("script.evaluate", expression=script, target=tab, awaitPromise=True)
        except TimeoutError:
            pytest.fail(f"{selector} never showed; the console has {self.errors}")
        assert (done["type"], self.errors[done["realm"]]) == ("success", [])


@pytest.fixture
def firefox(program, tmp_path):
    lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in PREFERENCES.items())
    (tmp_path / "user.js").write_text("".join(lines))
    command = [program("firefox-esr", "firefox-esr"), "--headless", "--no-remote"]
    command += ["--profile", tmp_path, "--remote-debugging-port", "0"]
    env = {**os.environ, **ALONE, "HOME": str(tmp_path)}
    with subprocess.Popen(command, env=env, stderr=subprocess.PIPE, text=True) as process:
        try:
            said = (re.search(r"listening on (ws://\S+)", line) for line in process.stderr)
            address = next(filter(None, said))[1]
            with connect(f"{address}/session", proxy=None, open_timeout=PATIENCE_SECONDS) as link:
                yield Firefox(link)
        finally:
            process.kill()


@pytest.fixture(scope="module")
def party(tmp_path_factory):
    """A server with a party game that has been dealt."""
    with serving(create_app(tmp_path_factory.mktemp("data"), lan="127.0.0.1")) as served:
        served.evening = Evening(served.app)
        yield served


def test_each_page_works_in_firefox(firefox, party, monkeypatch):
    monkeypatch.setattr(bots, "wake", lambda: None)  # None plays here.
    host, (player, *_, screen) = party.evening.host, party.evening.links()
    game = host.post("/table/games", json={"players": 3, "seats": {}}).json["url"]
    joined = Party(party.app)
    joined.deal()
    pages = {
        joined.link: "#door input",
        f"/?key={host_key(party.site.secret)}": ".doors",
        "/studio": "[data-hex]",
        "/studio/look": "details[data-tab]",
        "/learn": ".mover",
        "/leader": "#names",
        party.evening.url: "#game button",
        player: "#card .card",
        f"{joined.url}/next": "#lobby .members li",
        f"{joined.url}/1": "#game .strip button",
        screen: "#public > *",
        SharedTable(party.app).link: "#free-seats button",
        game: "[data-hex]",
    }
    for path, drawn in pages.items():
        firefox.open(party.url + path)
        firefox.see(drawn)
    seen = host.get(f"{game}/state").json["revision"]
    host.post(f"{game}/move", json={"revision": seen, "move": "i9-j9"})
    firefox.see('#log [data-move="i9-j9"]')
    firefox.see('.figures [data-at="j9"]:not(.awaited)')


@pytest.mark.parametrize(("known", "unknown"), [(":has(", ":lacks("), ("color-mix(", "mix(")])
def test_an_old_browser_is_told_so_and_shown_nothing_else(visit, party, known, unknown):
    """It is played by a style sheet in which Chromium does not know one word."""

    def age(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace(known, unknown))

    page = visit("about:blank", phone=True)
    page.route("**/*.css", age)
    joined = Party(party.app, ["Ann", "Bo", "Cy"])
    joined.deal()
    cookie = {"name": "tabletop-phone", "value": joined.phones["Bo"].cookie, "url": party.url}
    page.context.add_cookies([cookie])
    for link, card in ((party.evening.links()[0], ".card"), (joined.link, ".mine")):
        page.goto(party.url + link)
        expect(page.locator(card)).to_be_attached()
        assert page.locator("body").inner_text().startswith("This browser is too old")
        expect(page.locator("body > :visible")).to_have_count(1)
