"""Stages a fall, a slam and a toppling tree in real matches, and saves each as a strip of frames.

`python tools/strips.py` writes them to docs/pictures.
"""

from pathlib import Path
from textwrap import dedent
from typing import NamedTuple

import pygame

from brawler import Command, Match, MatchSetup, SeatSetup, load_rules
from brawler.app.sources.local_match import LocalMatch
from brawler.app.sources.match_view import MatchView
from brawler.cli.graphics import make_renderer
from brawler.protocol.command import Action
from brawler.protocol.units import Vec
from brawler.rules.maps.arenas import Arena
from brawler.rules.root import Rules
from brawler.view.gfx.colours import INK
from brawler.view.renderer import Renderer

_CELL, _COLUMNS, _GAP = (316, 226), 4, 4
_LEGEND = {
    "-": {"ground": "sheer_drop"},
    "W": {"ground": "deep_sea"},
    "z": {"thing": "shoji", "facing": "south"},
    "Y": {"thing": "cedar"},
    "a": {"spot": "spawn"},
    "b": {"spot": "spawn"},
}
_CUT = Command(0j, 1, frozenset({Action.MELEE}))
_SEEDS, _SETTLING, _LONGEST = 20, 150, 900


class Strip(NamedTuple):
    """The fighter at `a` cuts eastward until the `event`, and the one at `b` stands still."""

    theme: str
    floor: str
    map: str
    classes: tuple[str, str]
    event: str
    ticks: tuple[int, ...]
    """Those that are shown, counted from the event."""
    centre: Vec
    tiles: float
    """The width of a frame."""
    health: float | None = None
    """The victim's, where the first blow should be the last."""
    then: Command = Command()
    """What the attacker does after the event."""


STRIPS = {
    "fall": Strip(
        "pagoda",
        "roof_tiles",
        """
        --------------
        --------------
        -.......------
        -.......------
        -.....ab------
        -.......------
        --------------
        --------------
        """,
        ("samurai", "ninja"),
        "teetered",
        (-14, -5, 6, 14, 25, 33, 41, 50),
        8 + 4.3j,
        6,
    ),
    "slam": Strip(
        "mansion",
        "tatami_mats",
        """
        ..............
        ........#.....
        ....zzzz#.....
        ........#.....
        .....ab.#.....
        ........#.....
        ........#.....
        ..............
        """,
        ("ronin", "ashigaru"),
        "slammed",
        (-12, -7, -2, 1, 5, 7, 11, 22),
        6.9 + 3.4j,
        6.4,
    ),
    "topple": Strip(
        "cedar",
        "grass",
        """
        ......WW......
        ......WW......
        ......WW......
        ...Y..WW.Y....
        ......WW...Y..
        ....aYWWb.....
        ......WW......
        ......WW......
        """,
        ("villager", "sohei"),
        "ended",
        (-4, 14, 26, 33, 38, 45, 54, 80),
        8.1 + 4.2j,
        9.5,
        40,
        then=Command(-0.22, 1),
    ),
}


def draw_strips(renderer: Renderer, rules: Rules, folder: Path) -> None:
    for name, strip in STRIPS.items():
        pygame.image.save(draw_strip(renderer, rules, strip), folder / f"{name}.png")


def draw_strip(renderer: Renderer, rules: Rules, strip: Strip) -> pygame.Surface:
    rules, setup = _staged(rules, strip)
    moment, (width, height) = _tick_of(strip.event, Match(rules, setup)), _CELL
    rows = -(-len(strip.ticks) // _COLUMNS)
    sheet = pygame.Surface((_COLUMNS * (width + _GAP), rows * (height + _GAP)), depth=32)
    sheet.fill(INK)
    match = Match(rules, setup)
    live = MatchView(LocalMatch(match), renderer)
    for place, offset in enumerate(strip.ticks):
        while match.tick < moment + offset:
            live.advance(_commands(match) if match.tick < moment else {0: strip.then})
        corner = place % _COLUMNS * (width + _GAP), place // _COLUMNS * (height + _GAP)
        sheet.blit(_frame(renderer, live, strip), [each + _GAP // 2 for each in corner])
    return sheet


def _staged(rules: Rules, strip: Strip) -> tuple[Rules, MatchSetup]:
    picture, (_, victim) = dedent(strip.map).strip(), strip.classes
    arena = Arena(name="Stage", theme=strip.theme, floor=strip.floor, legend=_LEGEND, map=picture)
    frail = rules.classes[victim].model_copy(
        update={"health": strip.health} if strip.health else {}
    )
    rules = rules.changed(
        arenas={"stage": arena},
        classes={**rules.classes, victim: frail},
        match=rules.match.model_copy(update={"countdown": 0}),
    )
    seats = tuple(SeatSetup(seat=seat, class_id=name) for seat, name in enumerate(strip.classes))
    for seed in range(_SEEDS):  # Spawns are shuffled.
        setup = MatchSetup(seats=seats, mode="survival", arena="stage", seed=seed)
        match = Match(rules, setup)
        if match.perceive(0).me.at.real < match.perceive(1).me.at.real:
            return rules, setup
    raise SystemExit("No seed puts the attacker on the left.")


def _commands(match: Match) -> dict[int, Command]:
    if match.tick < _SETTLING:
        return {1: Command(0j, -1)}
    return {0: _CUT}


def _tick_of(kind: str, match: Match) -> int:
    source = LocalMatch(match)
    while match.tick < _LONGEST:
        if any(event.kind == kind for event in source.advance(_commands(match))):
            return match.tick
    raise SystemExit(f"The staged match has no '{kind}'.")


def _frame(renderer: Renderer, live: MatchView[LocalMatch], strip: Strip) -> pygame.Surface:
    live.scene.draw()
    half = complex(1, _CELL[1] / _CELL[0]) * strip.tiles / 2
    (left, top), (right, bottom) = (
        renderer.pixel(live.scene.on_stage(strip.centre + way)) for way in (-half, half)
    )
    area = pygame.Rect(left, top, right - left, bottom - top).clamp(renderer.canvas.get_rect())
    return pygame.transform.smoothscale(renderer.canvas.subsurface(area), _CELL)


if __name__ == "__main__":
    draw_strips(make_renderer(None), load_rules(), Path(__file__).parents[1] / "docs" / "pictures")
