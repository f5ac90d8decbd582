"""`brawler replay`"""

import json
import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from brawler.cli.graphics import headless_backend, make_renderer
from brawler.cli.options import BadInputError, ConfigDir, Json, RendererChoice, RendererName
from brawler.cli.play import rule_overrides
from brawler.cli.scoreboard import deaths_by
from brawler.datafile.folders import ExtraFolders
from brawler.datafile.mods import names_of
from brawler.datafile.problem import printable
from brawler.protocol.events.base import topic_of
from brawler.protocol.events.match import Died
from brawler.rules.loading.loader import require_folders
from brawler.rules.loading.mod_check import mods_in_play
from brawler.storage.replays.container import ReplayError, Score
from brawler.storage.replays.reader import Replay


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE")],
    gif: Annotated[Path | None, typer.Option(metavar="FILE", help="Save its last seconds.")] = None,
    config: ConfigDir = None,
    in_json: Json = False,
    renderer: RendererChoice = RendererName.AUTO,
) -> None:
    """Watch a replay, or read out its result."""
    require_folders(config)
    try:
        loaded = Replay.load(file)
        if loaded.ending is None:
            print("This replay was cut short. It plays up to where it ends.", file=sys.stderr)
        at_hand = names_of(mods_in_play()) if loaded.header.mods else {}
        if lacking := [name for key, name in loaded.header.mods.items() if key not in at_hand]:
            words = f"For its art and sound, it needs the mods: {', '.join(lacking)}."
            print(printable(words), file=sys.stderr)
        if gif:
            _export(loaded, gif, config, renderer)
        if in_json:
            print(json.dumps(_summary(loaded)))
    except ReplayError as error:
        raise BadInputError(f"{file} {error}") from None
    if not (gif or in_json):
        _watch(loaded, config, renderer)


def _summary(loaded: Replay) -> dict[str, object]:
    ending = loaded.ending if loaded.ending and loaded.ending.winners is not None else None
    last = ending.ticks if ending else len(loaded)
    everything = (
        (index, event) for index in range(len(loaded)) for event in loaded.moment(index).events
    )
    events = [event for index, event in everything if index <= last]
    deaths = [event for event in events if isinstance(event, Died)]
    fighters = (
        ending.fighters
        if ending
        else [
            Score(
                seat=entrant.seat,
                class_id=entrant.class_id,
                kills=sum(death.by_seat == entrant.seat for death in deaths),
                deaths=sum(death.who.seat == entrant.seat for death in deaths),
            )
            for entrant in loaded.header.entrants
        ]
    )
    mods = loaded.header.mods
    topics = Counter(f"{event.kind}.{topic}" for event in events if (topic := topic_of(event)))
    return (
        {
            "seed": loaded.header.seed,
            "mode": loaded.header.mode_id,
            "arena": loaded.header.arena_id,
            "ticks": last,
            "winners": ending.winners if ending else [],
            "state_hash": ending.state_hash if ending else None,
            "fighters": [
                {"seat": row.seat, "class": row.class_id, "kills": row.kills, "deaths": row.deaths}
                for row in fighters
            ],
            "deaths_by": deaths_by(Counter(death.means for death in deaths)),
            "events": dict(sorted(Counter(event.kind for event in events).items())),
            "topics": dict(sorted(topics.items())),
        }
        | ({} if ending else {"unfinished": True})
        | ({"mods": list(mods)} if mods else {})
    )


def _export(loaded: Replay, path: Path, config: ExtraFolders, backend: RendererName) -> None:
    assets = make_renderer(config).assets

    from brawler.app.replays.gif_export import make_gif

    try:
        path.write_bytes(make_gif(loaded, assets, len(loaded), headless_backend(backend)))
    except OSError as error:
        raise BadInputError(f"Cannot write {path}: {error.strerror}.") from None


def _watch(loaded: Replay, config: ExtraFolders, backend: RendererName) -> None:
    renderer = make_renderer(config)

    from brawler.app.game import Game
    from brawler.app.shell.launch import Launch
    from brawler.app.shell.trace import Trace
    from brawler.app.shell.window import open_display

    if not open_display():
        raise BadInputError("There is no display to watch it on. Use --json or --gif FILE.")
    launch = Launch(seed=0, replay=loaded, renderer=backend, config=config)
    Game(launch, rule_overrides(config)[0], renderer, Trace()).run()
