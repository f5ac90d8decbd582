"""All that the game knows of the network: a line to its room, which mends itself."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from brawler.relay.codes import RoomCode
from brawler.relay.messages import Lock, Mail, Quick, Remove, Roster
from brawler.relay.parcels import Parcel


class Connected(NamedTuple):
    """For the first time or again. Whatever was sent before may not have arrived."""

    code: RoomCode


class Ended(NamedTuple):
    why: str
    """A sentence for the players."""


News = Connected | Ended | Roster | Mail | Quick | Parcel
Outgoing = Mail | Quick | Parcel | Lock | Remove


class Link(Protocol):
    @property
    def me(self) -> int: ...

    @property
    def is_connected(self) -> bool: ...

    def poll(self) -> Iterator[News]:
        """Once a frame, which is also how the relay knows that the game is alive."""

    def send(self, item: Outgoing) -> None:
        """It is lost, while there is no connection."""

    def close(self) -> None: ...
