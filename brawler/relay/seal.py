"""Datagrams that only their two ends can read or make, and that count once each."""

from struct import Struct

from nacl import bindings
from nacl.exceptions import CryptoError

from brawler.relay.limits import LONGEST_QUICK

PROBE = 0
"""The first byte of a probe, or of its echo. In any other datagram it is the sender's slot."""
PROOF_BYTES = 8
_HEAD, _NONCE, _TAG = Struct(">II"), Struct(">IQ"), 16
LONGEST_DATAGRAM = _HEAD.size + 1 + LONGEST_QUICK + _TAG
_WINDOW = 64
"""One that is overtaken by this many is taken for a repeat."""


def route_of(datagram: bytes) -> int | None:
    is_possible = _HEAD.size + _TAG < len(datagram) <= LONGEST_DATAGRAM
    return int.from_bytes(datagram[:4]) if is_possible else None


class Seal:
    """One end's. The direction is in the nonce, so that nothing can be reflected."""

    def __init__(self, route: int, key: bytes, *, is_relay: bool) -> None:
        self.route, self.key, self._way = route, key, int(is_relay)
        self._sent = self._newest = 0
        self._seen = 1
        """A bit for each of the latest counters, with the newest lowest."""

    def close(self, plain: bytes) -> bytes:
        self._sent += 1
        head, nonce = _HEAD.pack(self.route, self._sent), _NONCE.pack(self._way, self._sent)
        return head + bindings.crypto_aead_chacha20poly1305_ietf_encrypt(
            plain, head, nonce, self.key
        )

    def open(self, datagram: bytes) -> bytes | None:
        """None for garbage, a forgery or a repeat."""
        if route_of(datagram) != self.route:
            return None
        _, counter = _HEAD.unpack_from(datagram)
        age = self._newest - counter
        if age >= _WINDOW or (age >= 0 and self._seen >> age & 1):
            return None
        head, sealed = datagram[: _HEAD.size], datagram[_HEAD.size :]
        try:
            plain = bindings.crypto_aead_chacha20poly1305_ietf_decrypt(
                sealed, head, _NONCE.pack(1 - self._way, counter), self.key
            )
        except CryptoError:
            return None
        if age < 0:
            self._newest, self._seen = counter, self._seen << min(-age, _WINDOW)
        self._seen = (self._seen | 1 << max(0, age)) % (1 << _WINDOW)
        return plain
