"""A small picture of an arena."""

import pygame

from brawler.match.match import Match
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.rules.root import Rules
from brawler.view.gfx.layout import HEIGHT, HUD_HEIGHT, WIDTH, Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.renderer import Renderer
from brawler.view.scene import Scene


def preview_of(renderer: Renderer, rules: Rules, arena: str, box: Box) -> Sprite:
    seats = tuple(SeatSetup(seat=seat, class_id=next(iter(rules.classes))) for seat in range(2))
    if rules.mode.cooperative:
        seats = seats[:1]
    frame = Match(rules, MatchSetup(seats=seats, arena=arena)).frame()
    frame = frame._replace(
        entities=tuple(item for item in frame.entities if item.seat is None), cards=()
    )
    whole = renderer.canvas.copy()
    with renderer.render_to(whole):
        Scene(renderer, frame, renderer.palette).draw(hud=False)
    field = [
        measure * renderer.scale for measure in (0, HUD_HEIGHT / 2, WIDTH, HEIGHT - HUD_HEIGHT)
    ]
    size = round(box.width * renderer.scale), round(box.height * renderer.scale)
    return Sprite(pygame.transform.smoothscale(whole.subsurface(field), size), 0, 0)
