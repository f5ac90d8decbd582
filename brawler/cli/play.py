"""`brawler`: opens the game."""

import gc
import secrets
import sys
from contextlib import nullcontext
from importlib.metadata import version
from pathlib import Path
from typing import Annotated, TextIO

import typer

from brawler.cli.graphics import make_renderer, require_pygame_ce
from brawler.cli.options import (
    ArenaId,
    BadInputError,
    ConfigDir,
    ModeId,
    Mutators,
    PlaylistId,
    RendererChoice,
    RendererName,
    UserBotFlags,
    as_id,
    bot_setup,
    mutator_ids,
)
from brawler.cli.scoreboard import print_scoreboard
from brawler.datafile.folders import ExtraFolders, config_folders
from brawler.datafile.problem import DataError, Problem
from brawler.match.headless import play_out
from brawler.match.user_bots import parse_bots
from brawler.match.validation import validate_choices, with_mutators
from brawler.protocol.setup import MatchSetup
from brawler.protocol.units import MOST_SEATS
from brawler.relay.codes import CodeError, RoomCode, parse_code, server_url
from brawler.rules.loading.layers import read_layers
from brawler.rules.loading.loader import load_tree
from brawler.rules.loading.overrides import RuleOverrides
from brawler.rules.maps import arena_draw
from brawler.rules.match import GENERATED
from brawler.series.headless import first_setup
from brawler.series.series import validate_playlist

_LAUNCH_OBJECTS = 1_000_000
"""A launch makes many objects and little garbage, so the collector waits for this many."""


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"brawler {version('brawler')}")
        raise typer.Exit


def play(
    context: typer.Context,
    debug: Annotated[bool, typer.Option("--debug", help="Turn on the tinkerer's keys.")] = False,
    config: ConfigDir = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The first match's seed.")] = None,
    mode: ModeId = None,
    arena: ArenaId = None,
    mutators: Mutators = None,
    playlist: PlaylistId = None,
    bots: Annotated[int, typer.Option(min=0, max=MOST_SEATS - 1, help="Bots to seat.")] = 0,
    bot: UserBotFlags = None,
    phones: Annotated[bool, typer.Option("--phones", help="Let phones join as gamepads.")] = False,
    host: Annotated[bool, typer.Option("--host", help="Open an online room.")] = False,
    join: Annotated[str | None, typer.Option(metavar="CODE", help="Enter an online room.")] = None,
    server: Annotated[
        str | None, typer.Option(metavar="URL", help="The server for rooms and accounts.")
    ] = None,
    allow_http: Annotated[
        bool, typer.Option("--allow-http", help="Sign in even to a server without TLS.")
    ] = False,
    fullscreen: Annotated[bool | None, typer.Option("--fullscreen/--windowed")] = None,
    renderer: RendererChoice = RendererName.AUTO,
    trace: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Log what happens, as JSON lines.")
    ] = None,
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    """A ninja arena brawler for up to eight friends on one sofa. With no command, it plays."""
    if context.invoked_subcommand:
        if config:
            raise BadInputError(f"Put --config after '{context.invoked_subcommand}'.")
        return
    code, server = _room_options(host, join, server)
    user_bots = parse_bots(bot or ())
    gc.set_threshold(_LAUNCH_OBJECTS)
    overrides, refusal = rule_overrides(config)
    rules = overrides.rules
    mode, arena = as_id(mode), as_id(arena)
    validate_choices(rules, mode, arena)
    validate_playlist(rules, playlist := as_id(playlist), mode)
    if arena == GENERATED not in rules.arenas and not playlist:
        raise BadInputError("Generated arenas are played in a series. Add --playlist party.")
    is_one_arena = arena in rules.arenas and not playlist
    if is_one_arena and (cause := arena_draw.refusal(rules, mode or rules.match.mode, str(arena))):
        raise BadInputError(cause)
    seed = secrets.randbelow(1_000_000) if seed is None else seed
    if (named := mutator_ids(rules, mutators, mode, seed)) is not None:
        with_mutators(rules, MatchSetup(seats=(), mode=mode, mutators=named))

    require_pygame_ce()
    from brawler.app.game import Game
    from brawler.app.shell.launch import Launch
    from brawler.app.shell.trace import Trace
    from brawler.app.shell.window import open_display

    if not open_display():
        if refusal:
            raise refusal
        if host or code:
            raise BadInputError("There is no display, so this cannot be a sofa in a room.")
        print("There is no display, so here is one match between bots.", file=sys.stderr)
        skill = "normal" if "normal" in rules.bots else next(iter(rules.bots))
        setup = bot_setup(rules, None, skill, None, mode, arena, seed, mutators, playlist)
        print_scoreboard(
            rules, play_out(rules, first_setup(rules, playlist, setup), bots=user_bots)
        )
        return
    launch = Launch(
        seed=seed,
        debug=debug,
        mode=mode,
        arena=arena,
        playlist=playlist,
        mutators=named,
        bots=bots,
        user_bots=user_bots,
        phones=phones,
        host=host,
        join=code,
        server=server,
        allows_http=allow_http,
        fullscreen=fullscreen,
        renderer=renderer,
        config=config,
        problems=refusal.problems if refusal else (),
    )
    if refusal:
        print(refusal, file=sys.stderr)
    with _open_trace(trace) if trace else nullcontext() as log:
        Game(launch, overrides, make_renderer(config, lazily=True), Trace(log)).run()


def rule_overrides(config: ExtraFolders) -> tuple[RuleOverrides, DataError | None]:
    """If the user's files are bad, the shipped rules stand in, so that the window can say why."""
    problems: list[Problem] = []
    tree = load_tree(config, problems)
    try:
        return RuleOverrides(tree, problems), None
    except DataError as refusal:
        problems = []
        return RuleOverrides(read_layers(config_folders()[:1], problems), problems), refusal


def _room_options(
    host: bool, join: str | None, server: str | None
) -> tuple[RoomCode | None, str | None]:
    if host and join is not None:
        raise BadInputError("Use --host or --join, not both.")
    try:
        code = None if join is None else parse_code(join)
        return code, None if server is None else server_url(server)
    except CodeError as error:
        raise BadInputError(str(error)) from None


def _open_trace(path: Path) -> TextIO:
    try:
        return path.open("w", encoding="utf-8")
    except OSError as error:
        raise BadInputError(f"Cannot write the trace to {path}: {error.strerror}.") from None
