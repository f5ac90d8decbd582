"""A plain browser, and a sofa's storage, for a real server on loopback."""

import re
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode

from brawler.account.client import Client
from brawler.account.sync import Syncer
from brawler.storage.journey_slots import JourneySlots
from brawler.storage.profiles.store import ProfileStore
from brawler.storage.saver import Saver

PASSWORD = "correct horse"


class Answer(NamedTuple):
    status: int
    text: str
    headers: object


class Server:
    def __init__(self, url, site):
        self.url, self.site, self.client = url, site, Client(url)

    def sql(self, statement):
        with self.site.database.engine.begin() as connection:
            result = connection.exec_driver_sql(statement)
            return result.fetchall() if result.returns_rows else None

    def ask(self, method, path, body=None, **headers):
        with closing(HTTPConnection(self.url.removeprefix("http://"), timeout=30)) as connection:
            connection.request(
                method, path, body, {k.replace("_", "-"): v for k, v in headers.items()}
            )
            answer = connection.getresponse()
            return Answer(answer.status, answer.read().decode(errors="replace"), answer.headers)

    def member(self, name):
        browser = Browser(self)
        answer = browser.post("/register", name=name, password=PASSWORD)
        browser.recovery = re.search(r'recovery">(.*?)<', answer.text)[1]
        return browser


class Browser:
    def __init__(self, server, **headers):
        self.server, self.cookie, self.headers = server, "", headers

    def get(self, path):
        return self._ask("GET", path, None)

    @property
    def proof(self):
        return re.search(r'name="proof" value="(.*?)"', self.get("/recover").text)[1]

    def post(self, path, **fields):
        return self._ask("POST", path, urlencode({"proof": self.proof} | fields))

    @property
    def is_signed_in(self):
        return self.get("/me").status == 200

    def seat(self, answer="remember", machine="Den"):
        """Approves a new sofa, and returns what that is granted."""
        code = self.server.client.device_code(machine)
        assert self.post("/link", code=code.user_code, answer=answer).status == 200
        return self.server.client.token(code.device_code)

    def _ask(self, method, path, body):
        answer = self.server.ask(method, path, body, Cookie=self.cookie, **self.headers)
        self.cookie = answer.headers.get("Set-Cookie", self.cookie).partition(";")[0]
        return answer


class Shelf:
    """What a sofa keeps in its user folder."""

    def __init__(self, folder, connect, name="Aki"):
        self.folder, self.saver, self.name = folder, Saver(), name
        self.store = ProfileStore(folder / "profiles.sqlite3", self.saver)
        self.journeys = JourneySlots(folder / "journeys", self.saver)
        self.syncer = Syncer(self.store, self.journeys, self.saver, connect)

    @property
    def profile(self):
        return self.store.add_profile(self.name)

    def attach(self, granted, is_new=False):
        self.syncer.attach(self.profile.name, "http://server", granted, is_new=is_new)
        return self

    def sync(self):
        return self.syncer.sync(self.name, self.syncer.links()[self.name])

    def sign_out(self):
        self.syncer.sign_out(self.name, self.syncer.links()[self.name])
