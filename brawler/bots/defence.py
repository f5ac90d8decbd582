"""A bot sees a danger coming, and blocks, dashes or steps aside."""

from brawler.bots.context import Mind, press
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import SeenFighter, SeenThing
from brawler.protocol.units import Vec, degrees_between, dot, ticks, unit

_DANGERS_REMEMBERED = 12
_GUARD_HELD = frozenset({Action.BLOCK})


def defend(mind: Mind, move: Vec) -> Command | None:
    sees, memory = mind.sees, mind.memory
    if mind.is_shielded(sees.me):
        return None
    if sees.me.guarding and sees.tick < memory.guard_until:
        return Command(move, memory.guard_way, held=_GUARD_HELD)
    for thing in sees.things:
        if thing.hostile and (answer := _answer_missile(mind, thing, move)):
            return answer
    for enemy in sees.enemies:
        if answer := _answer_blade(mind, enemy, move):
            return answer
    return None


def _answer_missile(mind: Mind, thing: SeenThing, move: Vec) -> Command | None:
    speed = abs(thing.velocity)
    if speed < 3 or thing.age < ticks(mind.skill.reaction) or thing.entity in mind.memory.noticed:
        return None
    course = thing.velocity / speed
    offset = (mind.sees.me.at - thing.at) / course
    margin = thing.radius + mind.rules.combat.fighter_radius
    seconds = (offset.real - margin) / speed
    if offset.real < 0 or abs(offset.imag) > margin + 0.3 or seconds > 0.5:
        return None
    aside = course * (1j if offset.imag >= 0 else -1j)
    if seconds > max(mind.rules.combat.block.parry, mind.skill.glance):
        return Command(aside) if mind.chance(mind.skill.defence * 0.5) else None
    mind.memory.noticed = [*mind.memory.noticed[-_DANGERS_REMEMBERED:], thing.entity]
    return _guard_or_dash(mind, -course, aside, move) if mind.chance(mind.skill.defence) else None


def _answer_blade(mind: Mind, enemy: SeenFighter, move: Vec) -> Command | None:
    way = enemy.at - mind.sees.me.at
    if enemy.swing:
        strike = mind.rules.strikes[enemy.swing]
        seen = ticks(mind.skill.reaction) <= enemy.swing_ticks <= ticks(strike.windup)
        aimed = degrees_between(enemy.facing, -way) < strike.arc / 2 + 20
        if seen and aimed and abs(way) < strike.reach + strike.lunge + 0.8:
            likelihood = mind.skill.defence
        else:
            return None
    elif abs(way) < mind.reach_of(enemy) + 0.4 and dot(enemy.velocity, way) < 0:
        # An ordinary swing is too quick to react to, so like a person, the bot guesses.
        likelihood = mind.skill.defence * mind.skill.glance * 3
    else:
        return None
    if not mind.chance(likelihood):
        return None
    return _guard_or_dash(mind, unit(way, 1), unit(-way * (1 + 1j * mind.memory.orbit), 1), move)


def _guard_or_dash(mind: Mind, toward: Vec, escape: Vec, move: Vec) -> Command | None:
    ready = mind.sees.ready
    if Action.BLOCK in ready and (Action.DASH not in ready or mind.chance(0.7)):
        mind.memory.guard_until = mind.sees.tick + ticks(mind.rules.combat.block.duration / 2)
        mind.memory.guard_way = toward
        return Command(move, toward, _GUARD_HELD, _GUARD_HELD)
    return press(Action.DASH, escape) if Action.DASH in ready else None
