"""A seat plays another class."""

from brawler.protocol.events.match import ClassChanged
from brawler.sim.combat.stances import take_stance
from brawler.sim.core.components import Stance
from brawler.sim.core.players import Player
from brawler.sim.core.queued import EffectContext
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import fit_class


def recast(world: World, whose: str, context: EffectContext) -> None:
    """Not where all fight together, because a hero's progress belongs to its class."""
    if context.helped.seat is None or world.mode_rules.cooperative or world.ended_at is not None:
        return
    player = world.players[context.helped.seat]
    if whose == "random":
        choices = list(world.rules.classes)
    else:
        choices = [] if context.other.seat is None else [world.players[context.other.seat].class_id]
    if choices := [name for name in choices if name != player.class_id]:
        change_class(world, player, world.rng.choice(choices))


def change_class(world: World, player: Player, class_id: str) -> None:
    """Health keeps its fraction."""
    player.class_id = class_id
    if entity := player.entity:
        take_stance(world, entity, Stance.FREE)
        world.fighters[entity].class_id = class_id
        fit_class(world, entity)
        world.emit(ClassChanged(world.ref(entity), class_id))
