"""Tries a story's deeds in every order that matters, and looks for one that cannot be finished.

A party may do anything whose flags allow it, since it may leap a gate. To finish, it may count only
on sure deeds that it can walk to over sure ground.
"""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from brawler.lint.journey.deeds import THE_END, Deed, arrival, deeds_in
from brawler.lint.journey.ground import SureGround
from brawler.rules.journey.regions import Region

MOST_STATES = 30_000

Flags = frozenset[str]


class Verdict(NamedTuple):
    """`dead_end` holds the deeds that lead to one. It is empty if the start is one."""

    states: int
    dead_end: list[str] | None
    is_whole: bool
    """Whether every order was tried."""


class StorySearch:
    def __init__(self, regions: Mapping[str, Region], grounds: Mapping[str, SureGround]) -> None:
        self._regions, self._grounds = regions, grounds
        self.deeds = deeds_in(regions)
        self._matter = self._flags_that_matter()
        trimmed = (it._replace(sets=it.sets & self._matter) for it in self.deeds)
        self._deeds = [deed for deed in trimmed if deed.sets]
        self._harmless = [deed for deed in self._deeds if self._is_harmless(deed)]

    def verdict(self, region: str) -> Verdict:
        start = self._settled(arrival(region, next(iter(self._regions[region].shrines))))
        came_by: dict[Flags, tuple[Flags, str] | None] = {start: None}
        before: dict[Flags, list[Flags]] = {}
        states = [start]
        for flags in states:  # It grows as it goes.
            if len(states) > MOST_STATES:
                return Verdict(len(states), None, is_whole=False)
            for deed in () if THE_END in flags else self._possible(self._deeds, flags):
                after = self._settled(flags | deed.sets)
                if after not in came_by:
                    came_by[after] = flags, deed.name
                    states.append(after)
                if self.can_count_on(deed, flags):
                    before.setdefault(after, []).append(flags)
        finishing = dict.fromkeys(flags for flags in states if THE_END in flags)
        for flags in (queue := list(finishing)):
            queue += [it for it in dict.fromkeys(before.get(flags, ())) if it not in finishing]
            finishing |= dict.fromkeys(before.get(flags, ()))
        if (stuck := next((it for it in states if it not in finishing), None)) is None:
            return Verdict(len(states), None, is_whole=True)
        way = []
        while step := came_by[stuck]:
            stuck = step[0]
            way.append(step[1])
        return Verdict(len(states), way[::-1], is_whole=True)

    def can_count_on(self, deed: Deed, flags: Flags) -> bool:
        region, ground = self._regions[deed.region], self._grounds[deed.region]
        starts = (
            it.cell for name, it in region.shrines.items() if f"{deed.region}:from:{name}" in flags
        )
        links = (link for link in ground.gates if f"{deed.region}:{link}" in flags)
        return deed.sure and deed.cell in ground.reach(frozenset(starts), frozenset(links))

    def _possible(self, deeds: list[Deed], flags: Flags) -> Iterator[Deed]:
        return (deed for deed in deeds if not deed.sets <= flags and deed.is_possible(flags))

    def _settled(self, flags: Flags) -> Flags:
        """After all that can be done at any time, and never does harm. Its order cannot matter."""
        while done := [
            it for it in self._possible(self._harmless, flags) if self.can_count_on(it, flags)
        ]:
            flags = flags.union(*(deed.sets for deed in done))
        return flags

    def _is_harmless(self, deed: Deed) -> bool:
        """It takes nothing away, and nothing takes it away, but for deeds that do as much."""
        for other in self._deeds:
            spoils = not deed.sets.isdisjoint(other.spoilers) and not other.sets <= deed.sets
            is_spoilt = not other.sets.isdisjoint(deed.spoilers) and not deed.sets <= other.sets
            if spoils or is_spoilt:
                return False
        return THE_END not in deed.sets

    def _flags_that_matter(self) -> Flags:
        """To the ending, by any chain. Errands that do not are left out of the search."""
        matter = {THE_END} | {flag for deed in self.deeds for flag in deed.sets if ":" in flag}
        while True:
            bearing = [deed for deed in self.deeds if not deed.sets.isdisjoint(matter)]
            more = {flag for deed in bearing for flag in (*deed.helpers, *deed.spoilers)}
            if more <= matter:
                return frozenset(matter)
            matter |= more
