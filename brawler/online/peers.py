"""What a match must know of its room."""

from collections.abc import Callable
from dataclasses import dataclass, field

from brawler.online.messages import Letter, encode
from brawler.relay.link import Outgoing
from brawler.relay.messages import Mail


@dataclass
class Peers:
    me: int
    host: int | None
    send: Callable[[Outgoing], None]
    owners: dict[int, int] = field(default_factory=dict)
    """By seat, the sofa of each person who is playing."""
    trip: float = 0.0
    """To the host and back, in seconds."""
    now: float = 0.0
    """The game's own clock, in seconds."""

    @property
    def is_host(self) -> bool:
        return self.host == self.me

    def seats_of(self, sofa: int) -> list[int]:
        return [seat for seat, owner in self.owners.items() if owner == sofa]

    def write(self, letter: Letter, to: int | None = None) -> None:
        """A guest's goes to the host. The host's goes to all, unless it names a sofa."""
        self.send(Mail(encode(letter), to))
