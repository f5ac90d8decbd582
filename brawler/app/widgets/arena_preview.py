"""A small picture of an arena."""

from itertools import cycle

import pygame

from brawler.app.sources.local_match import LocalMatch
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.rules.maps.arena_draw import refusal
from brawler.rules.root import Rules
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.renderer import Renderer
from brawler.view.scene import Scene


def preview_of(renderer: Renderer, rules: Rules, arena: str | None, box: Box) -> Sprite:
    """Without an `arena`, of the chosen mode's own map."""
    modes: tuple[str, ...] = rules.match.mode, *rules.modes
    if arena:
        modes = tuple(name for name in modes if not rules.modes[name].has_own_maps)
    mode = next((name for name in modes if not (arena and refusal(rules, name, arena))), None)
    if mode is None:  # No mode can be played there.
        return Sprite(pygame.Surface((1, 1), pygame.SRCALPHA), 0, 0)
    fewest = zip(range(rules.modes[mode].seats[0]), cycle(rules.classes))
    seats = tuple(SeatSetup(seat=seat, class_id=class_id) for seat, class_id in fewest)
    setup = MatchSetup(seats=seats, mode=mode, arena=arena, mutators=())
    frame = LocalMatch.start(rules, setup).frame()
    frame = frame._replace(
        entities=tuple(view for view in frame.entities if view.seat is None), cards=()
    )
    whole = pygame.Surface(renderer.size, depth=32)
    field = Box.around(renderer.screen.centre, WIDTH, WIDTH * box.height / box.width)
    with renderer.render_to(whole, -renderer.screen.corner):
        Scene(renderer, frame, renderer.palette, viewport=field).draw(hud=False)
        shown = whole.get_rect().clip(renderer.rect(field))
    size = round(box.width * renderer.scale), round(box.height * renderer.scale)
    return Sprite(pygame.transform.smoothscale(whole.subsurface(shown), size), 0, 0)
