"""Which tune a fight gets."""

from collections.abc import Collection, Mapping
from random import Random

_BATTLE, TENSE = "battle_", "_tense"


def is_battle_tune(name: str) -> bool:
    """A twin is not one: it only ever follows its tune."""
    return name.startswith(_BATTLE) and not name.endswith(TENSE)


class Playlist:
    """Every tune has a turn before any has another. `suits` holds each tune's themes."""

    def __init__(self, suits: Mapping[str, Collection[str]]) -> None:
        self._suits = {name: themes for name, themes in suits.items() if is_battle_tune(name)}
        self._waiting: list[str] = []
        self._recent: list[str] = []
        """So that the last of one turn round are not the first of the next."""

    def draw(self, theme: str, seed: int) -> str | None:
        """None if a mod has left no tunes."""
        self._waiting = self._waiting or list(self._suits)
        if not self._waiting:
            return None
        rested = [name for name in self._waiting if name not in self._recent]
        suited = [name for name in rested if theme in self._suits[name]]
        name = Random(seed).choice(suited or rested)
        self._waiting.remove(name)
        self._recent = [name, *self._recent][: len(self._suits) // 2]
        return name
