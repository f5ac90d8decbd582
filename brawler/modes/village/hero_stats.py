"""What levels, upgrades and powers make of a hero, and the companions that follow it."""

from brawler.modes.village.events import LevelledUp
from brawler.modes.village.state import Hero, rules_of, run_of
from brawler.protocol.portable_math import total
from brawler.protocol.units import heading
from brawler.sim.core.components import PARTY, Edge, Owner, Player
from brawler.sim.core.world import World
from brawler.sim.entities.things import add_thing

_HEEL = 1.1
_TEND_EVERY = 15


def level_of(world: World, hero: Hero) -> int:
    return rules_of(world).growth.level(hero.experience)


def bonus(world: World, hero: Hero, kind: str) -> float:
    """As a fraction."""
    rules = rules_of(world)
    ranks = [(rules.upgrades[name].gives, count) for name, count in hero.upgrades.items()]
    ranks += [(rules.powers[hero.power].gives, 1)] if hero.power else []
    return float(total(getattr(gives, kind) * count for gives, count in ranks)) / 100


def earn(world: World, gold: float, experience: float) -> None:
    """Every hero gets it all, the fallen too."""
    growth = rules_of(world).growth
    for seat, hero in run_of(world).heroes.items():
        player, before = world.players[seat], level_of(world, hero)
        hero.gold += gold * growth.gold(before) * (1 + bonus(world, hero, "gold"))
        hero.experience = min(
            hero.experience + experience, max(hero.experience, growth.thresholds[-1])
        )
        if (level := level_of(world, hero)) > before and player.entity:
            world.emit(LevelledUp(world.ref(player.entity), level))
            equip(world, player)


def equip(world: World, player: Player) -> None:
    hero, growth = run_of(world).heroes[player.seat], rules_of(world).growth
    player.handicap = hero.handicap * (1 + bonus(world, hero, "health"))
    if (entity := player.entity) is None:
        return
    edge = Edge(
        power=growth.attack(level_of(world, hero)) * (1 + bonus(world, hero, "attack")),
        spread=growth.spread,
        critical_chance=growth.critical / 100 + bonus(world, hero, "critical_chance"),
        critical_power=growth.critical_power,
        rate=1 + bonus(world, hero, "attack_rate"),
    )
    world.owners[entity] = world.owners[entity]._replace(edge=edge)
    world.vitals[entity].rescale(world.class_of(entity).health * player.handicap)


def keep_up(world: World) -> None:
    """A hero who has just risen is equipped at once. The rest follows a reload of the rules."""
    for player in world.players.values():
        due = (world.tick + player.seat) % _TEND_EVERY == 0
        if player.entity and (due or world.owners[player.entity].edge is None):
            equip(world, player)
            _call_companions(world, player, player.entity)


def _call_companions(world: World, player: Player, entity: int) -> None:
    hero, at = run_of(world).heroes[player.seat], world.bodies[entity].at
    owner = Owner(PARTY, player.seat, edge=world.owners[entity].edge)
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
