"""What levels, upgrades and powers make of a hero, and the companions that follow it."""

from collections.abc import Sequence

from brawler.modes.heroes.events import LevelledUp
from brawler.modes.heroes.rules import TOP_LEVEL, HeroRules
from brawler.modes.heroes.state import Hero, hero_rules, party_level, party_of
from brawler.protocol.hud import Counter
from brawler.protocol.portable_math import heading, length
from brawler.rules.composing.patches import Patch
from brawler.rules.composing.stats import Modifier
from brawler.rules.root import Rules
from brawler.sim.core.components import PARTY, Might, Owner
from brawler.sim.core.players import LaidPatch, Player
from brawler.sim.core.world import World
from brawler.sim.entities.things import add_thing
from brawler.sim.traits.context import attacker
from brawler.sim.traits.stack import restack_seat, stats_of_seat

_HERO, _UPGRADE = "village.hero", "village.upgrade."
_HEEL, _LOST = 1.1, 34
"""Tiles from its hero, at which a companion walks, and at which it is brought back."""
_TEND_EVERY = 15


def level_of(world: World, hero: Hero) -> int:
    return hero_rules(world).growth.level(hero.experience)


def counters(world: World, player: Player) -> tuple[Counter, ...]:
    hero = party_of(world).heroes[player.seat]
    return Counter("gold", int(hero.gold)), Counter("level", level_of(world, hero), TOP_LEVEL)


def party_owner(world: World) -> Owner:
    """What is no one hero's hits as hard as the party's level."""
    growth = hero_rules(world).growth
    return Owner(PARTY, might=Might(growth.attack(party_level(world)), growth.spread))


def adapted(rules: Rules, own: HeroRules) -> Rules:
    """With the heroes' patches, and without ghosts or powerups on the map."""
    supply = rules.match.powerups.model_copy(update={"on_map": False})
    match = rules.match.model_copy(update={"afterlife": None, "powerups": supply})
    return rules.changed(match=match, patches=rules.patches | _patches_of(own))


def _patches_of(rules: HeroRules) -> dict[str, Patch]:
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
    growth = hero_rules(world).growth
    for seat, hero in party_of(world).heroes.items():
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
    hero, growth = party_of(world).heroes[player.seat], hero_rules(world).growth
    stacks = {_HERO: 1} | {_UPGRADE + name: rank for name, rank in hero.upgrades.items()}
    stacks |= {hero.power: 1} if hero.power else {}
    level = level_of(world, hero)
    patches = player.patches | {name: LaidPatch(count) for name, count in stacks.items()}
    scaling = {"damage": growth.attack(level), "gold": growth.gold(level)}
    if (patches, scaling) != (player.patches, player.scaling):
        player.patches, player.scaling = patches, scaling
        restack_seat(world, player)


def keep_up(world: World, befriended: Sequence[str] = ()) -> None:
    """Companions come to a hero who has risen. The rest follows a reload of the rules.

    Those that the whole party has `befriended` are shared out among the heroes.
    """
    for place, player in enumerate(world.players.values()):
        if player.entity and (world.tick + player.seat) % _TEND_EVERY == 0:
            equip(world, player)
            _call_companions(world, player, player.entity, befriended[place :: len(world.players)])


def _call_companions(world: World, player: Player, entity: int, friends: Sequence[str]) -> None:
    hero, at = party_of(world).heroes[player.seat], world.bodies[entity].at
    owner = Owner(PARTY, player.seat, might=attacker(world, entity).might)
    level = 0 if hero.guest else level_of(world, hero)
    earned = [name for name, least in hero_rules(world).companions.items() if level >= least]
    wanted = list(dict.fromkeys([*earned, *friends]))
    for thing_id, old in list(hero.companions.items()):
        body = world.bodies.get(old)
        if body and (thing_id not in wanted or length(body.at - at) > _LOST):
            world.destroy(old)
    for place, thing_id in enumerate(wanted):
        heel = world.arena.inside(at + heading(150 - place * 120) * _HEEL, 0.5)
        if (friend := hero.companions.get(thing_id)) not in world.things:
            friend = add_thing(world, thing_id, heel, 1, owner)
        if friend:
            hero.companions[thing_id], world.owners[friend] = friend, owner
            if hunter := world.hunters.get(friend):
                hunter.post = heel
