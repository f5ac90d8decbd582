"""Whether phones are on, where they find the game, and which of them it lets in."""

import secrets
from collections.abc import Callable, Iterator
from itertools import count
from time import monotonic
from typing import TYPE_CHECKING

from brawler.app.shell.phone import Asked, Phone
from brawler.app.shell.trace import Trace
from brawler.input.device import Device
from brawler.input.devices import DeviceEvent, Devices, Plugged, Unplugged
from brawler.net.addresses import Address, local_addresses
from brawler.phones.limits import MOST_PHONES
from brawler.phones.link import Link

if TYPE_CHECKING:
    from brawler.phones.server import PhoneServer

_LETTERS, _CODE_LENGTH = "ABCDEFGHJKMNPQRSTUVWXYZ23456789", 8
"""None can be taken for another."""
_LONGEST_FRAME = 0.1
"""While the game stalls, it may be the one that is not listening."""
_NO_NETWORK = "This machine is on no network. Join a Wi-Fi, or a phone's hotspot."


class PhoneHost:
    """`has_a_seat` tells whether a device has one now, or one is kept for it."""

    def __init__(
        self, devices: Devices, trace: Trace, has_a_seat: Callable[[Device], bool]
    ) -> None:
        self._devices, self._trace, self._has_a_seat = devices, trace, has_a_seat
        self._server: PhoneServer | None = None
        self._by_key: dict[str, Phone] = {}
        self._dismissed: list[Phone] = []
        self._numbers, self._then = count(1), monotonic()
        self.addresses: list[Address] = []
        self.address: Address | None = None
        self.code = self.problem = ""
        self.unvisited_for = 0.0
        """The seconds for which it has been on without anyone opening the page."""

    def __iter__(self) -> Iterator[Phone]:
        return iter(list(self._by_key.values()))

    @property
    def is_on(self) -> bool:
        return self._server is not None

    @property
    def host(self) -> str:
        return self._server.host if self._server else ""

    @property
    def url(self) -> str:
        """The code is in the fragment, which a browser sends nowhere."""
        return f"http://{self.host}/#{self.code}" if self._server else ""

    def switch_on(self, address: Address | None = None) -> None:
        """Or moves to another address. If it cannot, `problem` says why."""
        from brawler.phones.server import PhoneServer  # aiohttp takes a while to import.

        self.addresses = local_addresses()
        offered = [it for it in (address, self.address, *self.addresses) if it in self.addresses]
        if not (chosen := next(filter(None, offered), None)):
            self.problem = _NO_NETWORK
            return
        if self.is_on and chosen == self.address:
            return
        if chosen.ip in ("0.0.0.0", "::"):
            self.problem = (
                f"BRAWLER_LISTEN must be one address that phones can reach, not {chosen.ip}."
            )
            return
        try:
            server = PhoneServer(chosen.ip)
        except OSError as error:
            self.problem = f"Cannot listen on {chosen.ip}: {error.strerror}."
            return
        self._stop_server()
        self._server, self.address, self.problem, self.unvisited_for = server, chosen, "", 0
        self.change_code()

    def switch_off(self) -> None:
        """Their seats are lost, and come back with them if it is switched on again."""
        self._stop_server()

    def change_code(self) -> None:
        """Those who have a seat stay. Anyone else must scan the new one."""
        self.code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        for phone in self:
            if not self._has_a_seat(phone.device):
                self._dismiss(phone)
        self._trace.write("phones_ready", url=self.url)

    def remove(self, phone: Phone) -> None:
        """It has seen the code, so that changes too."""
        self._dismiss(phone)
        self.change_code()

    def admit(self, link: Link) -> None:
        code, key = link.hello.code, link.hello.key
        phone = self._by_key.get(key)
        if not (phone or secrets.compare_digest(code.encode(), self.code.encode())):
            link.close("wrong_code")
        elif not phone and sum(bool(it.link) for it in self) >= MOST_PHONES:
            link.close("full")
        else:
            self._by_key[key] = phone = phone or Phone(next(self._numbers))
            phone.connect(link)

    def pass_time(self, seconds: float) -> Iterator[DeviceEvent | Asked]:
        now = monotonic()
        real_seconds, self._then = min(now - self._then, _LONGEST_FRAME), now
        if server := self._server:
            server.take_turn()
            self.unvisited_for = 0 if server.was_visited else self.unvisited_for + seconds
            for _ in range(len(server.arrivals)):
                self.admit(server.arrivals.popleft())
        while self._dismissed:
            yield from self._plug_or_unplug(self._dismissed.pop())
        for key, phone in list(self._by_key.items()):
            phone.pass_time(seconds, real_seconds)
            yield from self._plug_or_unplug(phone)
            yield from phone.read()
            if not (phone.link or self._has_a_seat(phone.device)):
                self._by_key.pop(key, None)

    def _plug_or_unplug(self, phone: Phone) -> Iterator[DeviceEvent]:
        plugged, device = self._devices.phones, phone.device
        if phone.is_present and device not in plugged:
            plugged.append(device)
            yield Plugged(device)
        elif not phone.is_present and device in plugged:
            plugged.remove(device)
            yield Unplugged(device)

    def _dismiss(self, phone: Phone) -> None:
        phone.hang_up("removed")
        self._by_key = {key: it for key, it in self._by_key.items() if it is not phone}
        self._dismissed.append(phone)

    def _stop_server(self) -> None:
        for phone in self:
            phone.hang_up("off")
        if self._server:
            self._server.close()
        self._server = None
