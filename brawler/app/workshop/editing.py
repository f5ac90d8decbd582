"""One arena in the editor: its cursor, its brush, and all that can be undone."""

from collections.abc import Callable
from itertools import count

from brawler.app.workshop.brushes import SPOTS, Brush, ground_brush, thing_brush
from brawler.app.workshop.rating import Rating
from brawler.mapmaking.sketch import FLOOR, OUTSIDE, Sketch
from brawler.mapmaking.symmetry import Symmetry
from brawler.protocol.units import Cell
from brawler.rules.maps.arenas import Arena, Tile
from brawler.rules.maps.flaws import Flaw
from brawler.rules.maps.layout import VOID, flood
from brawler.rules.root import Rules

_WAYS = {(1, 0): "east", (0, 1): "south", (-1, 0): "west", (0, -1): "north"}
_MOST_UNDONE = 500
EDITED = "edited"
"""The arena's id in the rules under which it is tried."""


class Editing:
    """`rules` gives those in force. `keep` is given every version, to put on the disk."""

    def __init__(
        self,
        arena_id: str,
        sketch: Sketch,
        rules: Callable[[], Rules],
        keep: Callable[[str, Arena], None],
    ) -> None:
        self.arena_id, self.sketch, self._rules, self._keep = arena_id, sketch, rules, keep
        self.saved: Sketch | None = None
        self.cursor: Cell = sketch.size[0] // 2, sketch.size[1] // 2
        drops = (name for name, it in rules().terrain.grounds.items() if it.drop)
        self.brush = self._ground = ground_brush(next(drops, sketch.arena.floor))
        self.symmetry = Symmetry.NONE
        self.anchor: Cell | None = None
        """What a link or a path is being drawn from."""
        self.rating: Rating | None = None
        self._past: list[Sketch] = []
        self._future: list[Sketch] = []
        self._is_in_a_stroke = False
        self._flaws: tuple[Sketch, Rules, list[Flaw]] | None = None

    @property
    def arena(self) -> Arena:
        return self.sketch.as_arena(self._rules().terrain)

    @property
    def rules_with_it(self) -> Rules:
        return (rules := self._rules()).changed(arenas=rules.arenas | {EDITED: self.arena})

    @property
    def flaws(self) -> list[Flaw]:
        rules, known = self._rules(), self._flaws
        if not (known and known[0] is self.sketch and known[1] is rules):
            known = self._flaws = self.sketch, rules, self.sketch.flaws(rules)
        return known[2]

    def take_brush(self, brush: Brush) -> None:
        self.brush, self.anchor = brush, None
        self._ground = brush if brush.kind == "ground" else self._ground

    def move_to(self, cell: Cell, *, paints: bool) -> None:
        """A current that is painted flows the way of the stroke."""
        (x, y), (width, height) = self.cursor, self.sketch.size
        self.cursor = min(max(cell[0], 0), width - 1), min(max(cell[1], 0), height - 1)
        across, down = self.cursor[0] - x, self.cursor[1] - y
        if paints and (across or down) and self.brush.kind in ("ground", "thing", "erase"):
            steps = max(abs(across), abs(down))
            way = (across // steps, 0) if abs(across) == steps else (0, down // steps)
            line = [
                (x + round(across * at / steps), y + round(down * at / steps))
                for at in range(steps + 1)
            ]
            self._lay(
                {it: self._painted(it, _WAYS[way]) for it in line[self.brush.kind != "ground" :]}
            )

    def use(self) -> str:
        """The brush, at the cursor. It begins a stroke. Returns any advice."""
        self._is_in_a_stroke, cell, kind = False, self.cursor, self.brush.kind
        tile = self.sketch.at(cell)
        if kind in ("link", "path"):
            return self._join(cell) if self.anchor else self._take_anchor(cell)
        if kind == "pick":
            self._pick(tile)
        elif kind == "turn":
            ways = [*_WAYS.values(), "east"]
            self._lay({cell: _changed(tile, facing=ways[ways.index(tile.facing or "east") + 1])})
        elif kind == "fill":
            self._lay({it: self._with_ground(it, self._ground.id) for it in self._alike(cell)})
        else:
            self._lay({cell: self._painted(cell, None)})
        return ""

    def change(self, sketch: Sketch) -> None:
        """As one step."""
        self._is_in_a_stroke = False
        self._record(sketch)

    def undo(self) -> bool:
        return self._travel(self._past, self._future)

    def redo(self) -> bool:
        return self._travel(self._future, self._past)

    def stop_rating(self) -> None:
        if self.rating:
            self.rating.stop()
        self.rating = None

    def _painted(self, cell: Cell, way: str | None) -> Tile:
        brush, tile = self.brush, self.sketch.at(cell)
        bare = FLOOR if tile is OUTSIDE else _changed(FLOOR, ground=tile.ground)
        if brush.kind == "ground":
            painted, ground = (
                self._with_ground(cell, brush.id),
                self._rules().terrain.grounds.get(brush.id or ""),
            )
            return _changed(painted, facing=way or "east") if ground and ground.current else painted
        if brush.kind == "erase":
            return bare if tile.thing or tile.spot else FLOOR
        return (
            tile
            if brush.id in (tile.thing, tile.spot)
            else _changed(bare, **{brush.kind: brush.id})
        )

    def _with_ground(self, cell: Cell, ground: str | None) -> Tile:
        tile, ground = self.sketch.at(cell), None if ground == self.sketch.arena.floor else ground
        if ground == VOID:
            return OUTSIDE
        kept = (
            tile
            if tile.thing or tile.ground == ground
            else _changed(FLOOR, spot=tile.spot, landmark=tile.landmark)
        )
        return _changed(kept, ground=ground)

    def _pick(self, tile: Tile) -> None:
        rules, spots = self._rules(), (it for it in SPOTS if it.id == tile.spot)
        thing = (
            thing_brush(rules, tile.thing) if tile.thing and tile.thing in rules.things else None
        )
        self.take_brush(thing or next(spots, ground_brush(tile.ground or self.sketch.arena.floor)))

    def _take_anchor(self, cell: Cell) -> str:
        thing = self._rules().things.get(self.sketch.at(cell).thing or "")
        if not (thing and (thing.route or self.brush.kind == "link")):
            return (
                "Begin at a gong or a gate."
                if self.brush.kind == "link"
                else "Begin at a raft or a lily pad."
            )
        self.anchor = cell
        return ""

    def _join(self, cell: Cell) -> str:
        assert self.anchor
        (anchor, self.anchor), sketch = (self.anchor, None), self.sketch
        source, across, down = sketch.at(anchor), cell[0] - anchor[0], cell[1] - anchor[1]
        if not (far := max(abs(across), abs(down))):
            return ""
        if self.brush.kind == "path":
            way = _WAYS[(across // far, 0) if abs(across) == far else (0, down // far)]
            self._lay({anchor: _changed(source, facing=way, travel=float(far))})
        elif not self._can_be_linked(sketch.at(cell)):
            return "Link it to a trapdoor, a fuse, a weak floor, or another mechanism."
        else:
            taken = {tile.link for _, tile in sketch.tiles()}
            link = source.link or next(
                it for it in map("link_{}".format, count(1)) if it not in taken
            )
            self._lay(
                {it: _changed(sketch.at(it), link=link) for it in (anchor, *self._alike(cell))}
            )
        return ""

    def _can_be_linked(self, tile: Tile) -> bool:
        ground = self._rules().terrain.grounds.get(tile.ground or self.sketch.arena.floor)
        return bool(tile.thing or (ground and "signal" in ground.becomes))

    def _alike(self, cell: Cell) -> list[Cell]:
        """Those that are joined to it. A fill goes under things."""
        own, is_fill = self.sketch.at(cell), self.brush.kind == "fill"
        same = (
            at
            for at, it in self.sketch.tiles()
            if it.ground == own.ground and (is_fill or it.thing == own.thing)
        )
        return sorted(flood([cell], set(same)))

    def _lay(self, tiles: dict[Cell, Tile]) -> None:
        self._record(self.sketch.with_tiles(self.symmetry.spread(tiles, self.sketch.size)))

    def _record(self, sketch: Sketch) -> None:
        if sketch == self.sketch:
            return
        if not self._is_in_a_stroke:
            self._is_in_a_stroke, self._past = True, [*self._past[-_MOST_UNDONE:], self.sketch]
        self._future = []
        self._become(sketch)

    def _travel(self, source: list[Sketch], other: list[Sketch]) -> bool:
        if can := bool(source):
            other.append(self.sketch)
            self._is_in_a_stroke, self.anchor = False, None
            self._become(source.pop())
        return can

    def _become(self, sketch: Sketch) -> None:
        self.sketch = sketch
        self.move_to(self.cursor, paints=False)
        self.stop_rating()
        self._keep(self.arena_id, self.arena)


def _changed(tile: Tile, **keys: object) -> Tile:
    return tile if tile is OUTSIDE else tile.model_copy(update=keys)
