"""A server with a public address: who gets in, and how much they may ask."""

import re
from itertools import count

import pytest
from led_evening import Evening
from network import MANUAL, serving
from werkzeug.exceptions import TooManyRequests
from werkzeug.routing import AnyConverter, IntegerConverter

from tabletop.errors import InputError
from tabletop.kit import Kit
from tabletop.web import limits
from tabletop.web.app import create_app
from tabletop.web.guards import OPEN_TO_ALL
from tabletop.web.links import guest_key, guests, host_key
from tabletop.web.live import feeds
from tabletop.web.live.hub import Hub
from tabletop.web.public import PublicUrl
from tabletop.web.saves import new_id

PUBLIC = "https://games.example.org"
HERE, ELSEWHERE = "192.0.2.1", "192.0.2.2"  # Only ever said in a header.


@pytest.fixture(scope="module")
def far(tmp_path_factory):
    """A running server, with a game for guests that can be made to fail."""
    app = create_app(tmp_path_factory.mktemp("data"), public=PublicUrl.parse(PUBLIC))

    @app.route("/room/<name>/<key>/<who>", methods=["GET", "POST"])
    @guests("room/{name}")
    @feeds.feed("room/{name}")
    def room(name, who):
        if who == "broken":
            raise InputError(f"{app.extensions['site'].data / 'games'}: cannot read it")
        feeds.listening(None if who == "nobody" else who)
        return {"asked": next(askings)}

    askings = count()
    with serving(app) as served:
        served.key = host_key(served.site.secret)
        served.host = {"Cookie": f"tabletop-{served.port}={served.key}"}
        yield served


@pytest.fixture(autouse=True)
def _afresh(far, monkeypatch):
    monkeypatch.setattr(limits, "monotonic", lambda: 15)
    far.site.rates, far.site.hub = limits.Rates(), Hub(far.app.app_context)


def new_room(far):
    with far.app.app_context():
        return f"/room/{(name := new_id())}/{guest_key('room', {'name': name})}"


def host_of(far, base_url=PUBLIC):
    client = far.app.test_client()
    return client, client.get(f"/?key={far.key}", base_url=base_url)


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("HTTPS://Games.Example.org:443/", PUBLIC),
        ("http://example.org:8080", "http://example.org:8080"),
        ("https://würfel.example", "https://xn--wrfel-kva.example"),
        ("https://[2001:db8::1]:8443", "https://[2001:db8::1]:8443"),
    ],
)
def test_a_public_address_is_written_as_a_browser_would(url, origin):
    assert PublicUrl.parse(url).origin == origin


@pytest.mark.parametrize(
    ("options", "advice"),
    [
        (["example.org"], f"write it like {PUBLIC}"),
        ([""], "write it like"),
        (["https://example.org:port"], "write it like"),
        ([f"{PUBLIC}/tabletop"], "cannot be served under a path"),
        ([f"{PUBLIC}/?key=1"], "only a name and a port"),
        ([PUBLIC, "--lan"], "leave out --lan"),
    ],
)
def test_a_public_address_that_would_not_work_is_refused(tabletop, data, options, advice):
    run = tabletop("serve", "--data", data, "--public-url", *options)
    assert (run.code, advice in " ".join(run.err.split())) == (2, True)


@pytest.mark.parametrize(
    ("host", "origin", "status"),
    [
        ("games.example.org", PUBLIC, 200),
        ("games.example.org:443", PUBLIC, 200),
        ("127.0.0.1:1929", PUBLIC, 200),
        ("127.0.0.1:1929", "http://127.0.0.1:1929", 200),
        ("games.example.org", "http://games.example.org", 403),
        ("games.example.org", f"{PUBLIC}:8443", 403),
        ("games.example.org:81", "http://games.example.org:81", 403),
        ("example.org", PUBLIC, 403),
    ],
)
def test_only_the_public_address_and_our_own_are_answered(far, host, origin, status):
    headers = {"Host": host, "Origin": origin}
    assert far.app.test_client().get("/theme.css", headers=headers).status_code == status


@pytest.mark.parametrize(("base_url", "secure"), [(PUBLIC, True), ("http://127.0.0.1", False)])
def test_the_hosts_cookie_is_secure_unless_it_never_leaves_the_machine(far, base_url, secure):
    assert host_of(far, base_url)[1].headers["Set-Cookie"].endswith("; Secure") is secure


