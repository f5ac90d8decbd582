"""Regenerates every picture in docs/pictures: `python tools/pictures.py`."""

from itertools import cycle, islice
from pathlib import Path

import pygame
from strips import draw_strips

from brawler import MatchSetup, SeatSetup, load_rules
from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.match_view import MatchView
from brawler.cli.graphics import make_renderer
from brawler.cli.record import record
from brawler.protocol.units import ticks
from brawler.rules.root import Rules
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Renderer

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"


def draw_roster(renderer: Renderer, rules: Rules) -> None:
    renderer.canvas.fill("#4a6650")
    columns, width, height = 6, 213, 300
    for place, kind in enumerate(rules.classes.values()):
        feet = complex(place % columns * width + 104, place // columns * height + 160)
        tint = renderer.palette[place % len(renderer.palette)].colour
        for shift, pose, facing, size in (
            (0j, "idle", 1, 1.9),
            (-54 + 122j, "run", -1j, 1),
            (28 + 122j, "melee", 1, 1),
        ):
            renderer.ellipse(feet + shift, 18 * size, colours.INK, 0.3, 0.4)
            key = renderer.library.key(
                f"fighters/{kind.look}", pose, 0, 0, facing, tint=tint, size=size
            )
            renderer.keyed_sprite(key, feet + shift - 2)
        renderer.text(kind.name, feet + 32j, 22)
    rows = -(-len(rules.classes) // columns)
    pygame.image.save(
        renderer.canvas.subsurface(0, 0, 1280, rows * height), PICTURES / "roster.png"
    )


def draw_arenas(renderer: Renderer, rules: Rules) -> None:
    """Each a few seconds into a match between as many bots as it suits."""
    width, height, columns = 480, 270, 4
    sheet = pygame.Surface((width * columns, height * -(-len(rules.arenas) // columns)), depth=32)
    arenas = sorted(rules.arenas.items(), key=lambda each: (each[1].players.most, each[0]))
    for place, (name, arena) in enumerate(arenas):
        count = (arena.players.least + arena.players.most + 1) // 2
        classes = islice(cycle(rules.classes), place, place + count)
        seats = tuple(
            SeatSetup(seat=n, class_id=it, skill="normal") for n, it in enumerate(classes)
        )
        mode = arena.modes[0] if arena.only else "survival"
        setup = MatchSetup(seats=seats, seed=3, mode=mode, arena=name)
        view = MatchView(LocalMatch.start(rules, setup), renderer)
        for _ in range(ticks(rules.match.countdown + 2)):
            view.advance()
        view.scene.draw()
        renderer.panel(
            Box.around(640 + 680j, renderer.text_width(arena.name, 44) + 50, 60), colours.INK
        )
        renderer.text(arena.name, 640 + 680j, 44)
        small = pygame.transform.smoothscale(renderer.canvas, (width, height))
        sheet.blit(small, (place % columns * width, place // columns * height))
    pygame.image.save(sheet, PICTURES / "arenas.jpg")


if __name__ == "__main__":
    draw_roster(make_renderer(None), load_rules())
    draw_arenas(make_renderer(None), load_rules())
    draw_strips(make_renderer(None), load_rules(), PICTURES)
    record(png=PICTURES / "village.png", mode="village", skill="hard", seed=3, at=208)
    cast = "samurai,ninja,sapper,sohei,ronin"
    record(
        gif=PICTURES / "play.gif",
        classes=cast,
        arena="pagoda_roof",
        at=1,
        seconds=3,
    )
