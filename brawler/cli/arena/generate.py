"""`brawler arena generate`"""

from pathlib import Path
from typing import Annotated

import typer

from brawler.cli import options
from brawler.datafile.problem import printable
from brawler.mapmaking.arena_file import arena_text
from brawler.mapmaking.generator import generate_arena
from brawler.protocol.units import MOST_SEATS
from brawler.rules.loading.loader import load_rules
from brawler.storage.files import write_whole


def generate(
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed makes the same one.")] = 1,
    players: Annotated[int, typer.Option(metavar="N", min=2, max=MOST_SEATS)] = 4,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, it is printed.")
    ] = None,
    config: options.ConfigDir = None,
) -> None:
    """Make a new arena, as an ordinary arena file."""
    arena = generate_arena(load_rules(config), seed, players)
    if out is None:
        print(arena_text(arena), end="")
        return
    try:
        write_whole(out, arena_text(arena).encode())
    except OSError as error:
        raise options.BadInputError(f"Cannot write {out}: {error.strerror}.") from None
    print(printable(f"{arena.name} is in {out}."))
