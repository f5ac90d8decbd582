"""Changes to the match that come from the host, not from a fighter."""

from brawler.protocol.command import ChangeClass, Give, Order, SpawnThing
from brawler.rules.root import ReplaceRules
from brawler.sim.combat.inventory import hand, hold
from brawler.sim.core.world import World
from brawler.sim.effects.classes import change_class
from brawler.sim.entities.things import add_thing
from brawler.sim.hot_reload import replace_rules
from brawler.sim.mode import mode_of

_SPAWNED_AHEAD = 2


def carry_out(world: World, order: Order) -> None:
    match order:
        case ReplaceRules(rules):
            replace_rules(world, rules)
        case ChangeClass(seat, class_id):
            change_class(world, world.players[seat], class_id)
        case Give(seat, powerup) if entity := world.players[seat].entity:
            fighter = world.fighters[entity]
            if fighter.remote:
                world.destroy(fighter.remote)
            fighter.remote = None
            hold(world, entity, [])
            hand(world, entity, powerup)
        case SpawnThing(seat, thing) if entity := world.players[seat].entity:
            body = world.bodies[entity]
            add_thing(world, thing, body.at + body.facing * _SPAWNED_AHEAD, body.facing)
        case _:
            mode_of(world).take_order(world, order)
