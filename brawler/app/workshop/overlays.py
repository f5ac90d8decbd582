"""What the editor lays over the art: spots, links, paths, faults, a rating, and the cursor."""

from collections import defaultdict

from brawler.app.widgets.icon import draw_icon
from brawler.app.workshop.brushes import SPOTS
from brawler.app.workshop.editing import Editing
from brawler.app.workshop.rating import Rating
from brawler.app.workshop.sketch_view import ARROWS, SketchView
from brawler.protocol.frame import FACINGS
from brawler.protocol.portable_math import heading
from brawler.protocol.units import Cell, centre_of
from brawler.rules.maps.arenas import Tile
from brawler.rules.root import Rules
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Renderer

_SPOT_ICONS = {brush.id: brush.icon for brush in SPOTS}
_MOST_WIRES = 12
_HEAT = "#ff2a1a"


def draw_overlays(
    renderer: Renderer, view: SketchView, editing: Editing, rules: Rules, age: float
) -> None:
    links = defaultdict[str, list[tuple[Cell, Tile]]](list)
    first, last = view.box_of((0, 0)), view.box_of(editing.sketch.size)
    _outline(
        renderer,
        Box(first.left, first.top, last.left - first.left, last.top - first.top),
        colours.SOFT,
        1,
    )
    if editing.rating:
        _draw_deaths(renderer, view, editing.rating)
    for cell, tile in editing.sketch.tiles():
        if tile.spot:
            box = view.box_of(cell)
            renderer.ellipse(box.centre, round(box.width * 0.45), colours.PAPER, 0.8)
            draw_icon(renderer, _SPOT_ICONS[tile.spot], box.centre, round(box.width * 0.7))
        if tile.link:
            links[tile.link].append((cell, tile))
        if tile.thing:
            _draw_way(renderer, view, cell, tile, rules)
    for number, linked in enumerate(links.values()):
        _draw_link(
            renderer, view, linked, renderer.palette[(number + 1) % len(renderer.palette)].colour
        )
    for flaw in editing.flaws:
        box = view.box_of(flaw.cell)
        _outline(renderer, box, colours.DANGER, 3)
        renderer.ellipse(box.corner + box.width, 11, colours.DANGER)
        renderer.text("!", box.corner + box.width, 18, colours.WHITE)
    if editing.rating:
        _draw_win_rates(renderer, view, editing.rating)
    _draw_cursor(renderer, view, editing, age)


def _draw_cursor(renderer: Renderer, view: SketchView, editing: Editing, age: float) -> None:
    box = view.box_of(editing.cursor)
    for twin in editing.symmetry.twins(editing.cursor, editing.sketch.size)[1:]:
        _outline(renderer, view.box_of(twin), colours.PAPER, 2)
    if editing.anchor:
        _dots(renderer, view.box_of(editing.anchor).centre, box.centre, colours.GOLD)
    if editing.brush.kind in ("thing", "spot"):
        draw_icon(renderer, editing.brush.icon, box.centre, round(box.width * 0.8), opacity=0.6)
    _outline(renderer, Box.around(box.centre, box.width + 10, box.height + 10), colours.INK, 8)
    _outline(
        renderer,
        Box.around(box.centre, box.width + 6, box.height + 6),
        colours.GOLD if age % 1 < 0.7 else colours.PAPER,
        4,
    )


def _draw_way(renderer: Renderer, view: SketchView, cell: Cell, tile: Tile, rules: Rules) -> None:
    """Its route, or else the way that it has been turned."""
    thing, at, on_stage = rules.things.get(tile.thing or ""), centre_of(cell), view.scene.on_stage
    way, route = FACINGS[ARROWS[tile.facing or "east"]], thing.route if thing else None
    far = (route.distance if tile.travel is None else tile.travel) if route else 0
    if route and route.kind == "circle":
        for step in range(24):
            renderer.ellipse(
                on_stage(at + way * 1j * far * (1 - heading(step * 15))), 3, colours.SPIRIT
            )
    elif far or tile.facing:
        end = on_stage(at + way * (far or 0.7))
        _dots(renderer, on_stage(at) if far else end, end, colours.SPIRIT)
        renderer.keyed_sprite(
            renderer.library.key("effects/chevron", facing=way, tint=colours.SPIRIT, size=1.4), end
        )


def _draw_link(
    renderer: Renderer, view: SketchView, linked: list[tuple[Cell, Tile]], colour: str
) -> None:
    """A wire runs from its first thing to each separate part."""
    cells = {cell for cell, _ in linked}
    hub = next((cell for cell, tile in linked if tile.thing), linked[0][0])
    corners = [(x, y) for x, y in sorted(cells) if cells.isdisjoint({(x - 1, y), (x, y - 1)})]
    for cell in corners[:_MOST_WIRES]:
        _dots(renderer, view.box_of(hub).centre, view.box_of(cell).centre, colour)
    for cell in cells:
        _outline(renderer, view.box_of(cell), colour, 2)


def _draw_deaths(renderer: Renderer, view: SketchView, rating: Rating) -> None:
    most = max(rating.deaths.values(), default=1)
    for cell, count in rating.deaths.items():
        renderer.fill(view.box_of(cell), _HEAT, 0.12 + 0.65 * count / most)


def _draw_win_rates(renderer: Renderer, view: SketchView, rating: Rating) -> None:
    for spawn in rating.spawns:
        box = view.box_of(spawn.at)
        plate = Box.around(box.centre - (box.height / 2 + 13) * 1j, 56, 24)
        renderer.panel(plate, colours.INK, colours.DANGER if spawn.flagged else colours.GOOD)
        renderer.text(f"{spawn.wins / spawn.played:.0%}", plate.centre, 17)


def _dots(renderer: Renderer, start: complex, end: complex, colour: str) -> None:
    steps = min(120, int(abs(end - start) / 13))
    for step in range(1, steps):
        renderer.ellipse(start + (end - start) * step / steps, 4, colours.INK)
        renderer.ellipse(start + (end - start) * step / steps, 3, colour)


def _outline(renderer: Renderer, box: Box, colour: str, line: float) -> None:
    for side in (
        box._replace(height=line),
        box._replace(width=line),
        box._replace(top=box.top + box.height - line, height=line),
        box._replace(left=box.left + box.width - line, width=line),
    ):
        renderer.fill(side, colour)
