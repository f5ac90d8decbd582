"""Between the journeys on a sofa, and those of an account whose player travels in them."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from brawler.account.progress import MOST_JOURNEYS, JourneyCopy
from brawler.storage.journey_slots import SLOTS, JourneySlots, SavedJourney, parse_journey
from brawler.storage.saver import StorageError

OWNER = "\N{OBJECT REPLACEMENT CHARACTER}"
"""Stands for the account's player, whose profile may have another name on each sofa."""


def journeys_of(slots: JourneySlots, name: str) -> tuple[JourneyCopy, ...]:
    copies = (
        JourneyCopy(it.id, it.line, msgspec.json.encode(_renamed(it, name, OWNER)).decode())
        for _, it in _readable(slots)
        if _has(it, name)
    )
    return tuple(copy for copy in copies if _fits(copy))[: 2 * MOST_JOURNEYS]


def take_journeys(slots: JourneySlots, name: str, copies: Iterable[JourneyCopy]) -> None:
    """One takes the place of a save that it follows. Any other gets a slot after the sofa's own."""
    held = {slot: JourneyCopy(it.id, it.line) for slot, it in _readable(slots)}
    for copy in copies:
        earlier = [slot for slot, it in held.items() if copy.follows(it)]
        if not copy.save:
            for slot in set(earlier) - set(SLOTS):
                slots.remove(slot)
        elif not any(it.follows(copy) for it in held.values()):
            with suppress(StorageError):
                saved = replace(parse_journey(copy.save), id=copy.id, line=copy.line)
                slot = min(earlier, default=slots.slots()[-1] + 1)
                slots.save(slot, _renamed(saved, OWNER, name))
                held[slot] = copy


def drop_journeys(slots: JourneySlots, name: str, others: Collection[str]) -> None:
    """Those that came with a player who is leaving, unless one of the `others` travels too."""
    for slot, saved in _readable(slots):
        if slot not in SLOTS and _has(saved, name) and not any(_has(saved, it) for it in others):
            slots.remove(slot)


def _readable(slots: JourneySlots) -> Iterator[tuple[int, SavedJourney]]:
    for slot in slots.slots():
        with suppress(StorageError):
            if saved := slots.load(slot):
                yield slot, saved


def _fits(copy: JourneyCopy) -> bool:
    """One that does not would have the server refuse everything else too."""
    with suppress(msgspec.ValidationError):
        return bool(msgspec.convert(msgspec.to_builtins(copy), JourneyCopy))
    return False


def _has(saved: SavedJourney, name: str) -> bool:
    return any((it.profile or "").casefold() == name.casefold() for it in saved.travellers.values())


def _renamed(saved: SavedJourney, old: str, new: str) -> SavedJourney:
    travellers = {
        seat: replace(it, profile=new) if (it.profile or "").casefold() == old.casefold() else it
        for seat, it in saved.travellers.items()
    }
    return replace(saved, travellers=travellers)
