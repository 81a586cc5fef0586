"""The manual's proxy, in a real nginx on loopback."""

import re
import socket
import ssl
import subprocess
import time
from contextlib import ExitStack, suppress
from http.client import HTTPConnection, HTTPSConnection

import pytest
from network import MANUAL, free_port
from playwright.sync_api import expect

FRAME = """
daemon off; master_process off; pid nginx.pid;
events {{}}
http {{
    access_log off;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t;
    uwsgi_temp_path t; scgi_temp_path t;
    {}
}}
"""


@pytest.fixture
def nginx(program, tmp_path):
    """`nginx(block, port)` runs one `server` block, which listens there."""
    command = [program("nginx", "nginx-light"), "-p", tmp_path, "-e", "stderr", "-c", "nginx.conf"]

    def start(block, port):
        (tmp_path / "nginx.conf").write_text(FRAME.format(block))
        process = running.enter_context(subprocess.Popen(command))
        running.callback(process.kill)
        while process.poll() is None:
            with suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
                return
            time.sleep(0.02)
        pytest.fail("nginx did not start")

    with ExitStack() as running:
        yield start


@pytest.fixture
def certificate(program, tmp_path):
    made = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=tabletop"
    made += " -addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    command = [program("openssl", "openssl"), *made.split()]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    return tmp_path / "fullchain.pem"


def from_the_manual(port, server, certificate):
    """Only its addresses and its certificate are changed."""
    block = re.search("```nginx\n(.*?)```", MANUAL.read_text("utf-8"), re.DOTALL)[1]
    for theirs, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "http://127.0.0.1:1929": server.url,
        "/etc/letsencrypt/live/games.example.org": str(certificate.parent),
    }.items():
        assert theirs in block
        block = block.replace(theirs, ours)
    assert block.count("listen ") == 1
    return block


def move(page, text):
    """As another screen would."""
    seen = page.request.get(f"{page.url}/state").json()["revision"]
    page.request.post(f"{page.url}/move", data={"revision": seen, "move": text})


def test_a_host_and_a_guest_play_through_the_manuals_proxy(nginx, certificate, server, visit):
    public = f"https://127.0.0.1:{(port := free_port())}"
    server.start(options=["--public-url", public])
    nginx(from_the_manual(port, server, certificate), port)
    host = visit("about:blank", outages=True, allowed=["502"])
    host.request.get(server.link.replace(server.url, public))
    assert [(each["secure"], each["httpOnly"]) for each in host.context.cookies()] == [(True, True)]

    game = host.request.post(f"{public}/table/games", data={"players": 3, "seats": {}}).json()
    with host.expect_websocket() as opening:
        host.goto(public + game["url"])
    with opening.value.expect_event("framereceived", lambda frame: '"plies":1' in frame):
        move(host, "i9-j9")
    expect(host.locator("#log li[data-move]")).to_have_count(1)

    action, seen = re.search(
        'action="(.*?)" data-revision="(.*?)"', host.request.get(f"{public}/leader").text()
    ).groups()
    form = {"names": "A\nB\nC\nD\nE\nF\nG", "handout": "links", "revision": seen}
    evening = host.request.post(public + action, data=form).json()["url"]
    dealt = host.request.get(f"{public}{evening}/state").json()["html"]
    guest = visit(re.search(f'"({public}/leader/\\w+/player/[^"]+)"', dealt)[1], phone=True)
    expect(guest.locator(".card")).to_be_visible()
    assert guest.request.get(f"{public}/studio").status == 403
    assert guest.request.get(f"{server.url}/studio").status == 403
    guest.close()

    large = HTTPSConnection(
        "127.0.0.1", port, context=ssl.create_default_context(cafile=certificate)
    )
    cookie = "{name}={value}".format_map(host.context.cookies()[0])
    headers = {"Cookie": cookie, "Content-Type": "application/octet-stream"}
    large.request("POST", "/studio/look/picture", bytes(3_000_000), headers)
    with large.getresponse() as answer:
        assert (answer.status, answer.headers["Content-Type"]) == (400, "application/json")

    server.kill()
    expect(host.locator("#reconnecting")).to_have_text("Reconnecting…")
    server.restart()
    move(host, "c6-c5")
    expect(host.locator("#log li[data-move]")).to_have_count(2)


def test_a_bare_proxy_before_a_plain_server_opens_nothing(nginx, here):
    port = free_port()
    nginx(f"server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {here.url}; }} }}", port)
    asking = HTTPConnection("127.0.0.1", port)
    asking.request("GET", "/studio")
    with asking.getresponse() as answer:
        assert (answer.status, b"--public-url" in answer.read()) == (403, True)
