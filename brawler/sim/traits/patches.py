"""Lays patches on a fighter, a seat or everyone."""

from brawler.protocol.units import Entity, ticks
from brawler.rules.composing.patches import MOST_LAID
from brawler.sim.core.players import LaidPatch
from brawler.sim.core.world import World
from brawler.sim.traits.stack import restack


def lay(world: World, patches: dict[str, LaidPatch], name: str, seconds: float = 0) -> None:
    """The caller must `restack` whoever bears it. One that has no end is not given one."""
    old, most = patches.get(name), world.rules.all_patches[name].most
    if old is None and len(patches) >= MOST_LAID:
        return
    endless = not seconds or (old is not None and old.until is None)
    stacks = min(most, old.stacks + 1) if old else 1
    patches[name] = LaidPatch(stacks, None if endless else world.tick + ticks(seconds))


def restack_fighters(world: World) -> None:
    for entity in world.fighters:
        restack(world, entity)


def rule_patches(world: World) -> tuple[str, ...]:
    """Those on everyone that change the rules."""
    return tuple([name for name in world.common_patches if world.rules.all_patches[name].rules])


def marks_of_patches(world: World, entity: Entity) -> list[str]:
    """What a fighter wears for those that are on everyone, and count for it."""
    if not world.common_patches:
        return []
    marks, player = world.rules.patch_marks, world.player_of(world.owners[entity])
    roles = (None, *(player.roles if player else ()))
    return [
        marks[name]
        for name in world.common_patches
        if name in marks and world.rules.all_patches[name].role in roles
    ]
