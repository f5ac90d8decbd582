"""`brawler record`"""

import math
import sys
from pathlib import Path
from typing import Annotated

import typer

from brawler.cli import options
from brawler.cli.graphics import make_painter
from brawler.match.match import Match
from brawler.protocol.units import ticks
from brawler.rules.loader import load_rules

_LEAD_IN = 20
"""Ticks that are drawn before the picture, so that canopies and health bars have settled."""


def record(
    png: Annotated[Path, typer.Option(metavar="FILE", help="Where to save the picture.")],
    at: Annotated[float, typer.Option(metavar="SECONDS", help="Counted from 'Fight!'.")] = 8,
    classes: options.Classes = None,
    skill: options.Skills = "normal",
    teams: options.Teams = None,
    mode: options.ModeId = None,
    arena: options.ArenaId = None,
    seed: options.Seed = 1,
    config: options.ConfigDir = None,
) -> None:
    """Save a picture of a match between bots, with no window."""
    if not (math.isfinite(at) and at >= 0):
        raise options.BadInputError(f"--at takes 0 or more seconds, not {at}.")
    rules = load_rules(config)
    match = Match(rules, options.bot_setup(rules, classes, skill, teams, mode, arena, seed))
    painter = make_painter(config)

    import pygame

    from brawler.app.bout import Bout

    bout = Bout(match, painter)
    last = ticks(rules.match.countdown + at)
    while match.tick <= last and match.result is None:
        bout.tick({})
        if match.tick > last - _LEAD_IN:
            bout.scene.draw()
    if match.tick <= last:
        print("The match ended before then, so this is its last moment.", file=sys.stderr)
    bout.scene.draw()
    try:
        with png.open("wb") as file:
            pygame.image.save(painter.canvas, file, "picture.png")
    except OSError as error:
        raise options.BadInputError(f"Cannot write {png}: {error.strerror}.") from None
