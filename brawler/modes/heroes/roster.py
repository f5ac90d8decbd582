"""Heroes come into a match from a save, join it late, and go back into a save."""

from collections.abc import Callable, Container, Iterable

from brawler.modes.heroes import stats
from brawler.modes.heroes.rules import HeroRules
from brawler.modes.heroes.state import Hero, hero_rules, party_of
from brawler.protocol.command import AddSeat
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import MOST_SEATS, Vec
from brawler.protocol.village import HeroSave
from brawler.rules.names import validate_name
from brawler.rules.root import Rules
from brawler.sim.core.components import PARTY
from brawler.sim.core.players import Player
from brawler.sim.core.world import World
from brawler.sim.entities.fighter_spawning import spawn_player


def seat_heroes(
    world: World, setup: MatchSetup, saves: Iterable[HeroSave]
) -> tuple[dict[int, Hero], tuple[HeroSave, ...]]:
    """With the saves of those who are absent."""
    saved, heroes, gold = {hero.seat: hero for hero in saves}, {}, hero_rules(world).starting_gold
    for seat in sorted(setup.seats, key=lambda seat: seat.seat):
        old = saved.pop(seat.seat, HeroSave(seat.seat, seat.class_id, gold, 0))
        world.players[seat.seat].abilities = list(old.skills)
        heroes[seat.seat] = Hero(
            seat.experience is None,
            old.experience if seat.experience is None else seat.experience,
            old.gold,
            dict(old.upgrades),
            power=old.power,
        )
    highest = max(hero.experience for hero in heroes.values())
    for hero in heroes.values():
        hero.experience = highest if hero.guest else hero.experience
    return heroes, tuple(saved.values())


def admit(world: World, order: AddSeat, near: Vec) -> Player | None:
    """With what was saved for that seat, or else as much gold as the poorest."""
    party, seat = party_of(world), order.seat
    if seat in world.players or seat not in range(MOST_SEATS):
        return None
    others = party.heroes.values()
    gold = max(hero_rules(world).starting_gold, int(min(hero.gold for hero in others)))
    new = HeroSave(seat, order.class_id, gold, 0)
    saved = next((hero for hero in party.absent if hero.seat == seat), new)
    party.absent = tuple(hero for hero in party.absent if hero.seat != seat)
    highest = max(hero.experience for hero in others)
    party.heroes[seat] = Hero(
        order.experience is None,
        highest if order.experience is None else order.experience,
        saved.gold,
        dict(saved.upgrades),
        power=saved.power,
    )
    player = Player(seat, PARTY, order.class_id, respawn_at=0, abilities=list(saved.skills))
    world.players[seat] = player
    for number in sorted(world.players):  # Cards and standings go in the order of the seats.
        world.players[number] = world.players.pop(number)
    spawn_player(world, player, near)
    stats.equip(world, player)
    return player


def record_heroes(world: World) -> tuple[HeroSave, ...]:
    party = party_of(world)
    present = (
        HeroSave(
            seat,
            world.players[seat].class_id,
            int(hero.gold),
            int(hero.experience),
            tuple(hero.upgrades.items()),
            tuple(world.players[seat].abilities),
            hero.power,
        )
        for seat, hero in party.heroes.items()
    )
    return *present, *party.absent


def fitted_hero(
    rules: Rules, own: HeroRules, hero: HeroSave, fits: Callable[[str, Container[str]], bool]
) -> HeroSave:
    """With only what `fits` among the names that the rules have."""
    return hero._replace(
        upgrades=tuple(each for each in hero.upgrades if fits(each[0], own.upgrades)),
        skills=tuple(each for each in hero.skills if fits(each, rules.abilities)),
        power=hero.power if hero.power and fits(hero.power, rules.all_patches) else None,
    )


def validate_hero(rules: Rules, own: HeroRules, hero: HeroSave) -> None:
    validate_name("power", hero.power, rules.all_patches)
    for upgrade, _ in hero.upgrades:
        validate_name("upgrade", upgrade, own.upgrades)
    for skill in hero.skills:
        validate_name("skill", skill, rules.abilities)


class UnknownNames:
    """Notes what a save holds and the rules lack."""

    def __init__(self) -> None:
        self.names: set[str] = set()

    def fits(self, name: str, known: Container[str]) -> bool:
        if name not in known:
            self.names.add(name)
        return name in known
