"""The random arenas of one sitting."""

from collections.abc import Sequence
from random import Random


class ArenaDeck:
    """None comes up again until the rest have, and never twice running."""

    def __init__(self, seed: int) -> None:
        self._rng = Random(f"arenas {seed}")
        self._played: set[str] = set()
        self._last = ""

    def draw(self, suited: Sequence[str]) -> str:
        """Those that suit may change from one round to the next, as players come and go."""
        if self._played.issuperset(suited):
            self._played.difference_update(suited)
        fresh = [name for name in suited if name not in self._played]
        self._last = self._rng.choice([name for name in fresh if name != self._last] or fresh)
        self._played.add(self._last)
        return self._last
