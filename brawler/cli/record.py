"""`brawler record`"""

import math
import sys
from pathlib import Path
from typing import Annotated

import typer

from brawler.cli import options
from brawler.cli.graphics import headless_backend, make_renderer, print_art_problems
from brawler.match.match import Match
from brawler.match.user_bots import UserBots, parse_bots, with_user_bots
from brawler.protocol.units import ticks
from brawler.rules.loading.loader import load_rules
from brawler.series.headless import first_setup

_LEAD_IN = 20
"""Ticks that are drawn before the picture, so that shadows and health bars have settled."""


def record(
    png: Annotated[Path | None, typer.Option(metavar="FILE", help="Save one picture.")] = None,
    gif: Annotated[Path | None, typer.Option(metavar="FILE", help="Save a short film.")] = None,
    at: Annotated[float, typer.Option(metavar="SECONDS", help="Counted from 'Fight!'.")] = 8,
    seconds: Annotated[float, typer.Option(help="The film's length, up to 30.")] = 5,
    classes: options.Classes = None,
    skill: options.Skills = "normal",
    bot: options.UserBotFlags = None,
    teams: options.Teams = None,
    mode: options.ModeId = None,
    arena: options.ArenaId = None,
    mutators: options.Mutators = None,
    playlist: options.PlaylistId = None,
    seed: options.Seed = 1,
    config: options.ConfigDir = None,
    backend: options.RendererChoice = options.RendererName.AUTO,
) -> None:
    """Save a picture or a film of a match between bots, with no window."""
    path = png or gif
    if path is None or (png and gif):
        raise options.BadInputError("Give one of --png FILE and --gif FILE.")
    _check_times(at, seconds)
    rules = load_rules(config)
    setup = options.bot_setup(rules, classes, skill, teams, mode, arena, seed, mutators, playlist)
    theirs = UserBots(bots := parse_bots(bot or ()))
    match = Match(rules, with_user_bots(first_setup(rules, options.as_id(playlist), setup), bots))
    renderer = make_renderer(config)

    import pygame

    from brawler.app.sources.local_match import LocalMatch
    from brawler.app.sources.match_view import MatchView
    from brawler.view.gfx.gif_writer import LINES, TICKS_PER_PICTURE, GifWriter

    if gif:
        renderer.resize(LINES)
    if gl := headless_backend(backend):
        renderer.use(gl)
    live, first = MatchView(LocalMatch(match), renderer), ticks(match.rules.match.countdown + at)
    while match.tick <= first and match.result is None:
        live.advance(theirs.commands(match.perceive))
        if match.tick > first - _LEAD_IN:
            live.scene.draw()
    if match.tick <= first:
        print("The match ended before then, so this is its last moment.", file=sys.stderr)
    live.scene.draw()
    film = GifWriter()
    for _ in range(0, ticks(seconds) if gif else 0, TICKS_PER_PICTURE):
        live.scene.draw()
        film.add(renderer.canvas)
        for _tick in range(TICKS_PER_PICTURE):
            live.advance(theirs.commands(match.perceive))
    print_art_problems(renderer.assets, rules)
    try:
        with path.open("wb") as file:
            if gif:
                film.save(file)
            else:
                pygame.image.save(renderer.canvas, file, "picture.png")
    except OSError as error:
        raise options.BadInputError(f"Cannot write {path}: {error.strerror}.") from None


def _check_times(at: float, seconds: float) -> None:
    if not (math.isfinite(at) and at >= 0):
        raise options.BadInputError(f"--at takes 0 or more seconds, not {at}.")
    if not 0.1 <= seconds <= 30:
        raise options.BadInputError(f"--seconds takes 0.1 to 30, not {seconds}.")
