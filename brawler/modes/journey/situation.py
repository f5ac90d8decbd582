"""What is in a region, now that certain flags are set."""

from functools import lru_cache
from typing import NamedTuple

from brawler.modes.journey.state import journey_of, region_of
from brawler.rules.journey.regions import Camp, Find, Lesson, Person, Region
from brawler.rules.journey.story import QuestStep
from brawler.sim.core.world import World


class Situation(NamedTuple):
    flags: frozenset[str]
    people: dict[str, Person]
    talks: dict[str, str]
    """By person, the one that they would have now."""
    camps: dict[str, Camp]
    finds: dict[str, Find]
    lessons: tuple[Lesson, ...]
    steps: dict[str, QuestStep]
    """Of each quest that is under way."""
    done: tuple[str, ...]

    def has_news(self, person: str) -> bool:
        return person in self.talks and self.people[person].talks[self.talks[person]].once


def situation_of(world: World) -> Situation:
    return situation_in(region_of(world), journey_of(world).flags)


@lru_cache(maxsize=16)
def situation_in(region: Region, set_flags: tuple[str, ...]) -> Situation:
    flags = frozenset(set_flags)
    people = {name: it for name, it in region.people.items() if it.holds(flags)}
    steps = {name: it.step(flags) for name, it in region.quests.items()}
    return Situation(
        flags,
        people,
        {name: talk for name, it in people.items() if (talk := it.talk_now(flags))},
        {name: it for name, it in region.camps.items() if it.holds(flags) and name not in flags},
        {name: it for name, it in region.finds.items() if it.holds(flags) and name not in flags},
        tuple(it for it in region.lessons.values() if it.holds(flags)),
        {name: it for name, it in steps.items() if it and region.quests[name].holds(flags)},
        tuple(name for name, it in steps.items() if it is None and _has_begun(region, name, flags)),
    )


def _has_begun(region: Region, quest: str, flags: frozenset[str]) -> bool:
    return flags.issuperset(region.quests[quest].needs)
