"""Who is on the sofa: the seats, and the device or bot in each."""

import secrets
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import combinations
from typing import NamedTuple

from brawler.app.shell.trace import Trace
from brawler.input.device import Device
from brawler.input.duplicate_pads import DuplicatePadDetector
from brawler.match.user_bots import UserBot
from brawler.protocol.persona import Persona
from brawler.protocol.units import MOST_SEATS


class Remote(NamedTuple):
    """Someone on another sofa, which keeps their profile."""

    sofa: int
    persona: Persona
    experience: int | None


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
    feats: Counter[str] = field(default_factory=Counter)
    """By hat, how far a guest has come with its feat this evening."""
    alias: str = ""
    """The name of whoever has borrowed it for a bout of a tournament."""
    ready: bool = False
    lost: bool = False
    lost_model: str = ""
    """Of the pad that it had."""
    automatic: bool = False
    """A bot that nobody asked for, found so that a lone player could fight."""
    wins: int = 0
    """The evening's tally."""
    taught: set[str] = field(default_factory=set)
    """The tips that its player has been shown."""
    key: int = field(default_factory=lambda: secrets.randbits(31))
    """By this, the sofas of a room know it whatever its number."""
    remote: Remote | None = None
    user_bot: UserBot | None = None
    """It plays in place of the `skill`."""
    busy: bool = False
    done: bool = False
    """On the screen that is open: whether it is to be waited for, and whether it would go on."""

    @property
    def is_played(self) -> bool:
        """By a person, on any sofa."""
        return bool(self.device or (self.remote and not self.lost))

    @property
    def name(self) -> str:
        return f"P{self.number + 1}"


