"""The one stack from which an entity gets its stats and its triggers."""

from collections import Counter
from collections.abc import Iterator, Mapping

from brawler.protocol.units import Entity
from brawler.rules.composing.stats import Stats, modified
from brawler.sim.core.components import Fighter
from brawler.sim.core.indexing import index
from brawler.sim.core.players import LaidPatch, Player
from brawler.sim.core.world import BoundTrigger, World
from brawler.sim.traits.triggers import fire_each

MOST_TRIGGERS = 128
"""On one bearer, counting each stack. Those of the last layers are left out."""

Layers = list[tuple[str, int]]
"""Keys of `Rules.traits`, each with its stacks."""
Triggers = dict[str, tuple[BoundTrigger, ...]]


def restack(world: World, entity: Entity) -> None:
    """Whatever changes what an entity bears must call this. Health keeps its fraction."""
    before, triggers_before = world.stats.get(entity), world.triggers.get(entity, {})
    stats, triggers = stack_of(world, entity)
    set_stack(world, entity, stats, triggers)
    if vitals := world.vitals.get(entity):
        vitals.rescale(stats.health)
    if before and before.bulk != stats.bulk:
        world.arena.remove(entity)
        index(world, entity)
    if triggers or triggers_before:
        for event, now, then in (
            ("end", triggers_before, triggers),
            ("start", triggers, triggers_before),
        ):
            kept = {(each.traits, each.name) for each in then.get(event, ())}
            fire_each(world, entity, [it for it in now.get(event, ()) if it[:2] not in kept])


def restack_seat(world: World, player: Player) -> None:
    if player.entity:
        restack(world, player.entity)


def set_stack(world: World, entity: Entity, stats: Stats, triggers: Triggers) -> None:
    world.stats[entity] = stats
    if triggers:
        world.triggers[entity] = triggers
    else:
        world.triggers.pop(entity, None)


def stack_of(world: World, entity: Entity) -> tuple[Stats, Triggers]:
    """Worked out afresh, from the state alone."""
    fighter, vitals = world.fighters.get(entity), world.vitals.get(entity)
    scaling = [world.scalings[entity]] if entity in world.scalings else []
    if fighter:
        player = world.player_of(world.owners[entity])
        base: Stats = world.class_of(entity)
        layers = _of_a_fighter(world, fighter.class_id, player)
        layers += [(f"powerup.{name}", n) for name, n in Counter(fighter.powerups).items()]
        layers.append((f"ground.{fighter.ground}", 1))
        scaling += _scaling_of(player)
    else:
        player, base = None, world.thing_of(entity).stats
        layers = [(f"thing.{world.things[entity]}", 1)]
    if entity in world.patches:
        layers += _in_role(world, world.patches[entity], player)
    if vitals:
        layers += [(f"status.{name}", 1) for name in vitals.statuses]
    layers = [layer for layer in layers if layer[0] in world.rules.traits]
    if not (layers or scaling or fighter):
        return base, {}
    for key, stacks in layers:
        traits = world.rules.traits[key]
        world.arena.work.done += (
            40 + len(traits.modifiers) * (8 + stacks) + 8 * len(traits.triggers)
        )
    return _stats(world, base, layers, scaling, fighter), _triggers(world, layers)


def stats_of_seat(world: World, player: Player) -> Stats:
    """Those that it has between lives too."""
    layers = _of_a_fighter(world, player.class_id, player)
    layers = [layer for layer in layers if layer[0] in world.rules.traits]
    return _stats(world, world.rules.classes[player.class_id], layers, _scaling_of(player), None)


def _of_a_fighter(world: World, class_id: str, player: Player | None) -> Layers:
    return [
        (f"class.{class_id}", 1),
        (f"mode.{world.mode}", 1),
        *_in_role(world, world.common_patches, player),
        *_in_role(world, player.patches if player else {}, player),
    ]


def _scaling_of(player: Player | None) -> list[dict[str, float]]:
    if player is None:
        return []
    return [player.scaling, *[{"health": player.handicap}] * (player.handicap != 1)]


def _in_role(
    world: World, patches: Mapping[str, LaidPatch], player: Player | None
) -> Iterator[tuple[str, int]]:
    for name, laid in patches.items():
        role = world.rules.all_patches[name].role
        if role is None or (player and role in player.roles):
            yield f"patch.{name}", laid.stacks


def _stats(
    world: World,
    base: Stats,
    layers: Layers,
    scaling: list[dict[str, float]],
    fighter: Fighter | None,
) -> Stats:
    weighted = [(world.rules.traits[key].modifiers, float(stacks)) for key, stacks in layers]
    if fighter and fighter.charge:
        charging = world.rules.classes[fighter.class_id].charging.get(fighter.charged_move or "")
        weighted += [(charging.modifiers, fighter.charge)] if charging else []
    return modified(base, weighted, scaling)


def _triggers(world: World, layers: Layers) -> Triggers:
    """A trigger runs once for each stack, or if it has a cooldown, that much more often."""
    triggers: Triggers = {}
    room = MOST_TRIGGERS
    for key, stacks in layers:
        for name, trigger in world.rules.traits[key].triggers.items():
            times = 1 if trigger.cooldown else min(stacks, room)
            bound = (BoundTrigger(key, name, trigger, trigger.cooldown / stacks),) * times
            triggers[trigger.event] = triggers.get(trigger.event, ()) + bound
            if not (room := room - len(bound)):
                return triggers
    return triggers
