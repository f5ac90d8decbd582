"""Regenerates every picture in docs/pictures: `python tools/pictures.py`."""

from pathlib import Path

import pygame
from strips import draw_strips

from brawler import load_rules
from brawler.app.widgets.arena_preview import preview_of
from brawler.cli.graphics import make_renderer
from brawler.cli.record import record
from brawler.rules.root import Rules
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Renderer

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"


def draw_roster(renderer: Renderer, rules: Rules) -> None:
    renderer.canvas.fill("#4a6650")
    for place, kind in enumerate(rules.classes.values()):
        x, tint = 72 + place * 141, renderer.palette[place % len(renderer.palette)].colour
        for y, pose, facing, size in (
            (165, "idle", 1, 1.9),
            (300, "run", -1j, 1),
            (385, "melee", 1, 1),
        ):
            renderer.ellipse(complex(x, y), 18 * size, colours.INK, 0.3, 0.4)
            key = renderer.library.key(
                f"fighters/{kind.look}", pose, 0, 0, facing, tint=tint, size=size
            )
            renderer.keyed_sprite(key, complex(x - 6, y))
        renderer.text(kind.name, complex(x, 198), 22)
    pygame.image.save(renderer.canvas.subsurface(0, 0, 1280, 420), PICTURES / "roster.png")


def draw_arenas(renderer: Renderer, rules: Rules) -> None:
    sheet = pygame.Surface((1280, 320 * -(-len(rules.arenas) // 2)), depth=32)
    for place, (name, arena) in enumerate(rules.arenas.items()):
        box = Box(place % 2 * 640, place // 2 * 320, 640, 320)
        preview = preview_of(renderer, rules, name, box)
        with renderer.render_to(sheet):
            renderer.sprite(preview, box.corner)
            renderer.text(arena.name, box.centre + 140j, 24)
    pygame.image.save(sheet, PICTURES / "arenas.png")


if __name__ == "__main__":
    draw_roster(make_renderer(None), load_rules())
    draw_arenas(make_renderer(None), load_rules())
    draw_strips(make_renderer(None), load_rules(), PICTURES)
    record(png=PICTURES / "village.png", mode="village", skill="hard", seed=3, at=208)
    cast = "samurai,ninja,sapper,sohei,ronin,ikko_ikki"
    record(
        gif=PICTURES / "play.gif",
        classes=cast,
        arena="river_crossing",
        mode="shrine",
        at=5,
        seconds=6,
    )
