"""Fighters fade in smoke, in shadow and in camouflage. Hiding for too long gives them away."""

from brawler.protocol.events import GivenAway, Hid
from brawler.protocol.units import Entity, ticks
from brawler.sim.combat import statuses
from brawler.sim.core.components import Cover
from brawler.sim.core.world import World
from brawler.sim.physics.visibility import HIDDEN_FROM, is_veiled

_QUICK_FADE = 1 / 8


def fade_fighters(world: World) -> None:
    hiding = world.rules.combat.hiding
    for entity, fighter in world.fighters.items():
        at, cover = world.bodies[entity].at, fighter.cover
        shaded = world.land.shade.covers(at)
        in_plain_sight = not (shaded or cover.fade or cover.hidden_for or cover.disguise)
        if in_plain_sight and not (world.veils or world.vitals[entity].statuses):
            cover.in_shadow = False
            continue
        may_hide = world.ended_at is None and not statuses.has(world, entity, "exposes")
        disguised = may_hide and statuses.has(world, entity, "disguises")
        cover.in_shadow = may_hide and shaded
        before = cover.fade
        if disguised:
            cover.fade = 1
        elif may_hide and world.veils and is_veiled(world, at):
            cover.fade = min(1.0, before + _QUICK_FADE)
        elif cover.in_shadow and world.tick >= cover.revealed_until:
            rate = world.class_of(entity).stealth / ticks(hiding.fade)
            cover.fade = min(1.0, before + rate + 1e-9)
        elif before:
            cover.fade = max(0.0, before - _QUICK_FADE)
        if before < 1 <= cover.fade and cover.in_shadow:
            world.emit(Hid(world.subject(entity)))
        if disguised or cover.disguise:
            cover.disguise = _disguise(world, entity, cover) if disguised else None
        if disguised or (cover.in_shadow and cover.fade >= HIDDEN_FROM):
            _count_hiding(world, entity, cover)
        elif cover.hidden_for:
            cover.hidden_for -= 1


def _count_hiding(world: World, entity: Entity, cover: Cover) -> None:
    hiding = world.rules.combat.hiding
    cover.hidden_for += 1
    if cover.hidden_for >= ticks(hiding.longest):
        cover.hidden_for = 0
        statuses.end_those_that(world, entity, "disguises")
        statuses.give(world, entity, hiding.given_away)
        world.emit(GivenAway(world.subject(entity)))


def _disguise(world: World, entity: Entity, cover: Cover) -> str | None:
    """The nearest kind of prop, where one could stand."""
    at = world.bodies[entity].at
    if not world.ground_at(at).land:
        return None
    if cover.disguise:
        return cover.disguise
    props = [
        prop for prop in world.land.layout.things if "disguise" in world.rules.things[prop[0]].tags
    ]
    return min(props, key=lambda prop: abs(prop[1] - at))[0] if props else None
