"""Notices saved rule files, reloads them, and says what changed."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from brawler.datafile.node import Node
from brawler.datafile.problem import Problem
from brawler.rules.loading.files import rule_files, strays
from brawler.rules.loading.layers import read_layers
from brawler.rules.loading.overrides import RuleOverrides

NO_CHANGE = "The rules were read again, and nothing changed."
_LOOK_EVERY, _LOOK_AGAIN = 0.4, 0.25
_MOST_LINES = 3
Flat = dict[tuple[str, ...], object]


class Watcher:
    """A change counts once the files have stood still between two looks."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders
        self._seen = self._stamps()
        self._loaded: object = self._seen
        self._layers = _read_each(folders[1:])
        self._since_look = 0.0

    def watch(self, folders: Sequence[Path]) -> None:
        """Other folders, from now on. The next look has news."""
        self._folders, self._layers, self._loaded = folders, _read_each(folders), None
        self._seen = self._stamps()

    def has_news(self, seconds: float) -> bool:
        if seconds and len(self._layers) < len(self._folders):
            # The shipped folder is large, and the first picture does not wait for it.
            self._layers[:0] = _read_each(self._folders[:1])
        self._since_look += seconds
        if self._since_look < (_LOOK_EVERY if self._seen == self._loaded else _LOOK_AGAIN):
            return False
        before, self._seen, self._since_look = self._seen, self._stamps(), 0
        return before == self._seen != self._loaded

    def reload(self, overrides: RuleOverrides) -> list[str]:
        """Returns lines for the player. Raises DataError, and the rules then stay as they were."""
        self._loaded, old, chosen = (
            self._seen,
            dict(_flatten(overrides.rules.model_dump())),
            set(overrides.changes),
        )
        problems: list[Problem] = []
        unfit = overrides.rebase(read_layers(self._folders, problems), problems)
        before, self._layers = self._layers, _read_each(self._folders)
        lines = [
            *self._masked(before, chosen & set(overrides.changes)),
            *(f"The menu's choice of {path} no longer fits." for path in unfit),
            *_differences(old, dict(_flatten(overrides.rules.model_dump()))),
        ]
        if len(lines) > _MOST_LINES:
            lines[_MOST_LINES - 1 :] = [f"…and {len(lines) - _MOST_LINES + 1} more changes"]
        return lines or [NO_CHANGE]

    def _stamps(self) -> dict[Path, tuple[int, int, int]]:
        stamps = {path: (0, 0, 0) for path, _ in strays(self._folders)}
        for folder in self._folders:
            for _, path in rule_files(folder):
                with suppress(OSError):  # An editor may be renaming it.
                    status = path.stat()
                    stamps[path] = status.st_mtime_ns, status.st_size, status.st_ino
        return stamps

    def _masked(self, before: list[Node], chosen: Collection[str]) -> Iterator[str]:
        for level, (was, now) in enumerate(zip(before, self._layers, strict=True)):
            if was.content() == now.content():
                continue
            old, above = _flat(was), [(tree, _flat(tree)) for tree in self._layers[level + 1 :]]
            for path in (path for path, value in _flat(now).items() if old.get(path) != value):
                over = [tree for tree, flat in above if path in flat]
                if ".".join(path) in chosen:
                    yield f"{_name(path)} is masked by a choice in the match rules menu"
                elif over:
                    file, line, _ = over[-1].place_of(path)
                    yield f"{_name(path)} is masked by {file}:{line}"


def _read_each(folders: Sequence[Path]) -> list[Node]:
    return [read_layers([folder], []) for folder in folders]


def _flat(tree: Node) -> Flat:
    return dict(_flatten(tree.plain()))


def _flatten(tree: object, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], object]]:
    if isinstance(tree, dict):
        for key, branch in tree.items():
            yield from _flatten(branch, (*path, key))
    elif tree is not None:
        yield path, tree


def _name(path: tuple[str, ...]) -> str:
    return " ".join(path[1:])


def _differences(old: Flat, new: Flat) -> Iterator[str]:
    old_entries, new_entries = ({path[:2] for path in flat} for flat in (old, new))
    kept, lines = old_entries & new_entries, []
    for path in (path for path in {**old, **new} if old.get(path) != new.get(path)):
        if path[:2] not in kept:
            lines.append(f"{path[1]} {'added' if path in new else 'removed'}")
        elif path[0] == "arenas" or path[:2] == ("terrain", "legend"):
            lines.append(f"{path[1]} changed, from the next round")
        else:
            lines.append(f"{_name(path)} {_shown(old.get(path))} → {_shown(new.get(path))}")
    yield from dict.fromkeys(lines)


def _shown(value: object) -> str:
    if value is None or isinstance(value, bool):
        return str(value).lower()
    return f"{value:g}" if isinstance(value, float) else str(value)
