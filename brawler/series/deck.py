"""Random arenas, modes or mutators, without repeats."""

from collections.abc import Sequence

from msgspec import Struct, field

from brawler.protocol.rng import Rng


class Deck(Struct):
    """None comes up again until the rest have, and then those that have rested longest do."""

    played: list[str] = field(default_factory=list)
    """Each once, with the latest last."""

    def fresh(self, suited: Sequence[str]) -> list[str]:
        """Those that suit may change from one round to the next, as players come and go."""
        unplayed = [name for name in suited if name not in self.played]
        rested = [name for name in self.played if name in suited]
        return unplayed or rested[: (len(rested) + 1) // 2]

    def play(self, name: str) -> None:
        self.played = [*(each for each in self.played if each != name), name]

    def draw(self, suited: Sequence[str], rng: Rng) -> str:
        self.play(name := rng.choice(self.fresh(suited)))
        return name
