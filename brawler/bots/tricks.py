"""Scripts that play one trick as well as they can. A sound game lets none of them win often."""

from collections.abc import Callable

from brawler.bots.context import BotContext, press
from brawler.bots.footing import HARMFUL, mind_the_ground
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import Perception, SeenFighter
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Vec, ticks, unit

Trick = Callable[[Perception], Command]

_WAYS = [heading(turn * 22.5) for turn in range(16)]
_STRIDE, _TOO_NEAR, _BLADE = 3.0, 2.4, 2.0
_FAR_ENOUGH, _THROWING_RANGE, _STAR_SPEED = 10.0, 6.0, 13.0
_DEADLY = 20
_REACTION = ticks(0.25)
"""About as quick as a person."""


def keep_away(sees: Perception) -> Command:
    """It never attacks."""
    return _evade(sees, _way_out(sees, _FAR_ENOUGH))


def only_throw(sees: Perception) -> Command:
    at, enemy = sees.me.at, _nearest(sees)
    far = enemy is not None and length(enemy.at - at) > _THROWING_RANGE + 2
    move = _toward(sees, enemy.at) if enemy and far else _way_out(sees, _THROWING_RANGE)
    command = _evade(sees, _toward_safety(sees) or move)
    if command.pressed or enemy is None or far or not sees.survey.is_clear(at, enemy.at):
        return command
    aim = enemy.at + enemy.velocity * length(enemy.at - at) / _STAR_SPEED - at
    return press(Action.THROW, command.move, aim)


def wait_at_edge(sees: Perception) -> Command:
    """It makes its enemies come to the brink, and cuts at whoever does."""
    at, enemy = sees.me.at, _nearest(sees)
    move = _toward_safety(sees) or _toward(sees, _edge(sees))
    if enemy and length(enemy.at + enemy.velocity * 0.1 - at) < _BLADE:
        return press(Action.MELEE, move, enemy.at - at)
    if threat := _incoming(sees):
        return Command(move, -threat, frozenset({Action.BLOCK}), frozenset({Action.BLOCK}))
    return Command(move)


def only_swing(sees: Perception) -> Command:
    at, enemy = sees.me.at, _nearest(sees)
    goal = enemy.at if enemy else sees.survey.middle
    move = _toward_safety(sees) or _toward(sees, goal)
    near = enemy is not None and length(goal - at) < _BLADE
    return press(Action.MELEE, move, goal - at) if near else Command(move)


def only_hide(sees: Perception) -> Command:
    at = sees.me.at
    spots = [shadow.at for shadow in sees.shadows if _room(sees, shadow.at) > 4]
    goal = min(spots, key=lambda spot: length(spot - at), default=at)
    return Command(_toward_safety(sees) or _toward(sees, goal))


TRICKS: dict[str, Trick] = {
    trick.__name__: trick for trick in (keep_away, only_throw, wait_at_edge, only_swing, only_hide)
}


def play_trick(name: str, bot: BotContext) -> Command:
    """It minds the ground as well as a bot of its skill does."""
    command = TRICKS[name](bot.sees)
    bot.state.goal = bot.sees.me.at + command.move * _STRIDE
    return mind_the_ground(bot, command)


def _nearest(sees: Perception) -> SeenFighter | None:
    return min(sees.enemies, key=lambda enemy: length(enemy.at - sees.me.at), default=None)


def _room(sees: Perception, at: Vec) -> float:
    return min((length(enemy.at - at) for enemy in sees.enemies), default=_FAR_ENOUGH)


def _toward(sees: Perception, goal: Vec) -> Vec:
    at = sees.me.at
    return unit(sees.survey.next_step(at, goal) - at) if length(goal - at) > 0.3 else 0j


def _overstep(sees: Perception, at: Vec) -> float:
    """How far a spot is from the safe ground that will be left in a moment."""
    ring = sees.safe_ring
    return max(0.0, length(at - ring.centre) - max(0.5, ring.radius - 1.5)) if ring else 0.0


def _toward_safety(sees: Perception) -> Vec:
    ring = sees.safe_ring
    return _toward(sees, ring.centre) if ring and _overstep(sees, sees.me.at) else 0j


def _is_firm(sees: Perception, way: Vec) -> bool:
    return all(sees.survey.peril(sees.me.at + way * part / 6) < HARMFUL for part in range(1, 7))


def _is_open(sees: Perception, spot: Vec) -> bool:
    """Whether it can run straight there."""
    at, survey = sees.me.at, sees.survey
    clear = survey.next_step(at, spot) == spot and survey.is_clear(at, spot)
    return clear and _is_firm(sees, spot - at)


def _way_out(sees: Perception, enough: float) -> Vec:
    at = sees.me.at

    def worth(way: Vec) -> float:
        spot = at + way * _STRIDE
        room = min(enough, _room(sees, spot), _room(sees, at + way) + _STRIDE)
        dangers = [
            it for it in sees.things if it.hostile and length(it.at - at - way) < it.danger + 1
        ]
        cornered = length(spot - sees.survey.middle) * 0.15
        return room - cornered - 3 * _overstep(sees, spot) - 3 * len(dangers)

    ways = sorted([0j, *_WAYS], key=worth, reverse=True)
    best = next(way for way in ways if not way or _is_open(sees, at + way * _STRIDE))
    return best or _toward_safety(sees)


def _incoming(sees: Perception) -> Vec:
    """The course of something that is about to hit it."""
    for thing in sees.things:
        if thing.hostile and thing.age >= _REACTION and (speed := length(thing.velocity)) > 3:
            offset = (sees.me.at - thing.at) / unit(thing.velocity)
            if 0 < offset.real < speed * 0.15 + 0.5 and -0.7 < offset.imag < 0.7:
                return unit(thing.velocity)
    return 0j


def _evade(sees: Perception, move: Vec) -> Command:
    threat = _incoming(sees)
    if (threat or _room(sees, sees.me.at) < _TOO_NEAR) and move and Action.DASH in sees.ready:
        return press(Action.DASH, move)
    if threat and Action.BLOCK in sees.ready:
        return Command(move, -threat, frozenset({Action.BLOCK}), frozenset({Action.BLOCK}))
    return Command(move)


def _edge(sees: Perception) -> Vec:
    """A step from the nearest deadly ground. With none near, at the map's rim."""
    at, size, peril = sees.me.at, sees.size, sees.survey.peril
    for distance in range(2, 20) if sees.survey.has_perils else ():
        for way in _WAYS:
            brink = at + way * distance / 2
            if peril(brink) >= _DEADLY and peril(brink - way) < HARMFUL:
                return brink - way
    rims = [complex(x, at.imag) for x in (1.5, size.real - 1.5)]
    rims += [complex(at.real, y) for y in (1.5, size.imag - 1.5)]
    return min(rims, key=lambda spot: length(spot - at))
