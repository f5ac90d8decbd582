"""Tries a story's deeds in every order that matters, and looks for one that cannot be finished.

A party may do anything whose flags allow it, since it may leap a gorge. To finish, it may count
only on sure deeds that it can walk to over sure ground.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from brawler.lint.journey.deeds import THE_END, Deed, arrival, deeds_in
from brawler.lint.journey.ground import SureGround
from brawler.protocol.units import Cell
from brawler.rules.journey.regions import Region

MOST_STATES = 10_000

Flags = frozenset[str]


class Verdict(NamedTuple):
    """`dead_end` holds the deeds that lead to one. It is empty if the start is one."""

    states: int
    dead_end: list[str] | None
    is_whole: bool
    """Whether every order was tried."""


class _Prospect(NamedTuple):
    """All that still bears on the ending. Two pasts with one prospect are one state."""

    flags: Flags
    deeds: frozenset[tuple[int, bool]]
    """Each by its number, with whether it can be walked to."""


class StorySearch:
    def __init__(self, regions: Mapping[str, Region], grounds: Mapping[str, SureGround]) -> None:
        self._regions, self._grounds, self._deeds = regions, grounds, deeds_in(regions)
        self._setters: dict[str, list[int]] = {}
        for number, deed in enumerate(self._deeds):
            for flag in deed.sets:
                self._setters.setdefault(flag, []).append(number)

    def verdict(self, region: str) -> Verdict:
        first = arrival(region, next(iter(self._regions[region].shrines)))
        came_by: dict[_Prospect, tuple[_Prospect, str] | None] = {self._prospect(first): None}
        before: dict[_Prospect, list[_Prospect]] = {}
        states = [(self._prospect(first), first)]
        for state, flags in states:  # It grows as it goes.
            if len(states) > MOST_STATES:
                return Verdict(len(states), None, is_whole=False)
            for deed, is_sure in self._choices(state, flags):
                if (after := self._prospect(flags | deed.sets)) not in came_by:
                    came_by[after] = state, deed.name
                    states.append((after, flags | deed.sets))
                if is_sure:
                    before.setdefault(after, []).append(state)
        finishing = _leading_to((it for it in came_by if THE_END in it.flags), before)
        if (stuck := next((it for it in came_by if it not in finishing), None)) is None:
            return Verdict(len(states), None, is_whole=True)
        way = []
        while step := came_by[stuck]:
            stuck = step[0]
            way.append(step[1])
        return Verdict(len(states), way[::-1], is_whole=True)

    def _prospect(self, flags: Flags) -> _Prospect:
        """Back from the ending, through every deed that could still set a flag that matters."""
        matter, deeds, walked = [THE_END], dict[int, bool](), dict[str, set[Cell]]()
        known = set(matter)
        for flag in matter:  # It grows as it goes.
            for number in () if flag in flags else self._setters.get(flag, ()):
                deed = self._deeds[number]
                if number in deeds or not flags.isdisjoint(deed.unless):
                    continue
                if deed.region not in walked:
                    walked[deed.region] = self._walkable(deed.region, flags)
                deeds[number] = deed.cell in walked[deed.region]
                ways_in = () if deeds[number] else self._ways_in(deed.region)
                matter += (more := {*deed.helpers, *deed.spoilers, *ways_in} - known)
                known |= more
        return _Prospect(flags & known, frozenset(deeds.items()))

    def _choices(self, state: _Prospect, flags: Flags) -> list[tuple[Deed, bool]]:
        """Each with whether it can be counted on.

        One that can be, and that neither spoils another nor can be spoilt, might as well be done
        first. Its order cannot matter, so it is then the only choice.
        """
        live = [(self._deeds[number], is_near) for number, is_near in sorted(state.deeds)]
        now = [(deed, deed.sure and is_near) for deed, is_near in live if deed.is_possible(flags)]
        for deed, is_sure in now:
            if is_sure and not any(_clash(deed, other, flags) for other, _ in live):
                return [(deed, True)]
        return now

    def _ways_in(self, region: str) -> Iterator[str]:
        yield from (f"{region}:from:{shrine}" for shrine in self._regions[region].shrines)
        yield from (f"{region}:{link}" for link in self._grounds[region].gates)

    def _walkable(self, name: str, flags: Flags) -> set[Cell]:
        shrines, ground = self._regions[name].shrines, self._grounds[name]
        starts = (it.cell for shrine, it in shrines.items() if f"{name}:from:{shrine}" in flags)
        links = (link for link in ground.gates if f"{name}:{link}" in flags)
        return ground.reach(frozenset(starts), frozenset(links))


def _clash(one: Deed, other: Deed, flags: Flags) -> bool:
    """Whether either could take the other away, without doing all that it would have done."""
    return any(
        not (first.sets - flags).isdisjoint(second.spoilers)
        and not second.sets <= first.sets | flags
        for first, second in ((one, other), (other, one))
    )


def _leading_to(
    ends: Iterable[_Prospect], before: Mapping[_Prospect, list[_Prospect]]
) -> set[_Prospect]:
    queue = list(ends)
    reached = set(queue)
    for state in queue:  # It grows as it goes.
        queue += (more := set(before.get(state, ())) - reached)
        reached |= more
    return reached
