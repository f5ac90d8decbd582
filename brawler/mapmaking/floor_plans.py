"""The shapes of generated arenas: islands, the bridges between them, and walled rooms.

A plan draws one part, round a middle at (0, 0), and its symmetry draws the rest.
"""

from collections.abc import Callable, Iterable
from typing import Literal

from brawler.mapmaking.symmetry import Symmetry
from brawler.protocol.rng import Rng
from brawler.protocol.units import Cell
from brawler.rules.maps.generator import FloorPlan

Part = Literal["floor", "accent", "bridge", "wall"]


class Plan:
    """`across` and `down` are how far the land may reach from the middle."""

    def __init__(self, across: int, down: int, rng: Rng) -> None:
        self.across, self.down, self.rng = across, down, rng
        self.symmetry = Symmetry.FOUR_WAYS
        self.parts: dict[Cell, Part] = {}

    def between(self, least: int, most: int) -> int:
        return least + self.rng.below(max(0, most - least) + 1)

    def lay(
        self, cells: Iterable[Cell], part: Part | None, over: tuple[Part | None, ...] = ()
    ) -> None:
        """With no `part`, it digs. Given `over`, only where one of those is."""
        for x, y in cells:
            for twin in ((-x if a else x, -y if b else y) for a, b in self.symmetry.value):
                if over and self.parts.get(twin) not in over:
                    continue
                if part:
                    self.parts[twin] = part
                else:
                    self.parts.pop(twin, None)

    def bridge(self, left: int, top: int, right: int, bottom: int) -> None:
        """A path leads on from it, as far as the box goes."""
        self.lay(box(left, top, right, bottom), "accent", over=("floor",))
        self.lay(box(left, top, right, bottom), "bridge", over=(None,))


def box(left: int, top: int, right: int, bottom: int, cut: int = 0) -> list[Cell]:
    """`cut` takes so many tiles off each corner."""
    cells = ((x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))
    return [(x, y) for x, y in cells if min(x - left, right - x) + min(y - top, bottom - y) >= cut]


def _ring(plan: Plan) -> None:
    """One island, with bays and pits."""
    across, down = plan.across, plan.down
    plan.symmetry = plan.rng.choice((Symmetry.FOUR_WAYS, Symmetry.HALF_TURN))
    plan.lay(box(-across, -down, across, down, plan.between(2, 3)), "floor")
    bay = plan.between(2, 4) if plan.symmetry is Symmetry.HALF_TURN else 0
    plan.lay(box(bay - 2, -down - 3, bay + 2, -down + 1, 1), None)
    if plan.rng.below(2):
        reach = plan.between(1, 2)
        plan.lay(box(-reach - 2, -3, reach + 2, 3, 2), "accent", over=("floor",))
        plan.lay(box(-reach, -1, reach, 1), None)
    else:
        x = plan.between(across // 2 - 1, across // 2)
        plan.lay(box(x, -1 + bool(bay), x + 1, 1 + bool(bay)), None)
        plan.lay(box(-2, -2, 2, 2, 1), "accent")


def _twins(plan: Plan) -> None:
    """Two islands, one a little higher than the other, with two bridges."""
    across, down, drop = plan.across, plan.down, plan.between(0, 2)
    plan.symmetry = Symmetry.HALF_TURN if drop else Symmetry.FOUR_WAYS
    plan.lay(box(-across, -down, -2, down - drop, plan.between(1, 2)), "floor")
    top = -down + max(2, drop + 1)
    plan.bridge(-4, top, 4, top + 2)


def _hub(plan: Plan) -> None:
    """A great island between two small ones."""
    across, down = plan.across, plan.down
    wing, high = across - 4, plan.between(down - 3, down - 1)
    plan.lay(box(-wing + 3, -down, wing - 3, down, plan.between(1, 2)), "floor")
    plan.lay(box(-across, -high, -wing, high, 1), "floor")
    if high > 3 and plan.rng.below(2):
        plan.bridge(-wing - 1, -high + 1, -wing + 4, -high + 2)
    else:
        plan.bridge(-wing - 1, -1, 0, 1)
    plan.lay(box(-2, -2, 2, 2, 1), "accent")


def _quarters(plan: Plan) -> None:
    """Four islands at the corners of one in the middle."""
    across, down = plan.across, plan.down
    inner = plan.between(across // 3 + 1, across // 3 + 2)
    plan.lay(box(-across, -down, -inner, -2, 1), "floor")
    plan.lay(box(-inner - 1, -3, inner + 1, 3, 1), "floor")
    plan.bridge(-across + 1, -2, -across + 3, 2)
    plan.lay(box(-2, -2, 2, 2, 1), "accent")


def _keep(plan: Plan) -> None:
    """A walled court, with a door in each side."""
    across, down = plan.across, plan.down
    wide, high = plan.between(across // 3 + 1, across // 3 + 2), down - 3
    plan.lay(box(-across, -down, across, down, plan.between(2, 3)), "floor")
    plan.lay(box(-wide, -high, wide, high), "wall")
    for cells in (
        box(1 - wide, 1 - high, wide - 1, high - 1),
        box(-wide - 2, -1, 0, 1),
        box(-2, -high, 2, 0),
    ):
        plan.lay(cells, "accent")


PLANS: dict[FloorPlan, tuple[Callable[[Plan], None], tuple[str, ...]]] = {
    "ring": (_ring, ("Ring", "Hollow", "Field")),
    "twins": (_twins, ("Crossing", "Divide", "Gap")),
    "hub": (_hub, ("Isles", "Landing", "Terrace")),
    "quarters": (_quarters, ("Corners", "Steps", "Cross")),
    "keep": (_keep, ("Keep", "Court", "Cloister")),
}
"""Each with the last words of its arenas' names."""