@pytest.mark.parametrize(
    "sign",
    [
        {"headers": {"X-Forwarded-For": "127.0.0.1"}},
        {"headers": {"Forwarded": "proto=https"}},
        {"headers": {"X-Real-IP": HERE}},
        {"headers": {"Via": "1.1 proxy"}},
        {"environ_overrides": {"SERVER_PROTOCOL": "HTTP/1.0"}},
    ],
    ids=str,
)
def test_a_plain_server_answers_no_proxy(client, sign):
    answer = client.get("/studio", **sign)
    assert (answer.status_code, "--public-url" in answer.json["error"]) == (403, True)


def every_request(app, ids, key):
    """Each route that is not open to all, for things that exist, with `key` where one fits."""

    def part(name, kind):
        if isinstance(kind, AnyConverter):
            return min(kind.items)
        return 1 if isinstance(kind, IntegerConverter) else {"key": key, **ids}.get(name, "0" * 10)

    for rule in app.url_map.iter_rules():
        if rule.endpoint not in OPEN_TO_ALL:
            parts = {name: part(name, kind) for name, kind in rule._converters.items()}
            for method in rule.methods & {"GET", "POST", "PUT", "PATCH", "DELETE"}:
                yield rule.endpoint, method, rule.build(parts)[1]


@pytest.mark.parametrize("asker", ["stranger", "guest"])
def test_no_route_or_feed_opens_but_those_of_ones_own_link(far, listen, asker):
    ours, theirs = Evening(far.app), Evening(far.app)
    link = re.search(rf'"{PUBLIC}(/leader/\w+/player/[^"]+)"', ours.state["html"])[1]
    *_, evening, _, who, key = link.split("/")
    ids = {
        "name": ours.host.post("/table/games", json={"players": 3}).json["url"][-10:],
        "draft": ours.host.post("/studio/drafts", json={}).json["url"][-10:],
        "who": who,
    }
    key = key if asker == "guest" else key[::-1]
    client, opened = far.app.test_client(use_cookies=False), set()
    for each in (evening, theirs.url.split("/")[2]):
        for endpoint, method, path in every_request(far.app, {**ids, "evening": each}, key):
            cookie = {"Cookie": f"tabletop-80={key}; tabletop-{far.port}={key}"}
            answer = client.open(f"{path}?key={key}", method=method, json={}, headers=cookie)
            statuses = {answer.status_code}
            if hasattr(far.app.view_functions[endpoint], "topic"):
                (feed := listen(f"{far.url}{path}?key={key}", cookie)).next()
                statuses.add(feed.status)
            if statuses != {403}:
                opened.add(path)
            assert str(far.site.data) not in answer.text
    assert [path for path in opened if not path.startswith(link)] == []
    assert ({link, f"{link}/state"} <= opened) is (asker == "guest")


def test_what_is_open_to_all_is_only_code_and_the_look(far):
    rules = [rule for rule in far.app.url_map.iter_rules() if rule.endpoint in OPEN_TO_ALL]
    shared = re.compile(r"/static/|/fonts/|/theme\.css|/icon\.svg|/translations\.js")
    assert [rule for rule in rules if "POST" in rule.methods or not shared.match(rule.rule)] == []


@pytest.mark.parametrize("accept", ["text/html", "application/json"])
def test_only_the_host_is_told_of_a_path_or_shown_the_way_to_the_studio(far, accept):
    path, options = f"{new_room(far)}/broken", {"base_url": PUBLIC, "headers": {"Accept": accept}}
    assert str(far.site.data) in host_of(far)[0].get(path, **options).text
    told = far.app.test_client().get(path, **options).text
    assert "cannot be shown just now" in told
    assert (str(far.site.data) in told, "/studio" in told) == (False, False)


def test_a_broken_language_file_names_no_path_to_a_guest(tmp_path):
    app = create_app(tmp_path / "data", Kit.load(folder=tmp_path), lan="127.0.0.1")
    evening = Evening(app)
    (tmp_path / "nl.po").write_text('msgid "Open"\nmsgstr "{openen}"\n')
    answer = evening.guest.get(evening.links()[0], headers={"Tabletop-Language": "nl"})
    assert (answer.status_code, str(tmp_path) in answer.text) == (400, False)


