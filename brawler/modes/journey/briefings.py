"""The journey, as its bots are allowed to know it: what is on the screen, and on the map."""

from functools import partial

from brawler.modes.journey import counters, exploring, export, routes
from brawler.modes.journey.alarms import is_roused, roused_monsters
from brawler.modes.journey.bots.briefing import Lead, SentryPost, TravellerInfo
from brawler.modes.journey.party import leader_of
from brawler.modes.journey.state import journey_of, region_of
from brawler.protocol.perception import SeenThing
from brawler.protocol.units import Entity, ticks
from brawler.sim.core.world import World


def briefing(world: World, entity: Entity) -> TravellerInfo | SentryPost | None:
    journey, seat = journey_of(world), world.owners[entity].seat
    if seat is None:
        camp = next((it for it in journey.camps.values() if entity in it.posts), None)
        return SentryPost(camp.posts[entity], is_roused(world, camp)) if camp else None
    leader, roused, bodies = leader_of(world), roused_monsters(world), world.bodies
    leads = leader is not None and leader.seat == seat
    return TravellerInfo(
        leader=bodies[leader.entity].at if leader and leader.entity and not leads else None,
        chooses=leads and exploring.may_choose(world, seat),
        monsters=[(it, world.enemies[it], bodies[it].at, bodies[it].velocity) for it in roused],
        warnings=[seen for it in roused if (seen := _warning(world, it))],
        speech=export.speech(world),
        offers=counters.offers(world, seat) if journey.counter else None,
        at_hand=exploring.at_hand(world, world.players[seat]) if leads else None,
        gold=int(journey.heroes[seat].gold),
        progress=len(journey.flags),
        leads=partial(_leads, world),
        route=partial(routes.nearest_route, world, bodies[entity].at),
        is_barred=partial(routes.is_barred, world),
    )


def _leads(world: World) -> list[Lead]:
    sites, pins = region_of(world).sites, export.pins(world)
    return [
        Lead(number, name, pins[name].kind, site.cell, _target(world, name))
        for number, (name, site) in enumerate(sites.items())
        if name in pins
    ]


def _target(world: World, name: str) -> complex | None:
    """In a camp that is in sight, the first monster."""
    camp = journey_of(world).camps.get(name)
    return (
        next((world.bodies[it].at for it in camp.posts if it in world.bodies), None)
        if camp
        else None
    )


def _warning(world: World, entity: Entity) -> SeenThing | None:
    """The ring or the line of a monster that is winding up."""
    hunter = world.hunters.get(entity)
    if not (
        hunter and hunter.windup and (hunt := world.thing_of(entity).hunt) and any(hunt.warning)
    ):
        return None
    body, (ring, line) = world.bodies[entity], hunt.warning
    age = ticks(hunt.windup) - hunter.windup
    name = world.things[entity]
    return SeenThing(entity, name, body.at, 0j, body.radius, age, True, ring, body.facing * line)
