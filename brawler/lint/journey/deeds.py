"""Everything that a party can do in a journey, as flags that it needs and flags that it sets."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from brawler.protocol.units import Cell
from brawler.rules.journey.regions import Person, Region
from brawler.rules.journey.story import Gated, Outcome, Reply, Talk

THE_END = ":end"
"""Flags with a colon are the check's own: this, a region reached, and a link opened."""


class Deed(NamedTuple):
    """One that is not `sure` may be done, but cannot be counted on: it costs gold, or is a loss."""

    name: str
    region: str
    cell: Cell
    needs: frozenset[str]
    unless: frozenset[str]
    sets: frozenset[str]
    sure: bool = True
    hidden_by: tuple[Gated, ...] = ()
    """The talks that would be had in its place."""

    def is_possible(self, flags: frozenset[str]) -> bool:
        is_there = self.needs <= flags and flags.isdisjoint(self.unless)
        return is_there and not any(talk.holds(flags) for talk in self.hidden_by)

    @property
    def spoilers(self) -> set[str]:
        """The flags whose setting could take it away."""
        return {*self.unless, *(flag for talk in self.hidden_by for flag in talk.needs)}

    @property
    def helpers(self) -> set[str]:
        return {*self.needs, *(flag for talk in self.hidden_by for flag in talk.unless)}


def arrival(region: str, shrine: str) -> frozenset[str]:
    return frozenset({shrine, f"{region}:", f"{region}:from:{shrine}"})


def deeds_in(regions: Mapping[str, Region]) -> list[Deed]:
    homes = {shrine: name for name, region in regions.items() for shrine in region.shrines}
    return [deed for name, it in regions.items() for deed in _Deeds(name, homes).of(it)]


class _Deeds:
    def __init__(self, region: str, homes: Mapping[str, str]) -> None:
        self._region, self._homes = region, homes

    def of(self, region: Region) -> Iterator[Deed]:
        for name, shrine in region.shrines.items():
            yield from self._deeds(f"light {name}", shrine.cell, [], [], name)
        for name, camp in region.camps.items():
            yield from self._deeds(f"clear {name}", camp.cell, [camp], [camp.then], name)
        for name, find in region.finds.items():
            yield from self._deeds(f"take {name}", find.cell, [find], [find.then], name)
        for name, person in region.people.items():
            for key, talk in person.talks.items():
                yield from self._talk(f"talk to {name} ({key})", person, key, talk)

    def _talk(self, name: str, person: Person, key: str, talk: Talk) -> Iterator[Deed]:
        """A talk that is had once hides no other for good, since it can be had first."""
        earlier = list(person.talks.values())[: list(person.talks).index(key)]
        hidden_by = () if talk.once else tuple(it for it in earlier if not it.once)
        can_begin = bool(person.look or talk.greets)
        for reply in talk.replies or [Reply(text="-")]:
            label = f"{name} and say '{reply.text}'" if talk.replies else name
            gates, own = [person, talk, reply], key if talk.once else None
            for deed in self._deeds(label, person.cell, gates, [talk.then, reply.then], own):
                is_sure = deed.sure and can_begin and not reply.costs
                yield deed._replace(sure=is_sure, hidden_by=hidden_by)

    def _deeds(
        self, name: str, cell: Cell, gates: list[Gated], outcomes: list[Outcome], own: str | None
    ) -> Iterator[Deed]:
        """`own` is the flag that it sets, after which it cannot be done again."""
        owned, won = frozenset([own] if own else []), set[str]()
        sets = set(owned)
        for outcome in outcomes:
            sets.update(outcome.sets)
            sets.update([f"{self._region}:{outcome.opens}"] if outcome.opens else [])
            sets.update([THE_END] * outcome.ends)
            sets |= (
                arrival(self._homes[outcome.travel], outcome.travel) if outcome.travel else set()
            )
            won.update([outcome.defend] if outcome.defend else [])
        needs = frozenset([f"{self._region}:", *(flag for gate in gates for flag in gate.needs)])
        unless = owned.union(*(gate.unless for gate in gates))
        yield Deed(name, self._region, cell, needs, unless, frozenset(sets | won))
        if won:
            lost = f"{name}, and lose the defence"
            yield Deed(lost, self._region, cell, needs, unless, frozenset(sets), sure=False)
