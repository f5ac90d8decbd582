"""A fighter falls."""

from brawler.protocol.events.match import Died, Eliminated
from brawler.protocol.units import Entity, Vec, ticks
from brawler.sim.combat.attack import AttackKind
from brawler.sim.combat.damage import can_harm
from brawler.sim.core.components import Owner
from brawler.sim.core.players import Grave, Player
from brawler.sim.core.queued import PendingDamage
from brawler.sim.core.world import World
from brawler.sim.entities.things import wreck
from brawler.sim.mode import mode_of
from brawler.sim.spatial.collision import FEET
from brawler.sim.traits.triggers import fire

_BODY_STAYS = 1.6


def kill_fighter(world: World, entity: Entity, killer: Owner, blow: PendingDamage) -> None:
    who, victim = world.ref(entity), world.player_of(world.owners[entity])
    world.emit(Died(who, blow.cause, killer.seat, blow.owner.deals.value))
    spirit = world.fighters[entity].spirit
    fire(world, killer.fighter or 0, "kill", entity)
    fire(world, entity, "death", killer.fighter or 0)
    wreck(world, entity, _BODY_STAYS, _flight(world, entity, blow.push, killer))
    if credited := world.player_of(killer):
        credited.kills += 1
    if victim:
        victim.entity, victim.spirit = None, spirit
        victim.deaths += 1
        if mode_of(world).survives_death(world, victim):
            victim.respawn_at = world.tick + ticks(world.rules.match.respawn)
        else:
            victim.out_at = world.tick
            world.emit(Eliminated(who))
            if mode_of(world).revival(world) or _could_be_revived(world, victim):
                victim.grave = Grave(world.new_id(), who.at)


def _flight(world: World, entity: Entity, push: Vec, killer: Owner) -> Vec:
    """The fallen break the props in their way, up to one that holds."""
    arena, body, rule = world.arena, world.bodies[entity], world.rules.combat.corpses
    if not push or not rule.flight:
        return 0j
    end = arena.short_of_void(body.at, arena.inside(body.at + push * rule.flight, body.radius))
    for along, other in arena.space.sweep(body.at, end, body.radius / 2, FEET):
        vitals = world.vitals.get(other)
        if vitals and can_harm(world, killer, other, AttackKind.MELEE):
            world.pending_damage.append(PendingDamage(other, killer, "slam", rule.wrecking, push))
        if not vitals or vitals.health > rule.wrecking:
            return (end - body.at) * along
    return end - body.at


def _could_be_revived(world: World, victim: Player) -> bool:
    return not victim.revived and any(
        world.rules.classes[player.class_id].revive
        for player in world.players.values()
        if player.team == victim.team and player is not victim
    )
