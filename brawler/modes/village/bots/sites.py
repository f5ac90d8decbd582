"""Where a bot would put each kind of building."""

from collections.abc import Iterator
from typing import cast

from brawler.bots.context import BotContext
from brawler.modes.village.rules import VillageRules
from brawler.protocol.portable_math import heading, length
from brawler.protocol.units import Vec, unit
from brawler.protocol.village import BUILD, MUSTER, VillageInfo

Wish = tuple[str, Vec]

_NEAR, _FAR, _ELBOW_ROOM = 3.5, 8.5, 1.8
_HOMES_AT, _HOMES_OFF_THE_ROAD = 4.0, 45
"""Tiles from the shrine, and degrees from the way to a gate."""
_SCREEN = (1.5, 1.4 + 1j, 1.4 - 1j)
"""A short wall before a tower, which shuts nobody in. Its own side's shots fly over it."""
_PAYS_BACK_IN = 4
"""Nights. With fewer to come, a home is not worth its price."""


def defences(bot: BotContext, village: VillageInfo) -> list[Wish]:
    """Towers, traps and posts, on the way to one of tonight's gates."""
    rng, things = bot.state.rng, bot.rules.things
    toward = unit(rng.choice(village.gates) - village.shrine) * heading(rng.bell(30))
    site = village.shrine + toward * rng.uniform(_NEAR, _FAR)
    plans = [BUILD + it for it in _rules(bot).building.plans if things[it].hunt or things[it].trap]
    return [(it, site) for it in (*plans, *plans, MUSTER)] if _is_clear(village, site) else []


def homes(bot: BotContext, village: VillageInfo) -> list[Wish]:
    """Close to the shrine, where the same defences cover them, since raiders make for homes."""
    rules, rng = _rules(bot), bot.state.rng
    turn = heading(rng.choice((-1, 1)) * (_HOMES_OFF_THE_ROAD + 90 * rng.below(2)))
    site = village.shrine + unit(village.gates[0] - village.shrine) * turn * _HOMES_AT
    if 0 <= len(rules.campaign) - village.wave < _PAYS_BACK_IN or not _is_clear(village, site):
        return []
    return [(BUILD + it, site) for it in rules.building.plans if rules.works[it].shelters]


def walls(bot: BotContext, village: VillageInfo) -> Iterator[Wish]:
    rules, things = _rules(bot), bot.rules.things
    plain = (it for it in rules.building.plans if not (things[it].hunt or things[it].trap))
    wall = next((it for it in plain if not rules.works[it].shelters), None)
    for thing, at in village.buildings() if wall else ():
        if (hunt := things[thing].hunt) and not hunt.speed:
            outward = unit(at - village.shrine)
            yield from ((f"{BUILD}{wall}", at + outward * place) for place in _SCREEN)


def _is_clear(village: VillageInfo, site: Vec) -> bool:
    return all(length(site - at) > _ELBOW_ROOM for at, _ in village.works())


def _rules(bot: BotContext) -> VillageRules:
    return cast(VillageRules, bot.mode)
