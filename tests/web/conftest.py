"""A real server on loopback, and real Chromium to visit it."""

import os
import re
import shutil
import subprocess
import sys
from base64 import b64encode
from contextlib import ExitStack

import pytest
from network import Relay, Socket, serving
from playwright.sync_api import expect, sync_playwright

from tabletop.web import bots
from tabletop.web.app import create_app
from tabletop.web.table import pace

DESKTOP = {"viewport": {"width": 1360, "height": 850}}
PHONE = {"viewport": {"width": 390, "height": 780}, "has_touch": True, "is_mobile": True}
PATIENCE_MS = 30_000
OUTAGE = ("net::ERR_", "WebSocket connection to")  # What Chromium logs when a server is away.


class Server:
    """`tabletop serve` in a process of its own. `link` is the first address that it prints."""

    def __init__(self, data):
        self.data, self.port, self.process = data, 0, None

    def start(self, lan=False, options=()):
        self.lan, self.options = lan, options
        command = [sys.executable, "-m", "tabletop", "serve", "--port", str(self.port)]
        command += ["--data", str(self.data), *(["--lan", "--address", "127.0.0.1"] if lan else [])]
        self.process = subprocess.Popen([*command, *options], stdout=subprocess.PIPE, text=True)
        first_line = self.process.stdout.readline()
        self.link, self.url, self.port = re.search(r"((http://.*:(\d+))\S*)", first_line).groups()
        return self

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.communicate()
            self.process = None

    def restart(self, page=None):
        """On the same port. A `page` leaves meanwhile, and comes back with nothing in memory."""
        if page:
            url = page.url
            page.goto("about:blank")
        self.kill()
        self.start(self.lan, self.options)
        if page:
            page.goto(url)


@pytest.fixture
def data(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def client(data):
    """Asks the application directly, with no socket."""
    return create_app(data).test_client()


@pytest.fixture
def server(data):
    """Not yet started: call `server.start()` or `server.start(lan=True)`."""
    server = Server(data)
    yield server
    server.kill()


@pytest.fixture
def here(client):
    """The `client`'s application on a real socket. It starts sooner, but cannot be killed."""
    with serving(client.application) as served:
        yield served


@pytest.fixture(scope="module")
def module_server(tmp_path_factory):
    """In a thread, shared by the tests of one file, for those that mind no other's files."""
    with serving(create_app(tmp_path_factory.mktemp("data"))) as served:
        yield served


@pytest.fixture
def hasty(here, monkeypatch):
    """With bots that move without a pause."""
    monkeypatch.setattr(pace, "MOVE_SECONDS", 0)
    return here


@pytest.fixture(scope="module")
def quiet_server(module_server):
    """A `module_server` that never compiles the bots."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(bots, "wake", lambda: None)
        yield module_server


@pytest.fixture
def relay():
    """`relay(server)` is a way to that server which a test can break."""
    with ExitStack() as relays:
        yield lambda server: relays.enter_context(Relay(int(server.port)))


@pytest.fixture
def listen():
    """`listen(url, headers)` follows a feed with no browser."""
    with ExitStack() as sockets:
        yield lambda *given, **options: sockets.enter_context(Socket(*given, **options))


@pytest.fixture(scope="session")
def program():
    """Finds a program. Without it a test is skipped, or in CI fails."""

    def find(name, package):
        if not (found := shutil.which(name) or shutil.which(name, path="/usr/sbin")):
            stop = pytest.fail if os.environ.get("TABLETOP_REQUIRE_BROWSER") == "1" else pytest.skip
            stop(f"this test needs `{name}` on PATH; on Debian, apt-get install {package}")
        return found

    return find


@pytest.fixture(scope="module")
def browser(program):
    # The shell is the same engine, and takes a quarter less time.
    chromium = shutil.which("chromium-headless-shell") or program("chromium", "chromium")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def visit(browser):
    """Opens an address on a device of its own. Any console error not `allowed` fails the test."""
    devices, errors = [], []

    def open_page(url, phone=False, allowed=(), outages=False):
        def note(text):
            if not any(words in text for words in (*allowed, *(OUTAGE if outages else ()))):
                errors.append(text)

        device = PHONE if phone else DESKTOP
        devices.append(browser.new_context(**device, ignore_https_errors=True))
        page = devices[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("console", lambda message: message.type == "error" and note(message.text))
        page.on("pageerror", lambda error: note(str(error)))
        page.goto(url)
        return page

    yield open_page
    for device in devices:
        device.close()
    assert errors == []


class Saved:
    """A draft or a game, asked as its page would ask: each change names the last state seen."""

    def __init__(self, client, url):
        self.client, self.url = client, url.partition("#")[0]

    @property
    def state(self):
        return self.client.get(f"{self.url}/state").json

    def post(self, route, **body):
        asked = {"revision": self.state["revision"], **body}
        return self.client.post(f"{self.url}/{route}", json=asked)


@pytest.fixture
def begin(client):
    """Starts a draft or a game, from options or from `files`, given as bytes by name."""

    def start(shelf, files=None, **body):
        if files:
            body["files"] = {name: b64encode(data).decode() for name, data in files.items()}
        answer = client.post(shelf, json=body).json
        return Saved(client, answer["url"]) if "url" in answer else answer["error"]

    return start
