"""A small picture of an arena."""

import pygame

from brawler.match.match import Match, is_cooperative
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.rules.root import Rules
from brawler.view.gfx.layout import HEIGHT, HUD_HEIGHT, WIDTH, Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.renderer import Painter
from brawler.view.scene import Scene


def preview_of(painter: Painter, rules: Rules, arena: str, box: Box) -> Sprite:
    seats = tuple(SeatSetup(seat=seat, class_id=next(iter(rules.classes))) for seat in range(2))
    if is_cooperative(rules.match.mode):
        seats = seats[:1]
    frame = Match(rules, MatchSetup(seats=seats, arena=arena)).frame()
    frame = frame._replace(items=tuple(item for item in frame.items if item.seat is None), cards=())
    whole = painter.canvas.copy()
    with painter.aside(whole):
        Scene(painter, frame, painter.palette).draw(hud=False)
    field = [measure * painter.scale for measure in (0, HUD_HEIGHT / 2, WIDTH, HEIGHT - HUD_HEIGHT)]
    size = round(box.width * painter.scale), round(box.height * painter.scale)
    return Sprite(pygame.transform.smoothscale(whole.subsurface(field), size), 0, 0)
