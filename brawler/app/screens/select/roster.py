"""The classes along the top of character select, with a cursor for each player."""

from collections.abc import Container, Iterable, Sequence
from itertools import groupby

from brawler.app.lobby.party import Seat
from brawler.app.widgets.icon import draw_icon
from brawler.protocol.units import MOST_SEATS
from brawler.rules.fighters import FighterClass
from brawler.rules.root import Rules
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_ROOM = Box(14, 14, WIDTH - 28, 92)
_WIDEST, _WIDEST_SMALL = 124, 64
_MOST_NAMED = 16
"""More than these take two rows of small tiles, and only the cards name them."""
_GROUP = 6
_MOST_TILES = MOST_SEATS * (_GROUP + 1) + 1
"""A group for each player, and a folded stretch before, between and after them."""

_Tile = Sequence[str | None]
"""One class, or a stretch of them that is folded away. None is the random choice."""


def draw_roster(
    renderer: Renderer, rules: Rules, seats: Iterable[Seat], player_styles: Sequence[PlayerStyle]
) -> dict[str | None, Box]:
    """Returns where each class is. A folded stretch stands for the one in its middle."""
    people = [seat for seat in seats if seat.is_played]
    tiles = _tiles([*rules.classes, None], {seat.class_id for seat in people})
    boxes = dict(zip((tile[len(tile) // 2] for tile in tiles), _boxes(len(tiles)), strict=True))
    named = len(tiles) <= _MOST_NAMED
    for tile, (class_id, box) in zip(tiles, boxes.items(), strict=True):
        if len(tile) > 1:
            renderer.text(f"+{len(tile)}", box.centre, 15, colours.SOFT, width=box.width)
            continue
        here = [seat for seat in people if seat.class_id == class_id]
        colour = player_styles[here[0].number].colour if here else None
        renderer.panel(box, colours.PANEL if here else colours.NIGHT, colour or colours.PANEL)
        draw = _draw_named if named else _draw_small
        draw(renderer, rules.classes[class_id] if class_id else None, box, colour)
    for class_id, box in boxes.items():  # Last, so that no tile covers them.
        here = [seat for seat in people if seat.class_id == class_id]
        pitch, size = (19, 1) if named else (11, 0.75)
        for order, seat in enumerate(here):
            at = box.corner + complex(6 if order < 4 else box.width - 6, 2 + order % 4 * pitch)
            draw_marker(renderer, seat.number, player_styles[seat.number], at, size)
    return boxes


def _draw_named(
    renderer: Renderer, kind: FighterClass | None, box: Box, colour: str | None
) -> None:
    tint, size = colour or colours.SOFT, round(min(1.15, box.width / 62), 2)
    renderer.ellipse(
        box.centre - 9j, min(31, box.width // 2 - 3), colours.MUTED, 0.8 if colour else 0.4
    )
    if kind:
        key = SpriteKey(f"fighters/{kind.look}", view="portrait", tint=tint, size=size)
        renderer.keyed_sprite(key, box.centre + 40j * size)
    else:
        renderer.text("?", box.centre - 8j, 52, tint)
    ink = colours.PAPER if colour else colours.SOFT
    renderer.text(kind.name if kind else "Random", box.centre + 33j, 15, ink, width=box.width - 6)


def _draw_small(
    renderer: Renderer, kind: FighterClass | None, box: Box, colour: str | None
) -> None:
    tint, side = colour or colours.SOFT, min(box.width, box.height) - 4
    renderer.ellipse(box.centre, side // 2, colours.MUTED, 0.8 if colour else 0.4)
    if kind:
        draw_icon(renderer, f"fighters/{kind.look}", box.centre, side, tint=tint)
    else:
        renderer.text("?", box.centre, 30, tint)


def _boxes(count: int) -> list[Box]:
    rows, widest, gap = (1, _WIDEST, 10) if count <= _MOST_NAMED else (2, _WIDEST_SMALL, 4)
    across = -(-count // rows)
    pitch, height = min(widest, _ROOM.width // across), (_ROOM.height + gap) // rows
    left = _ROOM.centre.real - (across * pitch - gap) // 2
    places = (divmod(place, across) for place in range(count))
    return [
        Box(left + column * pitch, _ROOM.top + row * height, pitch - gap, height - gap)
        for row, column in places
    ]


def _tiles(choices: Sequence[str | None], chosen: Container[str | None]) -> list[_Tile]:
    """Of more than fit, the groups nearest to a cursor stay open, so a step seldom moves any."""
    if len(choices) <= _MOST_TILES:
        return [[choice] for choice in choices]
    groups = [choices[start : start + _GROUP] for start in range(0, len(choices), _GROUP)]
    cursors = [at for at, group in enumerate(groups) if any(it in chosen for it in group)] or [0]
    near = (
        (cursor + way * far) % len(groups)
        for far in range(MOST_SEATS)
        for way in (1, -1)
        for cursor in cursors
    )
    opened = [*dict.fromkeys(near)][:MOST_SEATS]
    tiles: list[_Tile] = []
    for is_open, run in groupby(enumerate(groups), lambda it: it[0] in opened):
        stretch = [choice for _, group in run for choice in group]
        tiles += [[choice] for choice in stretch] if is_open else [stretch]
    return tiles
