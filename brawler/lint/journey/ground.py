"""The ground of a region that nobody can take away."""

from functools import lru_cache

from brawler.protocol.units import Cell, cell_of
from brawler.rules.journey.regions import Region
from brawler.rules.maps.grounds import Ground
from brawler.rules.maps.layout import flood, grounds_of, lay_out
from brawler.rules.root import Rules
from brawler.rules.things import Thing

_CLEARANCE, _HARMFUL = 0.3, 2.0


class SureGround:
    """It counts on no dash, skill or bridge that can break, and on blades for ordinary props."""

    def __init__(self, rules: Rules, region: Region) -> None:
        layout, grounds = lay_out(region.arena, rules.terrain), grounds_of(rules.terrain)
        self.size = int(layout.size.real), int(layout.size.imag)
        sure = {name for name in grounds if _always_holds(rules, grounds, name)}
        self.names = {
            (x, y): name for y, row in enumerate(layout.grounds) for x, name in enumerate(row)
        }
        self.open = {cell for cell, name in self.names.items() if name in sure}
        self.clear = {cell for cell, it in self.names.items() if not _is_unfit(rules, grounds, it)}
        """Where someone could stand as the map is drawn."""
        self.gates: dict[str, set[Cell]] = {}
        for name, at in layout.things:
            thing, cell = rules.things[name], cell_of(at)
            if "feet" not in thing.blocks or not thing.enabled:
                continue
            cells, tile = _covered(cell, thing.radius), layout.details.get(cell)
            self.clear -= cells
            if tile and tile.link and _opens_for_good(rules, thing):
                self.gates.setdefault(tile.link, set()).update(cells)
            elif not thing.yields_to_blades:
                self.open -= cells
        self.reach = lru_cache(maxsize=None)(self._reach)

    def _reach(self, starts: frozenset[Cell], links: frozenset[str]) -> set[Cell]:
        """The tiles that can be walked to, with these links open."""
        shut = (cells for link, cells in self.gates.items() if link not in links)
        return flood(starts, self.open.difference(*shut))


def _is_unfit(rules: Rules, grounds: dict[str, Ground], name: str) -> bool:
    return grounds[name].solid or rules.perils[name] >= _HARMFUL


def _always_holds(rules: Rules, grounds: dict[str, Ground], name: str) -> bool:
    """Nothing that it can become is a drop. A fire goes out, and a cover goes away."""
    reached = [name]
    for each in reached:  # It grows as it goes.
        onward = grounds[each].becomes.values()
        reached += [
            it for it in dict.fromkeys(onward) if it not in reached and not grounds[it].covers
        ]
    return not _is_unfit(rules, grounds, name) and not any(grounds[it].drop for it in reached)


def _covered(cell: Cell, radius: float) -> set[Cell]:
    span = range(-int(radius + 1), int(radius + 1) + 1)
    near = ((x, y) for x in span for y in span if abs(complex(x, y)) < radius + _CLEARANCE)
    return {(cell[0] + x, cell[1] + y) for x, y in near}


def _opens_for_good(rules: Rules, thing: Thing) -> bool:
    changes = (it.effects.first("become") for it in thing.triggers.values() if it.event == "signal")
    results = [rules.things[change.thing] for change in changes if change]
    return bool(results) and not any(
        "feet" in it.blocks or it.lifetime or it.triggers for it in results
    )
