"""A small picture of a ground."""

from brawler.app.widgets.icon import draw_icon
from brawler.protocol.units import Vec
from brawler.rules.maps.arenas import Arena
from brawler.rules.root import Rules
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Renderer


def draw_swatch(
    rules: Rules, arena: Arena, name: str, renderer: Renderer, at: Vec, side: int = 42
) -> None:
    """Its colour in the arena's theme, under its mark or its texture."""
    ground, floor = rules.terrain.grounds.get(name), rules.terrain.grounds.get(arena.floor)
    theme = renderer.recipes.themes.get(arena.theme)
    look = (ground.look or (floor.look if floor else None)) if ground else None
    paint = theme.grounds.get(look or "") if theme else None
    coats = [coat.colour for coat in paint.coats[::-1]] if paint else []
    found = [*coats, paint.fill, paint.hole, paint.tint] if paint else []
    renderer.panel(
        Box.around(at, side, side), next(filter(None, found), colours.INK), colours.MUTED, 8
    )
    if ground and ground.mark:
        draw_icon(renderer, f"tiles/{ground.mark}", at, side - 4)
    elif paint and (texture := paint.stamp or paint.texture):
        draw_icon(renderer, f"ground/{texture}", at, side - 4, tint=paint.tint)
