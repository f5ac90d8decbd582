"""What a sofa and a relay say to each other over the WebSocket, as MessagePack."""

from hashlib import sha256
from typing import Annotated, Literal

from msgspec import Meta, Struct, msgpack

from brawler.relay import limits

PROTOCOL = 1
PATH = "/relay"

Key = Annotated[bytes, Meta(min_length=32, max_length=32)]
Words = Annotated[str, Meta(max_length=60)]
Port = Annotated[int, Meta(ge=1, le=65535)]
SofaId = Annotated[int, Meta(ge=0)]
Milliseconds = Annotated[int, Meta(ge=0, le=9999)]
Topic = Literal["rules", "art"]
Reason = Literal[
    "protocol", "version", "no_room", "locked", "full", "removed", "replaced", "busy", "slow_down"
]


class Message(Struct, tag=True, frozen=True):
    pass


class Greeting(Struct):
    """The part of a `Hello` that every version has."""

    protocol: int


class Hello(Message, frozen=True):
    """Without a `secret`, it opens a room. `standby` is the port of the relay that it could run."""

    protocol: int
    version: Words
    key: Key
    secret: Words = ""
    standby: Port | None = None


class Welcome(Message, frozen=True):
    secret: Annotated[str, Meta(pattern=r"^[0-9A-HJKMNP-TV-Z]{6,7}\Z")]
    route: Annotated[int, Meta(ge=0, lt=1 << 32)]
    """It heads this sofa's datagrams, and tells the relay which key opens them."""
    seal: Key
    port: Port


class Refused(Message, frozen=True):
    """The last message. For `version`, the detail is the room's."""

    reason: Reason
    detail: Words = ""


class Sofa(Struct, frozen=True):
    """A `slot` is a short name for it in datagrams. `ping` is its round trip to the relay."""

    id: SofaId
    slot: Annotated[int, Meta(ge=1, le=limits.MOST_SOFAS)]
    ping: Milliseconds = 0
    standby: tuple[Words, Port] | None = None


class Roster(Message, frozen=True):
    """Those who are connected, in the order in which they would become the host."""

    host: SofaId
    sofas: Annotated[tuple[Sofa, ...], Meta(max_length=limits.MOST_SOFAS)]
    locked: bool = False


class Mail(Message, frozen=True):
    """It arrives, and in order. `sofa` is where it goes, or on the way down, where it came from.

    A guest's goes to the host. The host's goes to everyone, unless it names a sofa.
    """

    body: Annotated[bytes, Meta(max_length=limits.LONGEST_HOST_MAIL)]
    sofa: SofaId | None = None


class Quick(Message, frozen=True):
    """It goes to all the others, by UDP where that works, and so may be lost or late."""

    body: Annotated[bytes, Meta(max_length=limits.LONGEST_QUICK)]
    sofa: SofaId | None = None


class Piece(Message, frozen=True):
    """Of a parcel from the host. The room keeps the latest on each topic, for those who follow."""

    topic: Topic
    start: Annotated[int, Meta(ge=0)]
    whole: Annotated[int, Meta(ge=0, le=limits.LONGEST_PARCEL)]
    body: Annotated[bytes, Meta(max_length=limits.LONGEST_PIECE)]


class Ping(Message, frozen=True):
    """`proof` is what the relay last echoed by UDP, for as long as echoes come."""

    ping: Milliseconds = 0
    proof: Annotated[bytes, Meta(max_length=8)] = b""


class Pong(Message, frozen=True):
    pass


class Lock(Message, frozen=True):
    locked: bool


class Remove(Message, frozen=True):
    sofa: SofaId


Upward = Mail | Quick | Piece | Ping | Lock | Remove
Downward = Welcome | Refused | Roster | Mail | Quick | Piece | Pong

encode = msgpack.encode
decode_greeting, decode_hello = msgpack.Decoder(Greeting).decode, msgpack.Decoder(Hello).decode
decode_upward, decode_downward = msgpack.Decoder(Upward).decode, msgpack.Decoder(Downward).decode


def id_of(key: bytes) -> int:
    """Any relay can work it out, and nobody can go back from it to the key."""
    return int.from_bytes(sha256(key).digest()[:8]) >> 1
