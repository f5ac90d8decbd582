"""New rules, in the middle of a match."""

from brawler.rules.modes import ModeRules
from brawler.rules.root import Rules
from brawler.sim.core.arena import ArenaIndex
from brawler.sim.core.world import World
from brawler.sim.entities.things import equip, index
from brawler.sim.match_rules import for_mode

_CATALOGUES = (
    "classes",
    "strikes",
    "statuses",
    "powerups",
    "gear",
    "hazards",
    "props",
    "bots",
    "village_things",
    "champions",
    "enemies",
)


def replace_rules(world: World, rules: Rules) -> None:
    """Health keeps its fraction."""
    # An enemy's health was worked out when it came.
    enemies = {entity: world.vitals[entity].full for entity in world.enemies}
    own = _bridged_mode(world.mode_rules, rules.modes.get(world.mode))
    world.rules = rules = _bridged(world.rules, for_mode(rules, world.mode, own))
    styles = rules.combat.throw.styles
    for player in world.players.values():
        player.style = player.style if player.style in styles else None
    for entity, fighter in world.fighters.items():
        seated = world.player_of(world.owners[entity])
        world.vitals[entity].rescale(
            world.class_of(entity).health * (seated.handicap if seated else 1)
        )
        world.bodies[entity].radius = rules.combat.fighter_radius
        fighter.stars = min(fighter.stars, rules.combat.throw.pouch)
        fighter.style = fighter.style if fighter.style in styles else next(iter(styles))
    for entity in world.things:
        if not (thing := world.thing_of(entity)).swell:
            world.bodies[entity].radius = thing.radius
        equip(world, entity)
    for entity, full in enemies.items():
        if entity in world.vitals:
            world.vitals[entity].rescale(full)
        else:
            world.destroy(entity)
    world.arena = ArenaIndex(rules, world.arena.arena_id)
    for entity in world.bodies:
        index(world, entity)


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
    kept["arenas"] = old.arenas
    kept["terrain"] = old.terrain.model_copy(update={"grounds": grounds})
    kept["match"] = new.match.model_copy(update={"countdown": old.match.countdown})
    return new.changed(**kept)


def _bridged_mode(old: ModeRules, new: ModeRules | None) -> ModeRules:
    if new is None or new.kind != old.kind:
        return old
    keys = new.catalogues.values()
    return new.model_copy(update={key: getattr(old, key) | getattr(new, key) for key in keys})
