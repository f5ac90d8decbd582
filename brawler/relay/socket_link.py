"""A `Link` over real sockets."""

from collections.abc import Iterator
from time import monotonic

from brawler.net.socket_thread import SocketThread
from brawler.relay.codes import USUAL_PORTS, Endpoint, RoomCode
from brawler.relay.connection import Connection
from brawler.relay.dialler import Dialler, GaveUpError
from brawler.relay.link import Connected, Ended, News, Outgoing
from brawler.relay.messages import PROTOCOL, Hello, Ping, Quick, Roster, id_of
from brawler.relay.ports import open_ports

_PING_EVERY, _MOST_IN_A_FRAME = 0.25, 400


class SocketLink:
    """Opens a room on a `server`, or enters the one that a `code` leads to.

    With an `ip` and only a secret, it hosts that room itself. With an `ip` and a host, it stands
    by to run the relay there. Raises OSError if it cannot listen.
    """

    def __init__(
        self,
        version: str,
        key: bytes,
        code: RoomCode | None,
        *,
        server: str | None = None,
        ip: str | None = None,
    ) -> None:
        self.me, self.bytes_sent = id_of(key), 0
        ports = self._ports = open_ports(ip, (*USUAL_PORTS, 0, 0)) if ip else None
        own = (Endpoint(ip, ports.number), ports) if ip and ports else None
        hello = Hello(PROTOCOL, version, key, code.secret if code else "", own and own[0].port)
        self._dialler = Dialler(hello, own)
        self._connection: Connection | None = None
        self._slots: dict[int, int] = {}
        self._ended: Ended | None = None
        self._pinged_at = 0.0
        self._thread = SocketThread("online", lambda: self._run(server, code), paced=False)

    @property
    def is_connected(self) -> bool:
        return self._dialler.is_connected and self._connection is self._dialler.connection

    @property
    def uses_udp(self) -> bool:
        return bool(self._connection and self._connection.udp and self._connection.udp.proof)

    def poll(self) -> Iterator[News]:
        ended, latest = self._ended, self._dialler.connection
        if latest and latest.welcome and latest is not self._connection:
            self._close_udp()
            self._connection = latest
            yield Connected(RoomCode(latest.welcome.secret, self._dialler.host))
        if connection := self._connection:
            self._ping(connection)
            yield from self._read(connection)
        if ended:
            yield ended

    def send(self, item: Outgoing) -> None:
        if not (self.is_connected and (connection := self._connection)):
            return
        if isinstance(item, Quick) and connection.udp and connection.udp.proof:
            self.bytes_sent += connection.udp.send(item.body)
        else:
            connection.send(item)

    def close(self) -> None:
        self._thread.stop()
        self._close_udp()
        if self._ports:
            self._ports.close()

    def _read(self, connection: Connection) -> Iterator[News]:
        for _ in range(min(len(connection.inbox), _MOST_IN_A_FRAME)):
            if isinstance(news := connection.inbox.popleft(), Roster):
                self._dialler.roster, self._slots = news, {it.slot: it.id for it in news.sofas}
            yield news
        for slot, body in connection.udp.receive() if connection.udp else ():
            if slot in self._slots:
                yield Quick(body, self._slots[slot])

    def _ping(self, connection: Connection) -> None:
        if self.is_connected and monotonic() - self._pinged_at >= _PING_EVERY:
            self._pinged_at, udp = monotonic(), connection.udp
            connection.send(Ping(connection.ping, udp.proof if udp else b""))
            sent, connection.bytes_sent = connection.bytes_sent, 0
            self.bytes_sent += sent + (udp.probe() if udp else 0)

    def _close_udp(self) -> None:
        if self._connection and self._connection.udp:
            self._connection.udp.close()

    async def _run(self, server: str | None, code: RoomCode | None) -> None:
        try:
            await self._dialler.run(server, code)
        except GaveUpError as error:
            self._ended = Ended(str(error))
