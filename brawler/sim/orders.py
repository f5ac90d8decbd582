"""Changes to the match that come from the host, not from a fighter."""

from brawler.protocol.command import ChangeClass, Order
from brawler.protocol.events import ClassChanged
from brawler.sim.components import Stance
from brawler.sim.stances import take_stance
from brawler.sim.world import World


def carry_out(world: World, order: Order) -> None:
    if isinstance(order, ChangeClass):
        _change_class(world, order)


def _change_class(world: World, order: ChangeClass) -> None:
    """Health keeps its fraction."""
    player = world.players[order.seat]
    player.class_id = order.class_id
    if entity := player.entity:
        take_stance(world, entity, Stance.FREE)
        world.fighters[entity].class_id = order.class_id
        vitals, full = world.vitals[entity], world.class_of(entity).health * player.handicap
        vitals.health, vitals.full = min(full, vitals.health / vitals.full * full), full
        world.emit(ClassChanged(world.subject(entity), order.class_id))
