"""Powerups are announced on the map, ripen, and go to the nearest free hand, as stars do."""

from brawler.protocol.events.arena import Caught
from brawler.protocol.events.powers import PowerupAppeared
from brawler.protocol.units import ticks
from brawler.sim.combat.inventory import draw_powerup, grant, hand, has_room
from brawler.sim.combat.pouch import room_for_stars
from brawler.sim.core.components import Body, Pickup
from brawler.sim.core.world import World
from brawler.sim.physics.motion import is_firm, is_free
from brawler.sim.spatial.collision import FIGHTERS
from brawler.sim.spatial.vicinity import within_a_screen
from brawler.sim.traits.triggers import fire_from


def supply_powerups(world: World) -> None:
    supply = world.rules.match.powerups
    if supply.on_timer and (world.fight_tick + 1) % (ticks(supply.on_timer) or 1) == 0:
        for entity in world.fighters:
            grant(world, entity)
    if world.tick < world.next_powerup or not supply.on_map:
        return
    heads = len([player for player in world.players.values() if player.out_at is None])
    plenty = max(1, heads) / supply.usual_fighters if supply.usual_fighters else 1
    world.next_powerup = world.tick + max(1, ticks(supply.every.roll(world.rng) / plenty))
    taken = [world.bodies[entity].at for entity in world.pickups]
    fighters = [world.bodies[entity].at for entity in world.fighters]
    near = within_a_screen(world.arena.layout.powerup_spots, fighters)
    spots = [
        at
        for at in world.arena.work.affordable(near)
        if at not in taken and is_free(world, at, 0.3) and is_firm(world, at)
    ]
    if spots and len(taken) < supply.most * plenty and (powerup := draw_powerup(world)):
        entity = world.create(Body(world.rng.choice(spots), 1, supply.reach, world.tick))
        world.pickups[entity] = Pickup(powerup, world.tick + ticks(supply.warning))
        world.emit(PowerupAppeared(world.ref(entity), powerup))


def collect_powerups(world: World) -> None:
    if world.loose_stars:
        _gather_stars(world)
    if not world.pickups:
        return
    for entity, pickup in list(world.pickups.items()):
        if world.tick < pickup.ripe_at:
            continue
        body = world.bodies[entity]
        for _, taker, _ in world.arena.space.touching(body.at, body.radius, FIGHTERS):
            if has_room(world, taker):
                hand(world, taker, pickup.powerup)
                fire_from(world, taker, "pickup", entity)
                world.destroy(entity)
                break


def _gather_stars(world: World) -> None:
    for entity in world.arena.work.affordable(list(world.loose_stars)):
        body = world.bodies[entity]
        for _, taker, _ in world.arena.space.touching(body.at, body.radius, FIGHTERS):
            if room := room_for_stars(world, taker):
                world.fighters[taker].stars += min(room, world.thing_of(entity).stars)
                world.emit(Caught(world.ref(taker), world.things[entity]))
                world.destroy(entity)
                break
