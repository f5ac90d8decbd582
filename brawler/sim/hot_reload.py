"""New rules, in the middle of a match."""

from brawler.datafile.problem import DataError
from brawler.rules.loading.patching import with_rule_changes
from brawler.rules.loading.schema_check import EXTENDABLE
from brawler.rules.modes import ModeRules
from brawler.rules.root import Rules
from brawler.sim.core.indexing import index_afresh
from brawler.sim.core.players import LaidPatch
from brawler.sim.core.world import RulesInForce, World
from brawler.sim.entities.fighter_spawning import fit_class
from brawler.sim.entities.things import equip
from brawler.sim.match_rules import for_mode, switched_on
from brawler.sim.physics.motion import free_the_trapped
from brawler.sim.traits.patches import rule_patches
from brawler.sim.traits.stack import restack

RULES_STAND_FOR = 30
"""Ticks, at the least. Taking up other rules means checking them, and refitting everything."""
_CATALOGUES = [name for name in EXTENDABLE if name not in ("arenas", "regions", "modes")]


def replace_rules(world: World, loaded: Rules) -> None:
    if not world.named_mutators:
        for name in world.mutators:
            world.common_patches.pop(name, None)
        world.mutators = switched_on(loaded, world.mode_rules)
        world.common_patches = dict.fromkeys(world.mutators, LaidPatch()) | world.common_patches
    world.rule_patches = rule_patches(world)
    take_up_rules(world, loaded)
    _refit(world)


def follow_patches(world: World) -> None:
    """A patch that changes the rules has been laid on everyone, or has run out."""
    if not (world.rule_patches or world.common_patches) or world.tick < world.rules_stand_until:
        return
    if (wanted := rule_patches(world)) != world.rule_patches:
        world.rule_patches, world.rules_stand_until = wanted, world.tick + RULES_STAND_FOR
        take_up_rules(world, world.in_force.loaded)
        _refit(world)


def take_up_rules(world: World, loaded: Rules) -> None:
    """Patches that are sound alone may not be so together. Their rule changes then wait."""
    try:
        rules = with_rule_changes(loaded, filter(loaded.all_patches.get, world.rule_patches))
    except DataError:
        rules = loaded
    own = _bridged_mode(world.mode_rules, rules.modes.get(world.mode))
    world.rules = _bridged(world.rules, for_mode(rules, world.mode, own))
    world.in_force = RulesInForce(loaded, world.rule_patches)


def _refit(world: World) -> None:
    """Health keeps its fraction."""
    for entity in world.fighters:
        world.bodies[entity].radius = world.rules.combat.fighter_radius
        fit_class(world, entity)
    for entity in list(world.things):
        if not (thing := world.thing_of(entity)).swell:
            world.bodies[entity].radius = thing.radius
        equip(world, entity)
        restack(world, entity)
        if entity in world.enemies and entity not in world.vitals:
            world.destroy(entity)
    index_afresh(world)
    free_the_trapped(world)


def _bridged(old: Rules, new: Rules) -> Rules:
    """The map and the countdown stay, and so does any entry that the match may still refer to."""
    moved = new.things.keys()
    kept = {
        name: getattr(new, name)
        | {
            key: entry
            for key, entry in getattr(old, name).items()
            if key not in getattr(new, name) and not (key in moved and entry is old.things.get(key))
        }
        for name in _CATALOGUES
    }
    grounds = old.terrain.grounds | {
        name: ground.model_copy(update={"solid": old.terrain.grounds[name].solid})
        for name, ground in new.terrain.grounds.items()
        if name in old.terrain.grounds
    }
    kept["arenas"], kept["regions"] = old.arenas, old.regions
    kept["terrain"] = old.terrain.model_copy(update={"grounds": grounds})
    kept["match"] = new.match.model_copy(update={"countdown": old.match.countdown})
    return new.changed(**kept)


def _bridged_mode(old: ModeRules, new: ModeRules | None) -> ModeRules:
    if new is None or new.kind != old.kind:
        return old
    keys = new.catalogues.values()
    kept = {key: getattr(old, key) | getattr(new, key) for key in keys}
    return new.model_copy(update=kept | {key: getattr(old, key) for key in new.from_setup})
