"""The world, as a bot is allowed to know it."""

from collections.abc import Iterable

from brawler.protocol.perception import GhostPerception, Perception, SeenFighter, SeenThing
from brawler.protocol.units import TICK_RATE, Entity, ticks
from brawler.sim.actions.moves import ready_actions
from brawler.sim.actions.shadow_step import is_faded
from brawler.sim.combat.abilities import known_abilities
from brawler.sim.core.components import CreatureMode, Stance
from brawler.sim.core.portals import portal_exits
from brawler.sim.core.world import World
from brawler.sim.export.private_sights import with_private_sights
from brawler.sim.export.star_goals import star_goals
from brawler.sim.export.waiting_goals import waiting_goals
from brawler.sim.mode import mode_of
from brawler.sim.physics.safe_zone import safe_ring
from brawler.sim.physics.visibility import can_ambush, is_concealed, is_visible
from brawler.sim.physics.waking import waking_ground
from brawler.sim.physics.wind import wind_drift
from brawler.sim.spatial.vicinity import gap_to

MOST_SEEN = 200
"""Things that bots look at in one tick."""
_SHIRKING = ticks(3)


class PerceptionBuilder:
    """What everyone can see at one moment, gathered once for all the bots that look then."""

    def __init__(self, world: World) -> None:
        self._world, self._mode, self._ring = world, mode_of(world), safe_ring(world)
        self._buried = [it for it in world.players.values() if it.grave]
        self._fighters = [
            _fighter(world, each) for each in world.fighters if is_visible(world, each)
        ]
        seen = [] if self._mode.hides_players else [each.entity for each in self._fighters]
        self._leaders = tuple([it for it in seen if world.owners[it].team in world.leading_teams])
        self._shirkers = tuple([it for it in seen if _shirks(world, it)])
        self._clouds = tuple(
            [(it.at, it.radius) for it in map(world.bodies.__getitem__, world.concealers)]
        )
        near, lively = waking_ground(world), _lively(world)
        if near:
            lively = [each for each in lively if near.holds(world.bodies[each].at)]
        if len(lively) > MOST_SEEN:
            lively = _nearest_to_seats(world, lively)
        self._things = [_sighting(world, each) for each in _in_the_open(world, lively)]
        self._levers = tuple([lever for _, lever in sorted(world.arena.levers.items())[:MOST_SEEN]])
        self._portals = tuple(
            [(world.bodies[one].at, world.bodies[to].at) for one, to in portal_exits(world).items()]
        )
        self._shadows = world.arena.shadow_map.within(near)
        self._pickups = tuple([world.bodies[it].at for it in _in_the_open(world, world.pickups)])

    def perceive(self, entity: Entity) -> Perception:
        world = self._world
        fighter, owner = world.fighters[entity], world.owners[entity]
        enemies: list[SeenFighter] = []
        allies: list[SeenFighter] = []
        me, team = None, owner.team
        for other in self._fighters:
            if other.entity == entity:
                me = other
            else:
                (allies if world.owners[other.entity].team == team else enemies).append(other)
        player = world.player_of(owner)
        remote = fighter.remote if fighter.remote in world.remotes else None
        sees = Perception(
            tick=world.tick,
            me=me or _fighter(world, entity),
            ready=ready_actions(world, entity),
            stars=fighter.stars,
            style=fighter.style,
            powerups=tuple(fighter.powerups),
            remote=_as_seen_by(team, *_sighting(world, remote)) if remote else None,
            faded=is_faded(world, entity),
            enemies=tuple(enemies),
            allies=tuple(allies),
            things=tuple([_friendly(it) if spared == team else it for it, spared in self._things]),
            pickups=self._pickups,
            graves=tuple([it.grave.at for it in self._buried if it.grave and it.team == team]),
            shadows=self._shadows,
            objective=self._mode.objective(world, owner),
            safe_ring=self._ring,
            size=world.arena.size,
            survey=world.arena,
            briefing=self._mode.briefing(world, entity),
            abilities=known_abilities(world, player) if player and player.abilities else (),
            unseen=can_ambush(world, entity),
            levers=self._levers,
            portals=self._portals,
            leaders=self._leaders,
            shirkers=self._shirkers,
            clouds=self._clouds,
            goals=(
                *self._mode.goals(world, entity),
                *star_goals(world, entity),
                *waiting_goals(world, entity),
            ),
            grip=world.stats[entity].grip,
            wind=wind_drift(world),
            cuts=world.stats[entity].cuts,
        )
        return with_private_sights(world, sees)

    def perceive_as_ghost(self, entity: Entity) -> GhostPerception:
        world, owner = self._world, self._world.owners[entity]
        creature = world.creatures.get(entity)
        return GhostPerception(
            thing=world.things[entity],
            at=world.bodies[entity].at,
            ready=creature is not None and world.tick >= creature.rests_until,
            enemies=tuple([it for it in self._fighters if owner.opposes(world.owners[it.entity])]),
            leaders=self._leaders,
            survey=world.arena,
        )


