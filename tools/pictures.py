"""Regenerates every picture in docs/pictures: `python tools/pictures.py`."""

from pathlib import Path

import pygame

from brawler import load_rules
from brawler.app.widgets.arena_preview import preview_of
from brawler.cli.graphics import make_painter
from brawler.cli.record import record
from brawler.rules.root import Rules
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Painter

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"


def draw_roster(painter: Painter, rules: Rules) -> None:
    painter.canvas.fill("#4a6650")
    for place, kind in enumerate(rules.classes.values()):
        x, tint = 72 + place * 141, painter.palette[place % len(painter.palette)].colour
        for y, pose, facing, size in (
            (165, "idle", 1, 1.9),
            (300, "run", -1j, 1),
            (385, "melee", 1, 1),
        ):
            painter.blot(complex(x, y), 18 * size, colours.INK, 0.3, 0.4)
            shot = painter.studio.shot(
                f"fighters/{kind.look}", pose, 0, 0, facing, tint=tint, size=size
            )
            painter.shot(shot, complex(x - 6, y))
        painter.text(kind.name, complex(x, 198), 22)
    pygame.image.save(painter.canvas.subsurface(0, 0, 1280, 420), PICTURES / "roster.png")


def draw_arenas(painter: Painter, rules: Rules) -> None:
    sheet = pygame.Surface((1280, 320 * -(-len(rules.arenas) // 2)), depth=32)
    for place, (name, arena) in enumerate(rules.arenas.items()):
        box = Box(place % 2 * 640, place // 2 * 320, 640, 320)
        preview = preview_of(painter, rules, name, box)
        with painter.aside(sheet):
            painter.sprite(preview, box.corner)
            painter.text(arena.name, box.centre + 140j, 24)
    pygame.image.save(sheet, PICTURES / "arenas.png")


if __name__ == "__main__":
    draw_roster(make_painter(None), load_rules())
    draw_arenas(make_painter(None), load_rules())
    record(png=PICTURES / "village.png", mode="village", skill="hard", seed=3, at=241)
    cast = "samurai,ninja,sapper,sohei,ronin,ikko_ikki"
    record(
        gif=PICTURES / "play.gif",
        classes=cast,
        arena="river_crossing",
        mode="shrine",
        at=5,
        seconds=6,
    )
