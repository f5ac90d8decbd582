"""A bot's day in the village: it reads scrolls, mends, builds and shops, then says it is ready."""

from collections.abc import Iterator

from brawler.bots.context import Mind
from brawler.protocol.command import Command
from brawler.protocol.units import Cell, Vec, cell_of, centre_of, heading, ticks, unit
from brawler.protocol.village import BUILD, MEND, MUSTER, READY, UPGRADE, Briefing

_PATIENCE = 5.0
"""The seconds after which it gives up on a place that it cannot reach."""
_WORN = 0.75
_WISHES = 8
_NEAR, _FAR, _ELBOW_ROOM = 3.5, 8.5, 1.8


def keep_house(mind: Mind, briefing: Briefing) -> Command:
    memory, at, tick = mind.memory, mind.sees.me.at, mind.sees.tick
    for find in briefing.finds():
        if not (find.hindrance or find.contested or find.replaces):
            return _walk(mind, find.at, 0.9)
    if briefing.is_ready:
        return Command()
    if memory.chore is None or tick > memory.chore_until:
        memory.chore = next(_chores(mind, briefing), (READY, cell_of(at)))
        memory.chore_until = tick + ticks(_PATIENCE)
    site = centre_of(memory.chore[1])
    if abs(site - at) > mind.rules.village.building.reach:
        return _walk(mind, site, 0)
    memory.purchase, memory.chore = memory.chore, None
    return Command()


def _walk(mind: Mind, goal: Vec, within: float) -> Command:
    at = mind.sees.me.at
    mind.memory.goal = goal
    return Command(
        unit(mind.sees.survey.next_step(at, goal) - at) if abs(goal - at) > within else 0j
    )


def _chores(mind: Mind, briefing: Briefing) -> Iterator[tuple[str, Cell]]:
    """Those that it can afford. People know better where walls and homes should go."""
    dice, works, things = mind.memory.dice, briefing.works(), mind.rules.things
    plans = [
        BUILD + name
        for name in mind.rules.village.building.plans
        if things[name].hunt or things[name].trap
    ]
    worn = [(MEND, at) for at, health in works if health < _WORN]
    dice.shuffle(worn)
    wishes = worn[:_WISHES]
    for _ in range(_WISHES):
        toward = unit(dice.choice(briefing.gates) - briefing.shrine) * heading(dice.gauss(0, 30))
        site, old = briefing.shrine + toward * dice.uniform(_NEAR, _FAR), dice.choice(works)[0]
        upgrades = [(UPGRADE + name, mind.sees.me.at) for name in mind.rules.village.upgrades]
        choices = list(upgrades)
        if all(abs(site - at) > _ELBOW_ROOM for at, _ in works):
            choices += [(plan, site) for plan in (*plans, *plans, MUSTER)]
        wishes.append(dice.choice([*choices, (MEND, old), (MUSTER, old)]))
    for offer_id, at in wishes:
        offer = briefing.offers(cell_of(at)).get(offer_id)
        if offer and not offer.hindrance:
            yield offer_id, cell_of(at)
