"""Live blades clash or cut."""

from brawler.protocol.events.combat import Ambushed, Clashed, Swung
from brawler.protocol.portable_math import length
from brawler.protocol.units import Entity, Vec, degrees_between, ticks, unit
from brawler.rules.fighters import Strike
from brawler.sim.combat import statuses
from brawler.sim.combat.attack import Attack, AttackKind
from brawler.sim.combat.damage import HitOutcome, can_harm, deliver, heal
from brawler.sim.combat.stances import blade_age, blade_reach, is_uninterruptible
from brawler.sim.core.components import NATURE, Swing
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.turns import in_turn
from brawler.sim.core.world import World
from brawler.sim.physics.tiles import disturb_round
from brawler.sim.spatial.collision import BREAKABLES, FIGHTERS, MISSILES
from brawler.sim.systems.fighters.hurling import carry, lift, loose_things, scatter
from brawler.sim.traits.context import attacker
from brawler.sim.traits.triggers import fire

_SWATH = 1.3


def swing_blades(world: World) -> None:
    """Every cut is found before any lands, so that seat order decides nothing."""
    cuts: list[tuple[Entity, Swing, Entity]] = []
    swings = [
        (it, each.swing) for it, each in world.fighters.items() if each.swing and not each.stop
    ]
    for entity, swing in in_turn(world, "blades", swings) if swings else ():
        if (load := swing.load) and carry(world, entity, swing, load):
            _cut(world, entity, swing, load, world.bodies[entity].facing)
        if (age := blade_age(world, entity)) is None or age < 0:
            continue
        strike, reach = world.rules.strikes[swing.strike], blade_reach(world, entity, swing.strike)
        if age == 0:
            world.emit(Swung(world.ref(entity), swing.strike, strike.smear, reach))
            fire(world, entity, "swing")
            _cut_the_ground(world, entity, strike, reach)
        for thing in loose_things(world, entity, reach) if strike.scatters else ():
            if _in_arc(world, entity, strike, thing) and _in_line(world, entity, thing):
                scatter(world, entity, swing, thing)
        cuts += [
            (entity, swing, target)
            for target in _in_reach(world, entity, strike, reach)
            if target not in swing.struck
        ]
    if not cuts:
        return
    clashes = {
        (min(entity, target), max(entity, target))
        for entity, _, target in cuts
        if _swings_at(world, target, entity)
        and not (is_uninterruptible(world, entity) or is_uninterruptible(world, target))
    }
    for pair in sorted(clashes):
        _clash(world, *pair)
    _land(world, cuts)


def _land(world: World, cuts: list[tuple[Entity, Swing, Entity]]) -> None:
    """Grabs come last, and take a fighter sooner than a prop."""
    grabs = [cut for cut in cuts if world.rules.strikes[cut[1].strike].grab]
    for entity, swing, target in cuts:
        if not (swing.spent or world.rules.strikes[swing.strike].grab) and target in world.bodies:
            _cut(world, entity, swing, target)
    for entity, swing, target in sorted(grabs, key=lambda cut: cut[2] not in world.fighters):
        is_live = not swing.spent and world.fighters[entity].swing is swing
        if is_live and target in world.bodies and not lift(world, entity, swing, target):
            _cut(world, entity, swing, target)


def _cut_the_ground(world: World, entity: Entity, strike: Strike, reach: float) -> None:
    body, half = world.bodies[entity], reach / 2
    if not strike.blunt:
        middle = body.at + body.facing * half * (1.4 if strike.arc <= 180 else 0)
        disturb_round(world, middle, half * _SWATH, "cut", world.owners[entity])


def _in_reach(world: World, entity: Entity, strike: Strike, reach: float) -> list[Entity]:
    body, space = world.bodies[entity], world.arena.space
    touched = space.touching(body.at, reach, FIGHTERS | BREAKABLES)
    return [
        other
        for _, other, _ in world.arena.work.affordable(touched, 100)
        if other != entity
        and can_harm(world, world.owners[entity], other, AttackKind.MELEE)
        and _in_arc(world, entity, strike, other)
        and _in_line(world, entity, other)
    ]


