"""People at one table, each with their own cookies, who ask as their pages would."""

from urllib.parse import urlsplit

from tabletop.web.links import host_key


class Person:
    def __init__(self, app, url):
        self.client, self.url = app.test_client(), url

    @property
    def state(self):
        return self.client.get(f"{self.url}/state").json

    def post(self, route, **body):
        asked = {"revision": self.state.get("revision", ""), **body}
        return self.client.post(f"{self.url}/{route}", json=asked)

    def refused(self, route, **body):
        return self.post(route, **body).json["error"]


class SharedTable:
    """A game for three whose host, Vito, has invited guests and kept blue."""

    def __init__(self, app, **options):
        self.app, self.host = app, Person(app, None)
        self.host.client.get(f"/?key={host_key(app.extensions['site'].secret)}")
        made = self.host.client.post("/table/games", json={"players": 3, "seats": {}, **options})
        self.host.url = made.json["url"]
        self.link = urlsplit(self.host.post("invite", name="Vito").json["company"]["link"]).path
        self.seated = {"blue": self.host}

    def guest(self, name=None, family=None):
        guest = Person(self.app, self.link)
        guest.client.get(self.link)
        if name:
            seat = {"family": family} if family else {}
            assert guest.post("join", name=name, **seat).status_code == 200
            self.seated[family] = guest
        return guest

    def play(self, moves):
        for move in moves:
            assert self.seated[self.host.state["turn"]].post("move", move=move).status_code == 200
