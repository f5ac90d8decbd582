"""Regenerates every picture in docs/pictures: `python tools/pictures.py`."""

from itertools import cycle, islice
from pathlib import Path

import pygame
from film import LINES, draw_film
from strips import draw_strips

from brawler import MatchSetup, SeatSetup, load_rules
from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.match_view import MatchView
from brawler.cli.graphics import make_renderer
from brawler.cli.record import record
from brawler.protocol.journey import JourneySave
from brawler.protocol.units import ticks
from brawler.rules.root import Rules
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import Renderer

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
SHRINES = (
    ("vale_hamlet_shrine", "stilt_shrine", "peak_lodges"),
    ("vale_fox_shrine", "sunken_shrine", "peak_lakeside"),
)
"""Where the regions are pictured."""
MOMENTS = {
    "sumo": ("teetered", 2, 6),
    "kemari": ("ball_ignited", 1, 6),
    "hot_keg": ("keg_passed", 2, 30),
    "festival": ("taiko_struck", 1, 12),
    "vendetta": ("avenged", 1, 150),
    "iai": ("draw_cut", 1, 5),
    "oni": ("mask_taken", 1, 150),
    "scroll_heist": ("scroll_taken", 1, 50),
    "tax_day": ("coins_spilled", 3, 20),
    "ink_war": ("inked", 50, 0),
    "daruma": ("statue_turned", 3, 40),
    "courier": ("gate_passed", 10, 20),
}
"""For each mode: an event, the time that it comes up, and the ticks after that."""
_CELL, _COLUMNS = (480, 270), 4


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
    cells = []
    arenas = sorted(rules.arenas.items(), key=lambda each: (each[1].players.most, each[0]))
    for place, (name, arena) in enumerate(arenas):
        seats = _bots(rules, (arena.players.least + arena.players.most + 1) // 2, place)
        mode = arena.modes[0] if arena.only else "survival"
        seats = seats if len(seats) in rules.modes[mode].seats else _bots(rules, 4, place)
        setup = MatchSetup(seats=seats, seed=3, mode=mode, arena=name)
        view = MatchView(LocalMatch.start(rules, setup), renderer)
        for _ in range(ticks(rules.match.countdown + 2)):
            view.advance()
        cells.append(_captioned(renderer, view, arena.name))
    _save_sheet(cells, "arenas.jpg")


def draw_modes(renderer: Renderer, rules: Rules) -> None:
    cells = []
    for place, (mode, (kind, times, later)) in enumerate(MOMENTS.items()):
        setup = MatchSetup(seats=_bots(rules, 4, place), seed=place, mode=mode)
        view, seen = MatchView(LocalMatch.start(rules, setup), renderer), 0
        while seen < times and view.source.result is None:
            seen += any(event.kind == kind for event in view.advance())
        for _ in range(later):
            view.advance()
        cells.append(_captioned(renderer, view, rules.modes[mode].name))
    _save_sheet(cells, "modes.jpg")


def draw_regions(renderer: Renderer, rules: Rules) -> None:
    cells = []
    for shrines in SHRINES:
        for (name, region), shrine in zip(rules.regions.items(), shrines, strict=True):
            save = JourneySave(region=name, shrine=shrine)
            setup = MatchSetup(seats=_bots(rules, 3, len(cells)), mode="journey", journey=save)
            view = MatchView(LocalMatch.start(rules, setup), renderer)
            for _ in range(20):
                view.advance()
            cells.append(_captioned(renderer, view, region.arena.name))
    _save_sheet(cells, "regions.jpg", 3)


def _bots(rules: Rules, count: int, first: int) -> tuple[SeatSetup, ...]:
    classes = islice(cycle(rules.classes), first, first + count)
    return tuple(SeatSetup(seat=n, class_id=it, skill="normal") for n, it in enumerate(classes))


def _captioned(renderer: Renderer, view: MatchView[LocalMatch], name: str) -> pygame.Surface:
    view.scene.draw()
    renderer.panel(Box.around(640 + 680j, renderer.text_width(name, 44) + 50, 60), colours.INK)
    renderer.text(name, 640 + 680j, 44)
    return pygame.transform.smoothscale(renderer.canvas, _CELL)


def _save_sheet(cells: list[pygame.Surface], file: str, columns: int = _COLUMNS) -> None:
    (width, height), rows = _CELL, -(-len(cells) // columns)
    sheet = pygame.Surface((width * columns, height * rows), depth=32)
    for place, cell in enumerate(cells):
        sheet.blit(cell, (place % columns * width, place // columns * height))
    pygame.image.save(sheet, PICTURES / file)


if __name__ == "__main__":
    draw_roster(make_renderer(None), load_rules())
    draw_arenas(make_renderer(None), load_rules())
    draw_modes(make_renderer(None), load_rules())
    draw_regions(make_renderer(None), load_rules())
    draw_strips(make_renderer(None), load_rules(), PICTURES)
    record(png=PICTURES / "village.png", mode="village", skill="hard", seed=3, at=208)
    draw_film(make_renderer(None, LINES), load_rules(), PICTURES / "play.gif")
