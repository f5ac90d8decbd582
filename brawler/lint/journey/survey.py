"""How a region is to walk in: what lies far from anything, and what can be walked to."""

from collections import deque
from typing import NamedTuple

from brawler.lint.journey.ground import SureGround
from brawler.protocol.units import Cell
from brawler.rules.journey.regions import Region
from brawler.rules.maps.layout import flood
from brawler.rules.root import Rules


class Survey(NamedTuple):
    """`loneliest` is the tile that is farthest from any site: `seconds`, for the slowest class."""

    loneliest: Cell
    seconds: float
    open_secrets: list[str]
    """Those that should take more than a walk, and do not."""
    out_of_reach: list[str]
    """Sites that are no secret, and that sure ground does not lead to."""


def survey(rules: Rules, region: Region) -> Survey:
    """With every gate open."""
    ground, start = SureGround(rules, region), next(iter(region.shrines.values())).cell
    sure, walkable = flood([start], ground.open), flood([start], ground.open | ground.clear)
    secrets = {name: it for name, it in region.finds.items() if it.secret}
    plain = {name: it.cell for name, it in region.sites.items() if name not in secrets}
    steps = dict.fromkeys((cell for cell in plain.values() if cell in walkable), 0.0)
    queue = deque(steps)
    while queue:
        x, y = cell = queue.popleft()
        for near in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if near in walkable and near not in steps:
                steps[near] = steps[cell] + 1 / rules.terrain.grounds[ground.names[near]].speed
                queue.append(near)
    loneliest = max(steps, key=steps.__getitem__)
    return Survey(
        loneliest,
        steps[loneliest] / min(kind.move_speed for kind in rules.classes.values()),
        [name for name, it in secrets.items() if it.secret != "hidden" and it.cell in walkable],
        [name for name, cell in plain.items() if cell not in sure],
    )
