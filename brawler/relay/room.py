"""One room at a relay: who is in it, who is the host, and what goes where. It has no sockets."""

from collections.abc import Iterable
from typing import Protocol

from cachetools import LRUCache

from brawler.net.token_bucket import TokenBucket
from brawler.relay import limits
from brawler.relay.messages import (
    Lock,
    Mail,
    Message,
    Piece,
    Quick,
    Reason,
    Refused,
    Remove,
    Roster,
    Sofa,
    Upward,
)
from brawler.relay.parcels import Parcel, Parcels


class Member(Protocol):
    """A sofa, for as long as one connection lasts."""

    id: int
    slot: int
    ping: int
    standby: tuple[str, int] | None

    def send(self, message: Message | Parcel) -> None: ...

    def send_quick(self, sender: "Member", body: bytes) -> None: ...


class Room:
    """`known` sofas may come back even while it is locked."""

    def __init__(
        self, version: str, host: int, known: Iterable[int] = (), *, locked: bool = False
    ) -> None:
        self.version, self.host, self.locked = version, host, locked
        self.members: dict[int, Member] = {}
        self.parcels = Parcels()
        self._known = LRUCache[int, TokenBucket](limits.MOST_REMEMBERED)
        self._known.update({sofa: TokenBucket(limits.RETURNS) for sofa in (host, *known)})
        self._removed = LRUCache[int, bool](limits.MOST_REMEMBERED)
        self._is_awaiting_host = True
        """Where the relay is the host's own, guests may be quicker than it."""

    def refusal(self, sofa: int, version: str) -> Refused | None:
        reason: Reason | None = None
        if version != self.version:
            return Refused("version", self.version)
        if sofa in self._removed:
            reason = "removed"
        elif self.locked and sofa not in self._known:
            reason = "locked"
        elif sofa not in self.members and len(self.members) >= limits.MOST_SOFAS:
            reason = "full"
        elif not self._known.setdefault(sofa, TokenBucket(limits.RETURNS)).take():
            reason = "slow_down"
        return reason and Refused(reason)

    def enter(self, member: Member) -> None:
        if earlier := self.members.pop(member.id, None):
            earlier.send(Refused("replaced"))
        taken = {each.slot for each in self.members.values()}
        member.slot = min(set(range(1, limits.MOST_SOFAS + 1)) - taken)
        self.members[member.id] = member
        self._is_awaiting_host &= member.id != self.host
        self.call_the_roll()
        for parcel in self.parcels.whole.values() if member.id != self.host else ():
            member.send(parcel)

    def leave(self, member: Member) -> None:
        if self.members.get(member.id) is member:
            del self.members[member.id]
            self.call_the_roll()

    def take(self, member: Member, message: Upward) -> None:
        """What only the host may send is passed over from a guest, who may just have been it."""
        if self.members.get(member.id) is not member:
            return
        if isinstance(message, Quick):
            self.spread(member, message.body)
        elif member.id == self.host:
            self._take_from_host(message)
        elif isinstance(message, Mail) and len(message.body) <= limits.LONGEST_GUEST_MAIL:
            self._send(Mail(message.body, member.id), to=self.host)

    def spread(self, sender: Member, body: bytes) -> None:
        for member in self.members.values():
            if member is not sender:
                member.send_quick(sender, body)

    def call_the_roll(self) -> None:
        if self.members and self.host not in self.members and not self._is_awaiting_host:
            self.host = next(iter(self.members))
        sofas = (Sofa(it.id, it.slot, it.ping, it.standby) for it in self.members.values())
        roster = Roster(self.host, tuple(sofas), self.locked)
        for member in self.members.values():
            member.send(roster)

    def _take_from_host(self, message: Upward) -> None:
        match message:
            case Mail(body, sofa):
                self._send(Mail(body, self.host), to=sofa)
            case Piece() if parcel := self.parcels.take(message):
                self._send(parcel, to=None)
            case Lock(locked):
                self.locked = locked
                self.call_the_roll()
            case Remove(sofa) if sofa != self.host and sofa in self._known:
                # It has seen the code, and could come straight back under a new key.
                self._removed[sofa] = self.locked = True
                if member := self.members.pop(sofa, None):
                    member.send(Refused("removed"))
                self.call_the_roll()

    def _send(self, message: Message | Parcel, *, to: int | None) -> None:
        for member in self.members.values():
            if member.id == to or (to is None and member.id != self.host):
                member.send(message)
