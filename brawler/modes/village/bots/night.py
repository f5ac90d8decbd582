"""A bot in the village. Where there is a fight it duels as ever, with creatures for fighters."""

from heapq import nsmallest

from brawler.bots.context import BotContext, press
from brawler.protocol.command import Action, Command
from brawler.protocol.perception import Perception, SeenFighter
from brawler.protocol.portable_math import length, total
from brawler.protocol.units import TICK_RATE, Vec, unit
from brawler.protocol.village import RaiderPath, VillageInfo

_WATCHED = 3
_DUTY = 0.7
"""How much a raider's nearness to the shrine, or the post, counts against that to the bot."""
_PROVOKED = 6.0
_GUARD_POST, _ELBOW_ROOM = 4.0, 2.0
_FILES = (0, 0.4 + 1.1j, 0.4 - 1.1j)
"""Those who share a gate stand in rows of three."""


def with_quarry(sees: Perception, briefing: VillageInfo) -> Perception:
    """Its enemies are the few raiders that matter most."""
    me, shrine, post = sees.me, briefing.shrine, _post(sees, briefing)

    def remoteness(at: Vec) -> float:
        return length(at - me.at) + _DUTY * (length(at - shrine) + length(at - post))

    creatures = [
        SeenFighter(entity, me.class_id, at, speed * TICK_RATE, 1, 1, (), False, None, 0)
        for entity, at, speed in nsmallest(
            _WATCHED, briefing.quarry, lambda each: remoteness(each[1])
        )
    ]
    enemies = nsmallest(_WATCHED, (*sees.enemies, *creatures), lambda each: remoteness(each.at))
    mighty = [each for each in sees.enemies if each.swing and each not in enemies]
    return sees._replace(enemies=(*enemies, *mighty))


def night_errand(bot: BotContext, briefing: VillageInfo, target: SeenFighter | None) -> Vec | None:
    sees = bot.sees
    if sees.graves:
        grave = min(sees.graves, key=lambda grave: length(grave - sees.me.at))
        distance = length(grave - sees.me.at)
        if all(distance <= length(grave - ally.at) for ally in sees.allies):
            return sees.me.at if distance < 0.7 else grave
    return None if target else _post(sees, briefing)


def _post(sees: Perception, briefing: VillageInfo) -> Vec:
    """Each has a gate of its own to mind, or they would all run at the same raider."""
    rank = total(ally.entity < sees.me.entity for ally in sees.allies)
    place, gate = divmod(rank, len(briefing.gates))
    row, file = divmod(place, len(_FILES))
    spot = _GUARD_POST + (row + _FILES[file]) * _ELBOW_ROOM
    return briefing.shrine + unit(briefing.gates[gate] - briefing.shrine) * spot


def march(bot: BotContext, way: RaiderPath) -> Command | None:
    """None when a hero is near enough to fight."""
    sees = bot.sees
    at = sees.me.at
    if any(
        length(each.at - at) < _PROVOKED and sees.survey.is_clear(at, each.at)
        for each in sees.enemies
    ):
        return None
    ahead = unit(way.toward - at)
    if way.barred and length(way.toward - at) < bot.blade_of(sees.me).reach:
        return press(Action.MELEE, ahead, ahead)
    return Command(ahead)
