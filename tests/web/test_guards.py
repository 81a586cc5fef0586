"""Who the server answers, and what it refuses."""

import mimetypes
import re
import socket

import pytest

from tabletop.errors import InputError
from tabletop.files import MAX_BYTES
from tabletop.web import server as listening
from tabletop.web.app import create_app
from tabletop.web.links import host_key

PAGES = ["/", "/studio", "/table", "/learn", "/leader"]


@pytest.mark.parametrize("page", PAGES)
def test_a_page_loads_nothing_from_elsewhere(client, page):
    answer = client.get(page)
    assert answer.headers["Content-Security-Policy"].startswith("default-src 'none'")
    files = re.findall(r'<(?:link|script|img)[^>]* (?:src|href)="([^"]+)"', answer.text)
    assert {client.get(file).status_code for file in files} == {200}


@pytest.mark.parametrize("page", PAGES)
def test_scripts_and_styles_keep_their_types_whatever_the_system_calls_them(data, page):
    for suffix in (".js", ".css"):
        mimetypes.add_type("text/plain", suffix)  # As the registry does on some Windows machines.
    client = create_app(data).test_client()
    files = re.findall(r'(?:src|href)="([^"]+\.(js|css))"', client.get(page).text)
    types = {(suffix, client.get(file).mimetype) for file, suffix in files}
    assert types - {("js", "text/javascript")} == {("css", "text/css")}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.org"},
        {"Host": "localhost.example.org"},
        {"Origin": "http://example.org"},
        {"Origin": "http://localhost:8080"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_another_site_is_refused(client, data, headers):
    assert client.post("/studio/drafts", json={}, headers=headers).status_code == 403
    assert not (data / "drafts").exists()


def test_a_form_is_refused_because_any_site_could_send_one(client):
    assert client.post("/studio/drafts", data="{}", content_type="text/plain").status_code == 415


def test_a_request_has_a_size_limit(client):
    answer = client.post("/studio/drafts", json={"files": {"big": "A" * MAX_BYTES}})
    assert (answer.status_code, str(MAX_BYTES) in answer.json["error"]) == (413, True)


@pytest.mark.parametrize(
    "path", ["/studio/..%2Fsecret/file", "/static/../app.py", "/pictures/..%2F/tokens/pistol.svg"]
)
def test_no_address_names_a_file(client, path):
    assert client.get(path, follow_redirects=True).status_code in (400, 404)


@pytest.mark.parametrize("key", ["board", "game"])
def test_no_body_names_a_file(begin, key):
    assert "must be the id" in begin("/table/games", players=3, **{key: "../secret"})


def test_a_theme_is_a_name_and_never_a_path(begin):
    refusal = begin("/studio/drafts").post("build", theme="../tokens/theme-noir").json["error"]
    assert "noir" in refusal


@pytest.mark.parametrize("page", PAGES)
def test_with_phones_let_in_each_page_needs_the_hosts_key(data, page):
    app = create_app(data, lan="127.0.0.1")
    client, key = app.test_client(), host_key(app.extensions["site"].secret)
    assert client.get(page).status_code == client.get(f"{page}?key={key[1:]}").status_code == 403
    assert client.get(f"{page}?key={key}", follow_redirects=True).status_code == 200


def test_without_lan_it_listens_on_loopback_alone():
    (only,) = listening.listen(0, None)
    with only:
        assert only.getsockname()[0] == "127.0.0.1"


def test_the_address_for_phones_is_the_likeliest_home_network():
    assert listening.lan_address(["127.0.0.1", "172.17.0.1", "192.168.1.7"]) == "192.168.1.7"
    with pytest.raises(InputError, match="no private network"):
        listening.lan_address(["127.0.0.1"])


def test_a_busy_port_is_explained(tabletop, data):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        run = tabletop("serve", "--port", busy.getsockname()[1], "--data", data)
    assert (run.code, "choose another --port" in run.err) == (2, True)
