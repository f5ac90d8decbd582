"""What levels, upgrades and powers make of a hero, and the companions that follow it."""

from brawler.modes.village.events import LevelledUp
from brawler.modes.village.rules import VillageRules
from brawler.modes.village.state import Hero, rules_of, run_of
from brawler.protocol.portable_math import heading
from brawler.rules.patches import Patch
from brawler.rules.stats import Modifier
from brawler.sim.core.components import PARTY, Owner
from brawler.sim.core.players import LaidPatch, Player
from brawler.sim.core.world import World
from brawler.sim.entities.things import add_thing
from brawler.sim.traits.context import attacker
from brawler.sim.traits.stack import restack_seat, stats_of_seat

_HERO, _UPGRADE = "village.hero", "village.upgrade."
_HEEL = 1.1
_TEND_EVERY = 15


def level_of(world: World, hero: Hero) -> int:
    return rules_of(world).growth.level(hero.experience)


def patches_of(rules: VillageRules) -> dict[str, Patch]:
    """The upgrades, and what every hero has. The dots keep their ids apart from a modder's."""
    growth = rules.growth
    modifiers = {
        "damage_spread": Modifier.model_construct(plus=growth.spread),
        "critical_chance": Modifier.model_construct(plus=growth.critical),
        "critical_power": Modifier.model_construct(set=growth.critical_power),
    }
    upgrades = {_UPGRADE + name: upgrade for name, upgrade in rules.upgrades.items()}
    return {_HERO: Patch.model_construct(name="Hero", modifiers=modifiers), **upgrades}


def earn(world: World, gold: float, experience: float) -> None:
    """Every hero gets it all, the fallen too."""
    growth = rules_of(world).growth
    for seat, hero in run_of(world).heroes.items():
        player, before = world.players[seat], level_of(world, hero)
        stats = world.stats[player.entity] if player.entity else stats_of_seat(world, player)
        hero.gold += gold * stats.gold
        hero.experience = min(
            hero.experience + experience, max(hero.experience, growth.thresholds[-1])
        )
        if (level := level_of(world, hero)) > before:
            equip(world, player)
            if player.entity:
                world.emit(LevelledUp(world.ref(player.entity), level))


def equip(world: World, player: Player) -> None:
    hero, growth = run_of(world).heroes[player.seat], rules_of(world).growth
    stacks = {_HERO: 1} | {_UPGRADE + name: rank for name, rank in hero.upgrades.items()}
    stacks |= {hero.power: 1} if hero.power else {}
    level = level_of(world, hero)
    patches = player.patches | {name: LaidPatch(count) for name, count in stacks.items()}
    scaling = {"damage": growth.attack(level), "gold": growth.gold(level)}
    if (patches, scaling) != (player.patches, player.scaling):
        player.patches, player.scaling = patches, scaling
        restack_seat(world, player)


def keep_up(world: World) -> None:
    """Companions come to a hero who has risen. The rest follows a reload of the rules."""
    for player in world.players.values():
        if player.entity and (world.tick + player.seat) % _TEND_EVERY == 0:
            equip(world, player)
            _call_companions(world, player, player.entity)


def _call_companions(world: World, player: Player, entity: int) -> None:
    hero, at = run_of(world).heroes[player.seat], world.bodies[entity].at
    owner = Owner(PARTY, player.seat, might=attacker(world, entity).might)
    for place, (thing_id, level) in enumerate(rules_of(world).companions.items()):
        if hero.guest or level_of(world, hero) < level:
            continue
        heel = world.arena.inside(at + heading(150 - place * 120) * _HEEL, 0.5)
        if (friend := hero.companions.get(thing_id)) not in world.things:
            friend = add_thing(world, thing_id, heel, 1, owner)
        if friend:
            hero.companions[thing_id], world.owners[friend] = friend, owner
            if hunter := world.hunters.get(friend):
                hunter.post = heel
