"""Where a bot runs."""

from brawler.bots.context import Mind
from brawler.bots.village.night import night_errand
from brawler.protocol.perception import Objective, SeenFighter, SeenThing
from brawler.protocol.units import Vec, dot, limit, ticks, unit
from brawler.protocol.village import Briefing

_STAR_RANGE = 4.5
_RING_MARGIN = 2.0
_BERTH = 1.1
"""The room that it gives to a trap or a creature."""


def choose_step(mind: Mind, target: SeenFighter | None) -> Vec:
    me = mind.sees.me
    if mind.sees.tick < mind.memory.detour_until:
        return mind.memory.detour
    goal = _errand(mind, target)
    if goal is None:
        goal = _duel_spot(mind, target) if target else _search_spot(mind)
    mind.memory.goal = goal
    if abs(goal - me.at) < 0.15:
        return _round_hazards(mind, 0j)
    return _round_hazards(mind, unit(mind.sees.survey.next_step(me.at, goal) - me.at))


def _errand(mind: Mind, target: SeenFighter | None) -> Vec | None:
    """Something that matters more than the duel."""
    sees, at = mind.sees, mind.sees.me.at
    if (ring := sees.safe_ring) and abs(at - ring.centre) > max(1.5, ring.radius - _RING_MARGIN):
        return ring.centre
    if isinstance(sees.briefing, Briefing):
        return night_errand(mind, sees.briefing, target)
    kind = mind.rules.classes[sees.me.class_id]
    left_alone = target is None or abs(target.at - at) > 2.5
    if sees.graves and kind.revive and left_alone:
        return min(sees.graves, key=lambda grave: abs(grave - at))
    if sees.objective and (spot := _objective_spot(mind, sees.objective, target)):
        return spot
    if mind.memory.lurking and sees.shadows and left_alone:
        shadow = min(sees.shadows, key=lambda shadow: abs(shadow.at - at))
        return at if abs(shadow.at - at) < shadow.radius * 0.5 else shadow.at
    if sees.pickups and len(sees.powerups) < kind.powerup_slots:
        nearest = min(sees.pickups, key=lambda pickup: abs(pickup - at))
        if target is None or abs(nearest - at) < max(3.5, abs(target.at - at)):
            return nearest
    return None


def _objective_spot(mind: Mind, objective: Objective, target: SeenFighter | None) -> Vec | None:
    """None when the way to serve the mode is to fight."""
    me = mind.sees.me
    if objective.carrier == me.entity:
        if target is None:
            return me.at
        away = unit(me.at - target.at, 1) * (1 + 0.6j * mind.memory.orbit)
        return me.at + away * 3 + (mind.sees.size / 2 - me.at) * 0.25
    if objective.carrier:
        return None
    contested = target is not None and abs(target.at - objective.at) < objective.radius
    if contested and abs(me.at - objective.at) < objective.radius + 1.5:
        return None
    return me.at if abs(me.at - objective.at) < objective.radius * 0.5 else objective.at


def _duel_spot(mind: Mind, target: SeenFighter) -> Vec:
    me, memory = mind.sees.me, mind.memory
    away = unit(me.at - target.at, 1)
    distance = abs(me.at - target.at)
    if not mind.sees.survey.is_clear(me.at, target.at):
        return target.at
    if memory.patient and mind.is_shielded(target):
        keep = _STAR_RANGE
    elif mind.is_helpless(target):
        keep = mind.reach_of(me) * 0.6
    elif not memory.pressing and mind.sees.stars:
        keep = _STAR_RANGE
    elif mind.sees.tick < memory.next_attack:
        keep = mind.reach_of(target) + 0.5
    else:
        keep = mind.reach_of(me) * 0.7
    if distance > keep + 1:
        return target.at
    spot = target.at + away * keep + away * 1j * memory.orbit * min(1.2, keep / 4)
    # Giving ground toward the middle keeps a fight out of the corners.
    return spot + unit(mind.sees.size / 2 - spot) * keep / 4


def _search_spot(mind: Mind) -> Vec:
    memory, size = mind.memory, mind.sees.size
    if memory.search is None or abs(memory.search - mind.sees.me.at) < 1.5 or mind.chance(0.02):
        x, y = memory.dice.uniform(0.15, 0.85), memory.dice.uniform(0.15, 0.85)
        memory.search = complex(size.real * x, size.imag * y)
    return memory.search


def _round_hazards(mind: Mind, move: Vec) -> Vec:
    me = mind.sees.me
    for thing in mind.sees.things:
        away = me.at - thing.at
        if thing.danger and abs(away) < thing.danger + 0.9 and _fears(mind, thing):
            # Along the rim, and not straight back, or it would dither there.
            outward, depth = unit(away, 1), thing.danger + 0.6 - abs(away)
            aside = outward * 1j * (1 if dot(outward * 1j, move) >= 0 else -1)
            return unit(outward * max(0, depth * 2) + (aside if dot(move, away) < 0 else move))
        room = abs(away) - thing.radius
        if thing.hostile and room < _BERTH and abs(thing.velocity) < 3 and dot(move, away) < 0:
            aside = unit(away) * 1j
            aside *= 1 if dot(aside, move) >= 0 else -1
            move = unit(aside + unit(away) * (_BERTH - room), move)
    return limit(move, 1)


def _fears(mind: Mind, thing: SeenThing) -> bool:
    """Its own charge goes off only when it chooses."""
    return thing.hostile and thing != mind.sees.remote and thing.age >= ticks(mind.skill.reaction)
