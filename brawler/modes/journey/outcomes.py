"""Carries out what comes of a talk, a find or a fight."""

from collections.abc import Iterable

from brawler.modes.heroes.stats import earn
from brawler.modes.journey.events import Announced, QuestDone
from brawler.modes.journey.situation import situation_of
from brawler.modes.journey.state import CounterState, journey_of, region_of, rules_of
from brawler.rules.composing.effects import Effects
from brawler.rules.journey.story import Outcome
from brawler.sim.combat import statuses
from brawler.sim.core.players import LaidPatch, Player
from brawler.sim.core.world import World
from brawler.sim.effects import run_effects
from brawler.sim.traits.context import context_of
from brawler.sim.traits.stack import restack_seat


def carry_out(
    world: World, outcome: Outcome, seat: int, site: str, also_sets: Iterable[str] = ()
) -> None:
    journey = journey_of(world)
    if outcome.says:
        world.emit(Announced(outcome.says))
    if outcome.gold:
        world.emit(Announced(f"{outcome.gold} gold each", "icons/purse"))
    earn(world, outcome.gold, outcome.experience)
    _give(world, outcome)
    opened = [_link_flag(world, outcome.opens)] if outcome.opens else []
    set_flags(world, [*also_sets, *outcome.sets, *opened])
    if outcome.shop:
        journey.counter = CounterState(site, seat)
    journey.defending = outcome.defend or journey.defending
    journey.bound_for = outcome.travel or journey.bound_for
    journey.ending |= outcome.ends


def set_flags(world: World, flags: Iterable[str]) -> None:
    """It tells of quests that are done, and of errands' steps. The story's is always on show."""
    journey, before, quests = journey_of(world), situation_of(world), region_of(world).quests
    journey.flags = tuple(dict.fromkeys([*journey.flags, *flags]))
    now = situation_of(world)
    for name in (it for it in now.done if it not in before.done):
        world.emit(Announced(f"Done: {quests[name].name}", "icons/bell"))
        for entity in heroes_up(world):
            world.emit(QuestDone(world.ref(entity), name, quests[name].main))
    for name, step in now.steps.items():
        if step != before.steps.get(name) and not quests[name].main:
            world.emit(Announced(f"{quests[name].name}: {step.text}", "icons/journal"))


def heroes_up(world: World) -> list[int]:
    return [player.entity for player in world.players.values() if player.entity]


def open_links(world: World) -> None:
    """Those whose flags are set. It is for the start of a tick, when no effect can be dropped."""
    journey, flags = journey_of(world), situation_of(world).flags
    for link in world.arena.ground_map.linked:
        if link not in journey.signalled and _link_flag(world, link) in flags:
            for entity in heroes_up(world)[:1]:
                journey.signalled.append(link)
                effects = Effects.model_validate({"signal": {"link": link}})
                run_effects(world, effects, context_of(world, entity, "journey"))


def _link_flag(world: World, link: str) -> str:
    """The colon keeps it apart from an author's flags."""
    return f"{rules_of(world).region}:{link}"


def take_power(world: World, name: str) -> None:
    journey, power = journey_of(world), world.rules.all_patches[name]
    if name not in journey.powers:
        journey.powers += (name,)
        world.emit(Announced(f"{power.name}. {power.about}", f"icons/{power.icon}"))
        for player in world.players.values():
            share_with(world, player)


def share_with(world: World, player: Player) -> None:
    """It gets the party's powers, and as many of the skills as it has room for."""
    journey = journey_of(world)
    player.patches = dict.fromkeys(journey.powers, LaidPatch()) | player.patches
    known = dict.fromkeys([*player.abilities, *reversed(journey.skills)])
    player.abilities = list(known)[: world.rules.combat.most_abilities]
    restack_seat(world, player)


def _give(world: World, outcome: Outcome) -> None:
    journey = journey_of(world)
    if outcome.teaches and outcome.teaches not in journey.skills:
        _teach(world, outcome.teaches)
    if outcome.power:
        take_power(world, outcome.power)
    if outcome.companion and outcome.companion not in journey.companions:
        journey.companions += (outcome.companion,)
        friend = world.rules.things[outcome.companion]
        world.emit(Announced(f"{friend.name} joins you.", f"things/{friend.look}"))
    for entity in heroes_up(world) if outcome.blessing else ():
        statuses.give(world, entity, outcome.blessing)


def _teach(world: World, name: str) -> None:
    """It becomes the chosen one, for whoever has room."""
    journey, skill = journey_of(world), world.rules.abilities[name]
    journey.skills += (name,)
    is_full = False
    for player in world.players.values():
        if len(player.abilities) < world.rules.combat.most_abilities:
            player.abilities = list(dict.fromkeys([name, *player.abilities]))
        else:
            is_full = True
    advice = " Take it up at a shrine." * is_full
    world.emit(Announced(f"{skill.name}: {skill.about}{advice}", f"icons/{skill.icon}"))
