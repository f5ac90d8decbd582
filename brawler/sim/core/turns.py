"""Where there is more to do than a tick can afford, things take turns. They slow down together."""

from collections.abc import Collection, Iterable, Iterator
from typing import TypeVar

from brawler.protocol.units import Entity
from brawler.sim.core.world import World
from brawler.sim.spatial.work import ALLOWANCE

_A_TURN = 40
_ALWAYS_AFFORDED = 12
"""So few are not counted, which spares the usual tick."""

Part = TypeVar("Part")


def in_turn(
    world: World, system: str, parts: Collection[tuple[Entity, Part]]
) -> Iterable[tuple[Entity, Part]]:
    """All of them in order, unless the allowance runs out. Those left then go first next time."""
    if len(parts) <= _ALWAYS_AFFORDED and not world.next_turns:
        return list(parts)
    return _counted(world, system, list(parts))


def _counted(
    world: World, system: str, waiting: list[tuple[Entity, Part]]
) -> Iterator[tuple[Entity, Part]]:
    if first := world.next_turns.pop(system, None):
        waiting.sort(key=lambda part: (part[0] < first, part[0]))
    work = world.arena.work
    limit = work.done + ALLOWANCE
    for part in waiting:
        if work.done > limit:
            world.next_turns[system] = part[0]
            return
        work.done += _A_TURN
        yield part
