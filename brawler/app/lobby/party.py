"""Who is on the sofa: the seats, and the device or bot in each."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations

from brawler.app.shell.trace import Trace
from brawler.input.device import Device
from brawler.input.duplicate_pads import DuplicatePadDetector
from brawler.protocol.units import MOST_SEATS


@dataclass(eq=False)
class Seat:
    """With a `skill`, a bot plays. A `lost` seat waits for a pad. No `class_id` means Random."""

    number: int
    device: Device | None = None
    skill: str | None = None
    class_id: str | None = None
    team: int | None = None
    health: int = 100
    """A handicap, in percent."""
    profile: int | None = None
    """Without one, it is a guest's."""
    colour: int | None = None
    hat: str = ""
    """What was chosen here as a guest. `Lobby.player_styles` has what is worn."""
    ready: bool = False
    lost: bool = False
    lost_model: str = ""
    """Of the pad that it had."""
    rounds: int = 0
    wins: int = 0
    """The evening's tally."""
    taught: set[str] = field(default_factory=set)
    """The tips that its player has been shown."""

    @property
    def name(self) -> str:
        return f"P{self.number + 1}"


class Party:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._seats: dict[int, Seat] = {}

    def __iter__(self) -> Iterator[Seat]:
        return (self._seats[number] for number in sorted(self._seats))

    def __len__(self) -> int:
        return len(self._seats)

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self if seat.device]

    @property
    def bots(self) -> list[Seat]:
        return [seat for seat in self if seat.skill]

    @property
    def lost(self) -> list[Seat]:
        return [seat for seat in self if seat.lost]

    def numbered(self, number: int) -> Seat | None:
        return self._seats.get(number)

    def seat_of(self, device: Device) -> Seat | None:
        return next((seat for seat in self if seat.device is device), None)

    def twins(self, detector: DuplicatePadDetector) -> tuple[Seat, Seat] | None:
        """Two seats that seem to be one pad."""
        for one, other in combinations(self.people, 2):
            if one.device and other.device and detector.are_twins(one.device, other.device):
                return one, other
        return None

    def lost_seats_for(self, device: Device) -> list[Seat]:
        """Those that it may be coming back to. Of several, only its player knows which."""
        return [seat for seat in self.lost if seat.lost_model == device.model] or self.lost

    def join(self, device: Device, class_id: str) -> Seat | None:
        """The one lost seat that fits, or a free one, or a bot's. None if people fill all."""
        if len(lost := self.lost_seats_for(device)) == 1:
            return self.take_over(lost[0], device)
        seat = self._free_seat() or next((it for it in self.bots[::-1] if not it.lost), None)
        if seat:
            seat.class_id, seat.ready = class_id, False
            self.take_over(seat, device)
        return seat

    def take_over(self, seat: Seat, device: Device) -> Seat:
        self._trace.write("seat_reclaimed" if seat.lost else "seat_joined", seat=seat.number)
        seat.device, seat.skill, seat.lost = device, None, False
        return seat

    def add_bot(self, skill: str, number: int | None = None) -> Seat | None:
        """In the first free seat, or in this one, which must be free."""
        seat = self._free_seat() if number is None else self._seats.setdefault(number, Seat(number))
        if seat:
            seat.skill, seat.ready = skill, True
        return seat

    def leave(self, seat: Seat) -> None:
        del self._seats[seat.number]
        if seat.device or seat.lost:
            self._trace.write("seat_left", seat=seat.number)

    def lose(self, seat: Seat) -> None:
        seat.lost_model = seat.device.model if seat.device else ""
        seat.device, seat.lost = None, True
        self._trace.write("seat_lost", seat=seat.number)

    def _free_seat(self) -> Seat | None:
        number = next((number for number in range(MOST_SEATS) if number not in self._seats), None)
        return None if number is None else self._seats.setdefault(number, Seat(number))
