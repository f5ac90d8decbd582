"""Asset files, found by name in a stack of folders, and what has been found wrong with them."""

import os
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from brawler.datafile.node import snake_case
from brawler.datafile.problem import Place, Problem

MOST_FILES = 5000
_PASSED_OVER = (".", "~", "#", "__MACOSX")
"""Editors' and archivers' hidden copies and backups begin with these."""
_NOTICES_AT_ONCE = 2


class AssetFile(NamedTuple):
    """`name` is its path in its folder, spelt as ids are. Layer 0 is the shipped folder."""

    name: str
    path: Path
    layer: int


class Assets:
    """A file in a later folder stands before its namesake in an earlier one."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self.problems: dict[Problem, None] = {}
        """Everything that has been reported, in order."""
        self.notices: list[str] = []
        """What the player has yet to be told. Whoever tells it takes it out."""
        self.use(folders)

    def use(self, folders: Sequence[Path]) -> None:
        """Whatever was made from the files before must be made again."""
        self.folders = folders
        self.problems.clear()
        # Listed once, so that a name from a config file is never used as a path.
        self.files = [file for layer in range(len(folders)) for file in self._listed(layer)]
        self._by_name: dict[str, list[AssetFile]] = {}
        for file in reversed(self.files):
            self._by_name.setdefault(file.name, []).append(file)

    def find(self, stem: str, *suffixes: str) -> list[AssetFile]:
        """The one that counts comes first, and then those that can stand in for it."""
        found = (self._by_name.get(_usual_name(stem + suffix), []) for suffix in suffixes)
        return sorted((file for files in found for file in files), key=lambda file: -file.layer)

    def stems(self, folder: str, *suffixes: str) -> list[str]:
        """The names of the files of these kinds in a folder, without folder or suffix."""
        inside = (name.partition("/") for name in self._by_name)
        names = (rest for top, _, rest in inside if top == folder and rest.endswith(suffixes))
        return sorted({name.rpartition(".")[0] for name in names})

    def report(self, problems: Iterable[Problem]) -> None:
        """A problem is told once, however often it is met."""
        fresh = [problem for problem in dict.fromkeys(problems) if problem not in self.problems]
        self.problems.update(dict.fromkeys(fresh))
        for place, cause in fresh[:_NOTICES_AT_ONCE]:
            short = "/".join(Path(place.file).parts[-2:])  # A whole path would crowd out the cause.
            self.notices.append(str(Problem(Place(short, place.line), cause)))
        if more := len(fresh[_NOTICES_AT_ONCE:]):
            self.notices.append(f"`brawler check` lists these and {more} more.")

    def _listed(self, layer: int) -> Iterator[AssetFile]:
        folder = self.folders[layer]
        paths = list(islice(_walk(folder), MOST_FILES + 1))
        if len(paths) > MOST_FILES:
            cause = f"holds over {MOST_FILES} files. The rest are not read."
            self.report([Problem(Place(str(folder)), cause)])
        for path in sorted(paths[:MOST_FILES]):
            yield AssetFile(_usual_name(path.relative_to(folder).as_posix()), path, layer)


def _walk(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith(_PASSED_OVER))
        yield from (Path(parent, name) for name in files if not name.startswith(_PASSED_OVER))


@lru_cache(maxsize=2048)
def _usual_name(name: str) -> str:
    """`Icons/Rice Ball.SVG` is `icons/rice_ball.svg`, and `.yml` is `.yaml`."""
    usual = snake_case(name)
    return usual.removesuffix(".yml") + ".yaml" if PurePosixPath(usual).suffix == ".yml" else usual
