"""Fighters fade in smoke, in shadow and in camouflage. Hiding for too long gives them away."""

from brawler.protocol.events.combat import GivenAway, Hid
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, ticks
from brawler.sim.combat import statuses
from brawler.sim.core.components import Stealth
from brawler.sim.core.world import World
from brawler.sim.physics.visibility import HIDDEN_FROM, is_concealed

_QUICK_FADE = 1 / 8


def fade_fighters(world: World) -> None:
    hiding, ground_map = world.rules.combat.hiding, world.arena.ground_map
    disguises = world.rules.statuses_that["disguises"]
    dark = world.rules.match.pitch_dark
    for entity, fighter in world.fighters.items():
        at, stealth = world.bodies[entity].at, fighter.stealth
        shaded = world.arena.shadow_map.covers(at) or ground_map.hides(at)
        shaded = shaded or (dark and not world.arena.shadow_map.is_lit(at))
        in_plain_sight = not (shaded or stealth.fade or stealth.hidden_for or stealth.disguise)
        has_a_trick = world.concealers or not disguises.isdisjoint(world.vitals[entity].statuses)
        if in_plain_sight and not has_a_trick:
            stealth.in_shadow = False
            continue
        may_hide = world.ended_at is None and not statuses.has(world, entity, "exposes")
        disguised = may_hide and statuses.has(world, entity, "disguises")
        stealth.in_shadow = may_hide and shaded
        before = stealth.fade
        if disguised:
            stealth.fade = 1
        elif may_hide and world.concealers and is_concealed(world, at):
            stealth.fade = min(1.0, before + _QUICK_FADE)
        elif stealth.in_shadow and world.tick >= stealth.revealed_until:
            rate = world.stats[entity].stealth / ticks(hiding.fade)
            stealth.fade = min(1.0, before + rate + 1e-9)
        elif before:
            stealth.fade = max(0.0, before - _QUICK_FADE)
        if before < 1 <= stealth.fade and stealth.in_shadow:
            world.emit(Hid(world.ref(entity)))
        if stealth.fade >= 1 and world.tick >= stealth.ambush_from:
            # Two more, because a cut begins in the next tick at the soonest.
            stealth.ambush_until = world.tick + ticks(hiding.ambush.grace) + 2
        if disguised or stealth.disguise:
            stealth.disguise = _disguise(world, entity, stealth) if disguised else None
        if disguised or (stealth.in_shadow and stealth.fade >= HIDDEN_FROM):
            _count_hiding(world, entity, stealth)
        elif stealth.hidden_for:
            stealth.hidden_for -= 1


def _count_hiding(world: World, entity: Entity, stealth: Stealth) -> None:
    hiding = world.rules.combat.hiding
    stealth.hidden_for += 1
    if stealth.hidden_for >= ticks(hiding.longest):
        stealth.hidden_for = 0
        statuses.end_those_that(world, entity, "disguises")
        statuses.give(world, entity, hiding.given_away)
        world.emit(GivenAway(world.ref(entity)))


def _disguise(world: World, entity: Entity, stealth: Stealth) -> str | None:
    """The nearest kind of prop, where one could stand."""
    at = world.bodies[entity].at
    if not world.ground_at(at).land:
        return None
    if stealth.disguise:
        return stealth.disguise
    props = [
        prop for prop in world.arena.layout.things if "disguise" in world.rules.things[prop[0]].tags
    ]
    return min(props, key=lambda prop: length(prop[1] - at))[0] if props else None