class Party:
    def __init__(self, trace: Trace) -> None:
        self._trace = trace
        self._seats: dict[int, Seat] = {}
        self._away: dict[Seat, Device | None] = {}
        """Those who have left, the latest last, each with its device while that is plugged in."""
        self._phones: dict[Seat, Device] = {}
        """The phone that last sat in each. Unlike a pad, it is known when it returns."""
        self.under_way = False
        """From the start of a match, until the party is back in the menus."""
        self.is_visiting = False
        """In another sofa's room, where the host gives the seats their numbers."""

    def __iter__(self) -> Iterator[Seat]:
        return (self._seats[number] for number in sorted(self._seats))

    def __len__(self) -> int:
        return len(self._seats)

    @property
    def people(self) -> list[Seat]:
        """Those on this sofa."""
        return [seat for seat in self if seat.device]

    @property
    def players(self) -> list[Seat]:
        """The people on every sofa."""
        return [seat for seat in self if seat.is_played]

    @property
    def bots(self) -> list[Seat]:
        return [seat for seat in self if seat.skill and not seat.remote]

    @property
    def lost(self) -> list[Seat]:
        """Those that wait for a pad on this sofa."""
        return [seat for seat in self if seat.lost and not seat.remote]

    @property
    def absent(self) -> list[Seat]:
        """Those that are lost, on every sofa."""
        return [seat for seat in self if seat.lost]

    @property
    def mouse_seat(self) -> Seat | None:
        """In menus, the mouse belongs to the first player at the keyboard."""
        return next((it for it in self if it.device and it.device.kind == "keyboard"), None)

    def numbered(self, number: int) -> Seat | None:
        return self._seats.get(number)

    def seat_of(self, device: Device) -> Seat | None:
        return next((seat for seat in self if seat.device is device), None)

    def seat_for(self, phone: Device) -> Seat | None:
        """The one that it has, has lost, or has left and may come back to."""
        seats = (seat for seat, sitter in self._phones.items() if sitter is phone)
        return next((seat for seat in seats if seat in self._away or seat in self), None)

    def is_on_a_phone(self, seat: Seat) -> bool:
        return seat in self._phones

    def forget(self, phone: Device) -> None:
        """Its seat is kept for it no longer. In play that stays, as a lost pad's does."""
        if seat := self.seat_for(phone):
            del self._phones[seat]
            if seat in self and not self.under_way:
                self.leave(seat)
            self._away.pop(seat, None)

    def twins(self, detector: DuplicatePadDetector) -> tuple[Seat, Seat] | None:
        """Two seats that seem to be one pad."""
        for one, other in combinations(self.people, 2):
            if one.device and other.device and detector.are_twins(one.device, other.device):
                return one, other
        return None

    def lost_seats_for(self, device: Device) -> list[Seat]:
        """Those that it may be coming back to. Of several, only its player knows which.

        A phone is asked on its own screen. One that has only been locked keeps its seat, unless a
        match is waiting for it.
        """
        if device.kind == "phone":
            return []
        lost = [seat for seat in self.lost if self.under_way or seat not in self._phones]
        return [seat for seat in lost if seat.lost_model == device.model] or lost

    def join(self, device: Device, class_id: str, offered: Sequence[Seat] = ()) -> Seat | None:
        """The one lost seat that fits, the one that it left, a bot's that is `offered`, a free one,
        or any bot's. None if people fill all.
        """
        lost, left = self.lost_seats_for(device), self._left_by(device)
        if left and (self._away[left] or not lost):
            if any(seat.profile == left.profile for seat in self):
                left.profile = None
            self._seats[left.number], left.ready = left, False
            return self.take_over(left, device)
        if len(lost) == 1:
            return self.take_over(lost[0], device)
        if offered:
            return self.take_over(offered[0], device)
        seat = self._free_seat() or next((it for it in self.bots[::-1] if not it.lost), None)
        if seat:
            seat.class_id, seat.ready = class_id, False
            self.take_over(seat, device)
        return seat

    def take_over(self, seat: Seat, device: Device) -> Seat:
        if seat.lost or not self.is_visiting:
            self._trace.write("seat_reclaimed" if seat.lost else "seat_joined", seat=seat.number)
        seat.device, seat.skill, seat.lost, seat.automatic = device, None, False, False
        seat.user_bot = None
        self._away = {it: held for it, held in self._away.items() if it.number != seat.number}
        self._phones = {
            it: phone
            for it, phone in self._phones.items()
            if it.number != seat.number and phone is not device
        }
        if device.kind == "phone":
            self._phones[seat] = device
        return seat

    def add_bot(self, skill: str, number: int | None = None) -> Seat | None:
        """In the first free seat, or in this one, which must be free."""
        seat = self._free_seat() if number is None else self._seats.setdefault(number, Seat(number))
        if seat:
            seat.skill, seat.ready = skill, True
        return seat

    def seat_for_remote(self, key: int, wanted: int) -> Seat | None:
        """The bot's with that key, the one that it left, the one that it wants, or any other."""
        bots = [bot for bot in self.bots[::-1] if not bot.lost]
        seat = next((it for it in (*bots, *self._away) if it.key == key), None)
        kept = [it.number for it in self._away]
        if seat is None and not (wanted in self._seats or wanted in kept):
            seat = Seat(wanted)
        if seat := seat or self._free_seat() or next(iter(bots), None):
            self._away = {it: held for it, held in self._away.items() if it.number != seat.number}
            self._seats[seat.number], seat.key, seat.automatic = seat, key, False
            seat.user_bot = None
        return seat

    def arrange(self, seats: Iterable[Seat]) -> None:
        """These and no others, each under the number that it has now."""
        self._seats = {seat.number: seat for seat in seats}
        self._away = {it: held for it, held in self._away.items() if it.number not in self._seats}

    def leave(self, seat: Seat) -> None:
        del self._seats[seat.number]
        if seat.device or seat.lost or seat.remote:
            self._trace.write("seat_left", seat=seat.number)
            if not (seat.device and seat.device.muted):
                self._away[seat] = seat.device
            seat.device, seat.skill, seat.lost, seat.remote = None, None, False, None

    def unplug(self, device: Device) -> None:
        if seat := self.seat_of(device):
            self.lose(seat)
        for seat in [seat for seat, held in self._away.items() if held is device]:
            self._away[seat], seat.lost_model = None, device.model

    def lose(self, seat: Seat) -> None:
        seat.lost_model = seat.device.model if seat.device else ""
        seat.device, seat.lost = None, True
        self._trace.write("seat_lost", seat=seat.number)

    def _left_by(self, device: Device) -> Seat | None:
        """A pad that was unplugged meanwhile is known only by its model."""
        away = self._away.items()
        unplugged = [seat for seat, held in away if not held and seat.lost_model == device.model]
        seats = [seat for seat, held in away if held is device] or unplugged
        return seats[-1] if seats else None

    def _free_seat(self) -> Seat | None:
        """One that is kept for somebody goes only when there is no other, the oldest first."""
        kept = [seat.number for seat in self._away]
        numbers = [*(number for number in range(MOST_SEATS) if number not in kept), *kept]
        number = next((number for number in numbers if number not in self._seats), None)
        return None if number is None else self._seats.setdefault(number, Seat(number))
