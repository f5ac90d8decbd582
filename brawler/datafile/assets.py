"""Asset files, found by name in a stack of folders."""

from collections.abc import Sequence
from pathlib import Path

from brawler.datafile.extends import resolve_extends
from brawler.datafile.node import Node, merge
from brawler.datafile.problem import DataError, Place, Problem
from brawler.datafile.reader import read_yaml


class Assets:
    """A file in a later folder replaces its namesake in an earlier one."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        # Listed once, so that a name from a config file is never used as a path.
        self._files = {
            path.relative_to(folder).as_posix(): path
            for folder in folders
            for path in sorted(folder.rglob("*.*"))
        }

    def find(self, name: str) -> Path | None:
        return self._files.get(name)

    def tree(self, name: str) -> Node:
        return read_yaml(self._files[name])

    def catalogue(self, folder: str) -> Node:
        """The entries of every YAML file in a folder, with `extends` resolved, under its name."""
        entries = Node({}, Place(str(self._folders[0] / folder)))
        for name, path in self._files.items():
            if name.startswith(f"{folder}/") and name.endswith(".yaml"):
                entries = merge(entries, read_yaml(path))
        problems: list[Problem] = []
        entries = resolve_extends(entries, problems)
        if problems:
            raise DataError(problems)
        return Node({folder: entries}, entries.place)
