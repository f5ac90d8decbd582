"""A real server and real links, on loopback."""

import time
from contextlib import ExitStack, closing
from tempfile import TemporaryDirectory

from brawler.net.socket_thread import SocketThread
from brawler.relay.codes import Endpoint
from brawler.relay.link import Connected, Ended
from brawler.relay.messages import Roster
from brawler.relay.ports import open_ports
from brawler.relay.socket_link import SocketLink
from brawler.server.serve import serve
from brawler.server.site.context import Site
from brawler.server.store.database import Database

HERE = "127.0.0.1"


class Wires(ExitStack):
    def __init__(self):
        super().__init__()
        self.heard = {}

    def server(self, database=None, **options):
        ports = self.enter_context(closing(open_ports(HERE, (0, 0, 0))))
        url = database or f"sqlite:///{self.enter_context(TemporaryDirectory())}/server.sqlite3"
        self.site = site = Site(self.enter_context(closing(Database(url))))
        thread = SocketThread("server", lambda: serve(ports, site, **options), paced=False)
        self.callback(thread.stop)
        self.endpoint = Endpoint(HERE, ports.number)
        return f"http://{HERE}:{ports.number}"

    def link(self, number, code=None, version="1", **where):
        link = self.enter_context(closing(SocketLink(version, bytes([number]) * 32, code, **where)))
        self.heard[link] = []
        self.until(lambda: self.last(link, Connected) or self.last(link, Ended))
        return link

    def last(self, link, kind):
        return next((it for it in self.heard[link][::-1] if isinstance(it, kind)), None)

    def bodies(self, link, kind):
        return [it.body for it in self.heard[link] if isinstance(it, kind)]

    def code(self, link):
        return self.last(link, Connected).code

    def until(self, holds):
        for _ in range(3000):
            for link, heard in self.heard.items():
                heard += link.poll()
            if holds():
                return
            time.sleep(0.01)
        raise AssertionError("it never came to that")

    def room(self, sofas, url):
        host = self.link(1, server=url)
        guests = [self.link(2 + it, self.code(host), server=url) for it in range(sofas - 1)]
        self.until(lambda: (it := self.last(host, Roster)) and len(it.sofas) == sofas)
        return host, *guests