@pytest.mark.parametrize(("limit", "method"), [("REQUESTS", "GET"), ("CHANGES", "POST")])
def test_an_address_that_asks_too_much_waits_and_no_other_does(far, monkeypatch, limit, method):
    monkeypatch.setattr(getattr(limits, limit), "most", 3)
    path, guest = f"{new_room(far)}/nobody", far.app.test_client()

    def ask(address, client=guest):
        peer = {"REMOTE_ADDR": address}
        return client.open(path, method=method, base_url=PUBLIC, environ_base=peer)

    answers = [ask(f"2001:db8::{n}") for n in range(4)]
    assert [answer.status_code for answer in answers] == [200, 200, 200, 429]
    assert "wait a minute" in answers[-1].json["error"]
    assert answers[-1].headers["Retry-After"] == "45"
    assert ask("2001:db8:1::1").status_code == ask("2001:db8::", host_of(far)[0]).status_code == 200
    monkeypatch.setattr(limits, "monotonic", lambda: 60)
    assert ask("2001:db8::").status_code == 200


def test_a_room_of_phones_with_no_sockets_plays_within_its_limits():
    rates, page, polls, taps = limits.Rates(), 80, 30, 30
    for changing in ([False] * (page + polls) + [True] * taps) * 40:
        rates.count(HERE, changing)
    with pytest.raises(TooManyRequests):
        rates.count(HERE, changing=True)


def test_what_a_socket_asks_counts_and_what_it_is_pushed_does_not(far, listen, monkeypatch):
    monkeypatch.setattr(limits.REQUESTS, "most", 2)
    room = new_room(far)
    feed = listen(f"{far.url}{room}/nobody")
    for _ in range(4):
        assert "asked" in feed.next()
        far.site.hub.changed(room[1:].rpartition("/")[0])
    feed.next()
    assert (feed.news(), feed.status, feed.news(), feed.status) == ([], 200, [], 429)


@pytest.mark.parametrize(
    ("limit", "refused", "admitted"),
    [
        ("SOCKETS", (1, "bo", ELSEWHERE), None),
        ("SOCKETS_A_TOPIC", (0, "ann", ELSEWHERE), (1, "ann", HERE)),
        ("SOCKETS_AN_ADDRESS", (1, "bo", HERE), (0, "ann", ELSEWHERE)),
        ("GUESTS", (0, "bo", ELSEWHERE), (0, "ann", HERE)),
        ("GAMES", (1, "ann", HERE), (0, "bo", HERE)),
    ],
)
def test_one_too_many_is_told_why(far, listen, monkeypatch, limit, refused, admitted):
    monkeypatch.setattr(getattr(limits, limit), "most", 1)
    rooms = new_room(far), new_room(far)

    def error(room, who, address, **more):
        feed = listen(f"{far.url}{rooms[room]}/{who}", {"X-Forwarded-For": address, **more})
        return feed.next().get("error"), feed.status

    assert error(0, "ann", HERE) == (None, 200)
    assert error(*refused) == (getattr(limits, limit).refusal, 429)
    polled = far.app.test_client().get(f"{rooms[refused[0]]}/{refused[1]}?polling=1")
    assert polled.status_code == (200 if "SOCKETS" in limit else 429)
    assert error(*refused, **far.host) == (None, 200)
    assert not admitted or error(*admitted) == (None, 200)


def test_a_forwarded_address_is_believed_only_behind_a_proxy(data, listen, monkeypatch):
    monkeypatch.setattr(limits.REQUESTS, "most", 1)
    with serving(create_app(data, lan="127.0.0.1")) as near:
        asked = [listen(near.url, {"X-Forwarded-For": each}) for each in (HERE, ELSEWHERE)]
        assert sorted(feed.next() and feed.status for feed in asked) == [403, 429]


def test_the_manual_gives_every_limit():
    section = MANUAL.read_text("utf-8").split("## Limits")[1].split("##")[0]
    quoted = re.findall(r"\| ([\d,]+) \|", section)
    ours = [each for name, each in vars(limits).items() if re.fullmatch("[A-Z][A-Z_]+", name)]
    assert quoted == [f"{getattr(each, 'most', each):,}" for each in ours]
