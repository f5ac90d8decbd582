"""A sofa's UDP socket. The main thread uses it, so that nothing waits for another thread."""

import socket
from collections.abc import Iterator
from contextlib import suppress
from time import monotonic

from brawler.relay.messages import Welcome
from brawler.relay.seal import LONGEST_DATAGRAM, PROBE, PROOF_BYTES, Seal

_DEAD_AFTER, _MOST_IN_A_FRAME = 1.5, 400
_HEADERS = 28
"""Of IP and UDP."""


class DatagramLink:
    """Raises OSError."""

    def __init__(self, own_ip: str, relay: tuple[str, int], welcome: Welcome) -> None:
        self._seal = Seal(welcome.route, welcome.seal, is_relay=False)
        self.socket = socket.socket(
            socket.AF_INET6 if ":" in own_ip else socket.AF_INET, socket.SOCK_DGRAM
        )
        self.socket.setblocking(False)
        self.socket.bind((own_ip, 0))
        self.socket.connect(relay)
        self._proof, self._echoed_at = b"", -_DEAD_AFTER

    @property
    def proof(self) -> bytes:
        """Nothing, unless datagrams have lately gone there and back."""
        return self._proof if monotonic() - self._echoed_at < _DEAD_AFTER else b""

    def probe(self) -> int:
        return self._send(bytes([PROBE]) + bytes(PROOF_BYTES))

    def send(self, body: bytes) -> int:
        """Returns the bytes that it took on the wire. The relay fills in the slot."""
        return self._send(b"\xff" + body)

    def receive(self) -> Iterator[tuple[int, bytes]]:
        """Each with its sender's slot."""
        for _ in range(_MOST_IN_A_FRAME):
            try:
                plain = self._seal.open(self.socket.recv(LONGEST_DATAGRAM + 1))
            except OSError:  # Nothing is waiting, or a firewall has answered for the relay.
                return
            if plain and plain[0] == PROBE:
                self._proof, self._echoed_at = plain[1:][:PROOF_BYTES], monotonic()
            elif plain:
                yield plain[0], plain[1:]

    def close(self) -> None:
        self.socket.close()

    def _send(self, plain: bytes) -> int:
        with suppress(OSError):
            return self.socket.send(self._seal.close(plain)) + _HEADERS
        return 0