def _shirks(world: World, entity: Entity) -> bool:
    busy = max(world.bodies[entity].born, world.fighters[entity].stealth.revealed_until)
    return world.tick - busy > _SHIRKING


def _lively(world: World) -> list[Entity]:
    """Props that only stand there are left to the survey."""
    found = {*world.missiles, *world.creatures, *world.remotes, *world.pulses}
    warnings, things = world.rules.warnings, world.things
    found.update([entity for entity in world.expiries if things[entity] in warnings])
    for entity, state in world.traps.items():
        if state.pressed_for or not ((trap := world.thing_of(entity).trap) and trap.hidden):
            found.add(entity)
        else:
            found.discard(entity)
    return sorted(found)


def _nearest_to_seats(world: World, things: list[Entity]) -> list[Entity]:
    eyes = [world.bodies[each.entity].at for each in world.players.values() if each.entity]
    things = sorted(things, key=lambda it: gap_to(world.bodies[it].at, eyes or [0j]))
    return sorted(things[:MOST_SEEN])


def _in_the_open(world: World, entities: Iterable[Entity]) -> Iterable[Entity]:
    if not world.concealers:
        return entities
    return [each for each in entities if not is_concealed(world, world.bodies[each].at)]


def _fighter(world: World, entity: Entity) -> SeenFighter:
    body, fighter, vitals = world.bodies[entity], world.fighters[entity], world.vitals[entity]
    return SeenFighter(
        entity,
        fighter.class_id,
        body.at,
        body.velocity * TICK_RATE,
        body.facing,
        vitals.health / vitals.full,
        tuple(vitals.statuses),
        fighter.stance is Stance.GUARD,
        fighter.swing.strike if fighter.swing else None,
        fighter.clock if fighter.swing else 0,
        fighter.teeter,
    )


def _sighting(world: World, entity: Entity) -> tuple[SeenThing, int | None]:
    """As its enemies see it, with the team that it cannot hurt."""
    body, thing = world.bodies[entity], world.thing_of(entity)
    velocity, hostile, age = body.velocity * TICK_RATE, True, world.tick - body.born
    if thing.charge and (creature := world.creatures.get(entity)):
        hostile = creature.mood is not CreatureMode.WANDER or bool(
            thing.touch and thing.touch.always
        )
        if creature.mood is CreatureMode.SIGNAL:
            velocity = body.facing * thing.charge.speed
            age = ticks(thing.charge.signal) - creature.wait  # The danger is only so old.
    name, threat = world.things[entity], body.facing * thing.line
    seen = SeenThing(
        entity, name, body.at, velocity, body.radius, age, hostile, thing.danger, threat
    )
    friendly = entity in world.missiles or entity in world.creatures or thing.loyal
    friendly = friendly and not (entity in world.missiles and world.missiles[entity].bounces)
    return seen, world.owners[entity].team if friendly else None


def _as_seen_by(team: int | None, thing: SeenThing, spared: int | None) -> SeenThing:
    return _friendly(thing) if spared == team else thing


def _friendly(thing: SeenThing) -> SeenThing:
    return SeenThing(*thing[:6], False, *thing[7:])
