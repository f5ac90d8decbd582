"""What the heroes come upon as they walk: shrines, people, finds and the lie of the land."""

from brawler.modes.journey import outcomes, talks
from brawler.modes.journey.events import (
    Announced,
    DistrictEntered,
    FindTaken,
    SecretFound,
    ShrineVisited,
)
from brawler.modes.journey.party import leader_of
from brawler.modes.journey.situation import situation_of
from brawler.modes.journey.state import (
    CounterState,
    is_at_peace,
    journey_of,
    region_of,
    rules_of,
    square_key,
    standing,
)
from brawler.protocol.command import IDLE, Action
from brawler.protocol.events.base import EntityRef
from brawler.protocol.journey import SEEN_SQUARE
from brawler.protocol.portable_math import length
from brawler.protocol.units import Vec
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import FEET

_TAKES_WITHIN, _LIGHTS_WITHIN, _LEAVES_BEYOND = 1.1, 3.0, 6.0
_SEES_ACROSS, _SEES_DOWN = 3, 2
"""Squares to either side."""


def take_presses(world: World) -> None:
    """The blade's button talks, when there is no fight. Listeners stand still."""
    journey = journey_of(world)
    for player, _ in standing(world):
        entity = player.entity or 0
        is_pressed = Action.MELEE in world.command_of(entity).pressed
        if is_pressed and may_choose(world, player.seat) and (site := at_hand(world, player)):
            _use(world, site, player.seat)
    if journey.talk or journey.counter:
        world.commands = {**world.commands, **dict.fromkeys(outcomes.heroes_up(world), IDLE)}


def may_choose(world: World, seat: int) -> bool:
    """Bots leave the story to people."""
    people = journey_of(world).people
    return seat in people or not people


def at_hand(world: World, player: Player) -> str | None:
    """The shrine or the person that a press would use."""
    journey, now = journey_of(world), situation_of(world)
    if journey.talk or journey.counter or not (player.entity and is_at_peace(world)):
        return None
    at, region = world.bodies[player.entity].at, region_of(world)
    names = [*region.shrines, *(it for it in now.talks if now.people[it].look)]
    gap, name = min((length(region.sites[it].place - at), it) for it in names)
    return name if gap <= rules_of(world).reach else None


def look_round(world: World) -> None:
    journey, heroes = journey_of(world), standing(world)
    if not heroes:
        return
    for player, at in heroes:
        _fill_in_map(world, at)
        _take_finds(world, player, at)
    _pass_shrines(world, [at for _, at in heroes])
    _name_district(world)
    if is_at_peace(world) and not (journey.talk or journey.counter):
        _be_greeted(world, heroes)


def _use(world: World, site: str, seat: int) -> None:
    if site in region_of(world).shrines:
        journey_of(world).counter = CounterState(site, seat)
        _visit(world, site)
    else:
        talks.begin(world, site, seat)


def _fill_in_map(world: World, at: Vec) -> None:
    seen, x, y = journey_of(world).seen, int(at.real) // SEEN_SQUARE, int(at.imag) // SEEN_SQUARE
    for row in range(max(0, y - _SEES_DOWN), y + _SEES_DOWN + 1):
        for column in range(max(0, x - _SEES_ACROSS), x + _SEES_ACROSS + 1):
            seen[square_key((column, row))] = None


def _take_finds(world: World, player: Player, at: Vec) -> None:
    for name, find in situation_of(world).finds.items():
        if length(find.place - at) > _TAKES_WITHIN or world.arena.space.between(
            at, find.place, FEET
        ):
            continue
        world.emit(FindTaken(EntityRef(0, player.seat, find.look, find.place, 1)))
        if find.secret:
            world.emit(Announced("A secret!", "things/chest"))
            for entity in outcomes.heroes_up(world):
                world.emit(SecretFound(world.ref(entity)))
        outcomes.carry_out(world, find.then, player.seat, name, [name])


def _pass_shrines(world: World, places: list[Vec]) -> None:
    journey, shrines = journey_of(world), region_of(world).shrines
    gap, name = min((length(it.place - at), name) for name, it in shrines.items() for at in places)
    if gap > _LEAVES_BEYOND:
        journey.at_shrine = False
    elif gap < _LIGHTS_WITHIN and (name != journey.shrine or not journey.at_shrine):
        _visit(world, name)


def _visit(world: World, name: str) -> None:
    journey, shrine = journey_of(world), region_of(world).shrines[name]
    journey.shrine, journey.at_shrine = name, True
    outcomes.set_flags(world, [name])
    world.emit(ShrineVisited(EntityRef(0, None, "wayside_shrine", shrine.place, 1)))


def _name_district(world: World) -> None:
    journey, leader = journey_of(world), leader_of(world)
    if not (leader and leader.entity and is_at_peace(world)):
        return
    at, districts = world.bodies[leader.entity].at, region_of(world).districts
    within = [name for name, it in districts.items() if length(it.place - at) < it.radius]
    if within and journey.district not in within:
        journey.district = within[0]
        world.emit(DistrictEntered(districts[within[0]].name))


def _be_greeted(world: World, heroes: list[tuple[Player, Vec]]) -> None:
    now = situation_of(world)
    for name, talk in now.talks.items():
        person = now.people[name]
        for player, at in heroes if person.talks[talk].greets else ():
            is_near = length(person.place - at) < person.talks[talk].greets
            if is_near and may_choose(world, player.seat):
                talks.begin(world, name, player.seat)
                return
