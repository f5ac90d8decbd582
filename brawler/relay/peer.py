"""A relay's end of one sofa's connection."""

import secrets
from collections.abc import Callable

from brawler.net.token_bucket import TokenBucket
from brawler.relay import limits
from brawler.relay.messages import Hello, Message, Ping, Pong, Quick, id_of
from brawler.relay.outbox import Outbox
from brawler.relay.parcels import Parcel
from brawler.relay.room import Member, Room
from brawler.relay.seal import PROBE, PROOF_BYTES, Seal

UdpAddress = tuple[str, int]


class Peer:
    """A `Member`. Datagrams go only to an address from which it has shown that it can read."""

    def __init__(
        self,
        hello: Hello,
        ip: str,
        room: Room,
        seal: Seal,
        send_datagram: Callable[[bytes, UdpAddress], None],
    ) -> None:
        self.id, self.slot, self.ping = id_of(hello.key), 0, 0
        self.standby = (ip, hello.standby) if hello.standby else None
        self.room, self.seal, self._send_datagram = room, seal, send_datagram
        self.outbox = Outbox()
        self._quicks = TokenBucket(limits.QUICKS)
        self._challenge: tuple[UdpAddress, bytes] | None = None
        self._proven: UdpAddress | None = None

    def send(self, message: Message | Parcel) -> None:
        self.outbox.put(message)

    def send_quick(self, sender: Member, body: bytes) -> None:
        if self._proven:
            self._send_datagram(self.seal.close(bytes([sender.slot]) + body), self._proven)
        else:
            self.send(Quick(body, sender.id))

    def may_send_quick(self) -> bool:
        return self.room.members.get(self.id) is self and self._quicks.take()

    def take_ping(self, ping: Ping) -> None:
        address, proof = self._challenge or (None, b"")
        self.ping = ping.ping
        self._proven = address if secrets.compare_digest(proof, ping.proof) else None
        self.send(Pong())

    def take_datagram(self, datagram: bytes, source: UdpAddress) -> None:
        if not ((plain := self.seal.open(datagram)) and self.may_send_quick()):
            return
        if plain[0] != PROBE:
            self.room.spread(self, plain[1:])
        elif len(plain) > PROOF_BYTES:  # So that the echo is no longer.
            if not (self._challenge and self._challenge[0] == source):
                self._challenge = source, secrets.token_bytes(PROOF_BYTES)
            self._send_datagram(self.seal.close(bytes([PROBE]) + self._challenge[1]), source)