def _in_line(world: World, entity: Entity, other: Entity) -> bool:
    ends = world.bodies[entity].at, world.bodies[other].at
    return world.arena.space.between(*ends, MISSILES) in ([], [other])


def _in_arc(world: World, entity: Entity, strike: Strike, other: Entity) -> bool:
    """The arc need only graze the other body."""
    body, target = world.bodies[entity], world.bodies[other]
    way = target.at - body.at
    width = degrees_between(1, complex(length(way), target.radius))
    return degrees_between(body.facing, way) <= strike.arc / 2 + width


def _swings_at(world: World, entity: Entity, other: Entity) -> bool:
    fighter = world.fighters.get(entity)
    if fighter is None or fighter.swing is None or (age := blade_age(world, entity)) is None:
        return False
    strike = world.rules.strikes[fighter.swing.strike]
    return age >= -ticks(world.rules.combat.clash.window) and _in_arc(world, entity, strike, other)


def _clash(world: World, first: Entity, second: Entity) -> None:
    one, two = world.bodies[first], world.bodies[second]
    apart = unit(two.at - one.at, one.facing)
    world.emit(Clashed(world.ref(first)._replace(at=(one.at + two.at) / 2)))
    knockback = world.rules.combat.clash.knockback
    for entity, other, push in ((first, second, -apart), (second, first, apart)):
        if swing := world.fighters[entity].swing:
            swing.spent = True
        fire(world, entity, "clash", other)
        world.pending_damage.append(
            PendingDamage(entity, world.owners[other], "clash", 0, push, knockback)
        )
    _hit_stop(world, first, second, 0)


def _cut(world: World, entity: Entity, swing: Swing, target: Entity, push: Vec = 0j) -> None:
    body, strike = world.bodies[entity], world.rules.strikes[swing.strike]
    push = push or unit(world.bodies[target].at - body.at, body.facing)
    damage = world.stats[entity].melee_damage * strike.power
    owner = attacker(world, entity).by(swing.means)
    if ambushed := swing.ambush and target in world.fighters:
        ambush = world.rules.combat.hiding.ambush
        damage *= ambush.power
        might = owner.might._replace(knockback=owner.might.knockback * ambush.knockback)
        owner = owner._replace(might=might)
    attack = Attack(
        strike.hit, AttackKind.MELEE, owner, swing.strike, push, body.at, entity, damage
    )
    outcome, dealt = deliver(world, attack, target)
    if outcome is HitOutcome.MISSED:
        return
    swing.struck.append(target)
    if ambushed and outcome is HitOutcome.LANDED:
        world.emit(Ambushed(world.ref(target)))
    if outcome is HitOutcome.PARRIED:
        stagger = statuses.in_ticks(world.rules.combat.block.stagger)
        world.pending_damage.append(
            PendingDamage(entity, world.owners[target], "parry", flinch=1, statuses=stagger)
        )
    if target in world.fighters or target in world.hunters:
        swing.landed |= outcome is HitOutcome.LANDED
        heal(world, entity, dealt * strike.drain)
    if target in world.fighters:
        if outcome is HitOutcome.LANDED:
            _regain_stars(world, entity)
        if recoil := owner.without_might(dealt) * strike.recoil:
            world.pending_damage.append(
                PendingDamage(entity, NATURE.by(swing.means), "recoil", recoil)
            )
        _hit_stop(world, entity, target, 0 if outcome is HitOutcome.BLOCKED else damage)


def _regain_stars(world: World, entity: Entity) -> None:
    """Stars come back slowly by themselves, so that nobody wins by throwing alone."""
    fighter, throw = world.fighters[entity], world.rules.combat.throw
    fighter.stars = min(throw.pouch * world.stats[entity].throws, fighter.stars + throw.per_cut)


def _hit_stop(world: World, first: Entity, second: Entity, damage: float) -> None:
    rule = world.rules.combat.hit_stop
    weight = min(1, damage / rule.longest_at)
    frozen = ticks(rule.shortest + (rule.longest - rule.shortest) * weight)
    for entity in (first, second):
        # One more, because the count goes down before the fighter next acts.
        if not world.stats[entity].unflinching:
            world.fighters[entity].stop = max(world.fighters[entity].stop, frozen + 1)
