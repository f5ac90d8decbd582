"""How the ball is struck, rolls, bounces and burns."""

from msgspec import Struct

from brawler.modes.versus.kemari.rules import KemariRules
from brawler.protocol.events.base import EntityEvent, EntityRef
from brawler.protocol.means import Means
from brawler.protocol.portable_math import length
from brawler.protocol.units import TICK_RATE, Entity, Vec, dot, unit
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.damage import HitOutcome, deliver
from brawler.sim.combat.stances import blade_age, blade_reach
from brawler.sim.core.components import NATURE, Owner
from brawler.sim.core.world import World
from brawler.sim.spatial.collision import FEET, FIGHTERS

LOOK = "kemari_ball"
_LONGEST_STEP, _LEEWAY = 0.15, 0.25
_OFF_A_BODY, _LOUD_ABOVE = 0.35, 4
_PASSES_ITS_STRIKER = 20
"""Ticks."""


class BallStruck(EntityEvent):
    """A fighter struck the ball."""


class BallIgnited(EntityEvent):
    """The ball caught fire."""


class BallBounced(EntityEvent):
    """The ball came off a wall or a prop."""


class Ball(Struct, gc=False):
    """`velocity` is in tiles a second."""

    id: Entity
    at: Vec
    velocity: Vec = 0j
    volleys: int = 0
    striker: Owner = NATURE
    struck_at: int = 0

    @property
    def ref(self) -> EntityRef:
        return EntityRef(self.id, self.striker.seat, LOOK, self.at, unit(self.velocity, 1))


def play_ball(world: World, rules: KemariRules, ball: Ball) -> None:
    _take_blows(world, rules, ball)
    steps = 1 + int(length(ball.velocity) / TICK_RATE / _LONGEST_STEP)
    for _ in range(steps):
        _roll(world, rules, ball, ball.velocity / TICK_RATE / steps)
        for _, entity, away in world.arena.space.touching(ball.at, rules.radius, FIGHTERS)[:1]:
            _meet(world, rules, ball, entity, away)
    drag = rules.hot_drag if length(ball.velocity) > rules.hot else rules.drag
    ball.velocity *= 1 - drag / TICK_RATE
    if length(ball.velocity) <= rules.roll:
        ball.volleys = 0


def _take_blows(world: World, rules: KemariRules, ball: Ball) -> None:
    """Blades that meet on it send it out between them."""
    ways: list[tuple[Entity, Vec]] = []
    for entity, fighter in world.fighters.items():
        if not fighter.swing or ball.id in fighter.swing.struck:
            continue
        body, age, command = (
            world.bodies[entity],
            blade_age(world, entity),
            world.command_of(entity),
        )
        reach = blade_reach(world, entity, fighter.swing.strike) + rules.radius + _LEEWAY
        if age is not None and age >= 0 and length(ball.at - body.at) <= reach:
            fighter.swing.struck.append(ball.id)
            # Not by its facing alone, which may have snapped to a rival.
            ways.append((entity, unit(command.aim or command.move, body.facing)))
    if ways:
        entity, way = world.rng.choice(ways)
        _strike(world, rules, ball, entity, way * (1 if len(ways) == 1 else 1j))
        return
    for missile in world.missiles if length(ball.velocity) < rules.roll else ():
        body = world.bodies[missile]
        if length(body.at - ball.at) < rules.radius + body.radius + _LEEWAY:
            ball.velocity, ball.striker = body.facing * rules.roll, world.owners[missile]


def _strike(world: World, rules: KemariRules, ball: Ball, entity: Entity, way: Vec) -> None:
    speed = min(rules.fastest, rules.kick + rules.volley * ball.volleys)
    ball.velocity, ball.volleys = way * speed, ball.volleys + 1
    ball.striker, ball.struck_at = world.owners[entity], world.tick
    world.emit(BallIgnited(ball.ref) if speed > rules.hot else BallStruck(ball.ref))


def _roll(world: World, rules: KemariRules, ball: Ball, stride: Vec) -> None:
    to = ball.at + stride
    inside = world.arena.inside(to, rules.radius)
    walls = world.arena.space.touching(inside, rules.radius, FEET)
    if not walls and inside == to:
        ball.at = to
        return
    away = walls[0].away if walls else unit(inside - to)
    if (into := dot(ball.velocity, away)) < 0:
        ball.velocity -= away * into * (1 + rules.bounce)
        if -into > _LOUD_ABOVE:
            world.emit(BallBounced(ball.ref))
    if walls and world.arena.space.touching(ball.at, rules.radius, FEET):  # A prop has grown on it.
        ball.at = world.arena.inside(ball.at + away * _LONGEST_STEP, rules.radius)


def _meet(world: World, rules: KemariRules, ball: Ball, entity: Entity, away: Vec) -> None:
    owner, speed = world.owners[entity], length(ball.velocity)
    if owner == ball.striker and world.tick < ball.struck_at + _PASSES_ITS_STRIKER:
        return
    if speed > rules.hot:
        if ball.striker.opposes(owner):
            _burn(world, rules, ball, entity, away)
    elif speed > rules.roll:
        ball.velocity = away * speed * _OFF_A_BODY
    elif dot(world.bodies[entity].velocity, away) > 0:
        ball.velocity, ball.striker = away * rules.roll, owner


def _burn(world: World, rules: KemariRules, ball: Ball, entity: Entity, away: Vec) -> None:
    """A parry counts as a volley."""
    speed, way, by = length(ball.velocity), unit(ball.velocity), ball.striker.by(Means.SPECIAL)
    bonus = (speed - rules.hot) * rules.burn_a_tile
    attack = Attack(rules.burn, AttackKind.TOUCH, by, LOOK, way, ball.at, 0, bonus)
    outcome = deliver(world, attack, entity).outcome
    if outcome is HitOutcome.PARRIED:
        _strike(world, rules, ball, entity, -way)
    elif outcome is not HitOutcome.MISSED:
        ball.velocity = away * rules.roll
