"""`brawler mod`"""

import sys
from pathlib import Path
from typing import Annotated

import typer

from brawler.cli.options import BadInputError
from brawler.datafile.mods import installed_mods, read_manifest
from brawler.datafile.problem import DataError, printable, suggest
from brawler.rules.loading.loader import require_folders
from brawler.rules.loading.mod_check import (
    checked_mods,
    clashes,
    mod_folders,
    mods_in_play,
    problems_of,
)
from brawler.storage.mod_files import add_mod, read_mod, remove_mod, write_zip

app = typer.Typer(help="Pack, add, list and remove mods.", no_args_is_help=True)
_MOST_NAMED = 5


@app.command()
def pack(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    out: Annotated[Path, typer.Option(metavar="FILE.zip")],
) -> None:
    """Check a folder of rules and assets, and make a zip of it to share."""
    require_folders(folder)
    files, left_out = read_mod(folder)
    read_manifest(folder)
    if problems := problems_of([folder]):
        if problems_of([*(it for it in mod_folders() if it != folder.absolute()), folder]):
            raise DataError(problems)
        print("It needs another of your mods, so share that too.", file=sys.stderr)
    write_zip(files, out)
    _tell_left_out(left_out)
    print(printable(f"Packed into {out}. Files: {len(files)}."))


@app.command()
def add(file: Annotated[Path, typer.Argument(metavar="FILE", help="A zip, or a folder.")]) -> None:
    """Add a mod and switch it on. It takes the place of one with the same id."""
    mod_id, left_out = add_mod(file)
    _tell_left_out(left_out)
    if problems := next(mod for mod in checked_mods() if mod.id == mod_id).problems:
        print(f"{mod_id} is added, but set aside until these are mended:", file=sys.stderr)
        raise DataError(problems)
    print(f"{mod_id} is added, and on.")


@app.command("list")
def list_mods() -> None:
    """Show the mods in order, with their faults and clashes. A later one wins."""
    for mod in (mods := checked_mods()):
        state = "off" if not mod.is_on else "set aside" if mod.problems else "on"
        print(printable(f"{mod.id:24} {state:10} {mod.name} {mod.manifest.version}".rstrip()))
        for problem in mod.problems:
            print(f"    {problem}")
    for loser, winner, what in clashes(mods_in_play()):
        print(printable(f"{winner.id} overrides {loser.id}: {_some(what)}"))
    if not mods:
        print("There are no mods. `brawler mod add FILE` adds one.")


@app.command()
def remove(mod_id: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Take a mod out of the game."""
    mods = {mod.id: mod for mod in installed_mods()}
    if mod_id not in mods:
        raise BadInputError(f"There is no mod '{mod_id}'. {suggest(mod_id, mods) if mods else ''}")
    print(printable(f"{mod_id} is removed. A copy is in {remove_mod(mods[mod_id])}."))


def _tell_left_out(names: list[str]) -> None:
    if names:
        print(
            printable(f"A mod holds only data, so these are left out: {_some(names)}"),
            file=sys.stderr,
        )


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return ", ".join(names[:_MOST_NAMED]) + f" and {more} more" * (more > 0)
