"""What the arena and the HUD show of a journey."""

from collections.abc import Iterator
from functools import lru_cache

from brawler.modes.journey.alarms import roused_monsters
from brawler.modes.journey.situation import situation_in, situation_of
from brawler.modes.journey.state import journey_of, region_of, standing
from brawler.protocol.frame import EntityView
from brawler.protocol.hud import Marker, ModeHud
from brawler.protocol.units import Entity, Vec
from brawler.rules.journey.regions import Region
from brawler.sim.core.world import World
from brawler.sim.pve.enemies import boss_bars
from brawler.sim.spatial.vicinity import gap_to

VIEWS_A_SITE = 2
_POINTED_AT_BEYOND = 8
_IN_FRONT = 0.01j


def mode_hud(world: World) -> ModeHud:
    """The way to the story's next step is pointed out, between fights."""
    roused, region = roused_monsters(world), region_of(world)
    if roused:
        return ModeHud(bars=boss_bars(world, roused))
    steps, heroes = situation_of(world).steps, [at for _, at in standing(world)]
    places = [region.sites[it.at].place for name, it in steps.items() if region.quests[name].main]
    far = [at for at in places[:1] if heroes and gap_to(at, heroes) > _POINTED_AT_BEYOND]
    return ModeHud(markers=tuple(Marker("quest", at) for at in far))


def entity_views(world: World) -> tuple[EntityView, ...]:
    journey = journey_of(world)
    return _views(region_of(world), journey.flags, journey.first_view)


@lru_cache(maxsize=4)
def _views(region: Region, flags: tuple[str, ...], first: Entity) -> tuple[EntityView, ...]:
    return tuple(
        EntityView(first + number * VIEWS_A_SITE + part, look, at, 1, 0.4, stage=stage)
        for number, name in enumerate(region.sites)
        for part, look, at, stage in _drawings(region, flags, name)
    )


def _drawings(
    region: Region, flags: tuple[str, ...], name: str
) -> Iterator[tuple[int, str, Vec, int]]:
    now, at = situation_in(region, flags), region.sites[name].place
    if name in region.shrines:
        yield 0, "wayside_shrine", at, int(name in now.flags)
    elif (person := now.people.get(name)) and person.look:
        yield 0, person.look, at, int(not now.flags.isdisjoint(person.changed_by))
    elif (find := region.finds.get(name)) and (name in now.finds or (find.stays and name in flags)):
        yield 0, find.look, at, int(name in now.flags)
    else:
        return
    if any(step.at == name for step in now.steps.values()):
        yield 1, "quest_sign", at + _IN_FRONT, 0
    elif now.has_news(name):
        yield 1, "news_sign", at + _IN_FRONT, 0
