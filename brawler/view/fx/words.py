"""Words and damage numbers that float up from the fight, and never lie over a body."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from brawler.protocol.units import Vec
from brawler.view.camera import Shot
from brawler.view.gfx.layout import Box, ease_out
from brawler.view.renderer import Renderer

_LIFE, _RISE = 0.8, 14j
_MOST_NUMBERS, _MOST_CRIES = 10, 2
_MERGE_WITHIN, _REPEAT_AFTER, _MOST_MOVES = 0.6, 2.5, 2
_CROWD, _CROWD_REACH, _WORDS_IN_A_CROWD, _NUMBERS_IN_A_CROWD = 4, 210, 1, 3
_SPOTS = (0j, 26, -26, -30j, 56 + 10j, -56 + 10j, 30j, -96, 60 - 40j, -60 - 40j, 96, -70j, 70j)


@dataclass(slots=True, eq=False)
class _Word:
    text: str
    born: float
    at: Vec
    size: float
    colour: str
    life: float
    about: object = None
    total: float = 0.0
    spot: Vec | None = None
    moves: int = 0


class Words:
    """Places are in the world."""

    def __init__(self, renderer: Renderer) -> None:
        self._renderer = renderer
        self._words: list[_Word] = []
        self._cried_at: dict[str, float] = {}

    def say(
        self, text: str, now: float, at: Vec, size: float, colour: str, life: float = _LIFE
    ) -> None:
        self._words = [
            word for word in self._words[-2 * _MOST_NUMBERS :] if now - word.born < word.life
        ]
        self._words.append(_Word(text, now, at, size, colour, life))

    def cry(self, text: str, now: float, at: Vec, colour: str) -> None:
        """Such as "Parry!". It is left unsaid if it was just said, or if others are showing."""
        self._cried_at = {key: at for key, at in self._cried_at.items() if now - at < _REPEAT_AFTER}
        showing = sum(now - then < _LIFE for then in self._cried_at.values())
        if text not in self._cried_at and showing < _MOST_CRIES:
            self._cried_at[text] = now
            self.say(text, now, at, 18, colour)

    def count(
        self, about: object, amount: float, now: float, at: Vec, colour: str, sign: str = ""
    ) -> None:
        """Numbers about one thing add up, and the total takes the latest colour."""
        if not self._renderer.accessibility.damage_numbers:
            return
        numbers = [each for each in self._words if each.about and now - each.born < _LIFE]
        old = next(
            (it for it in numbers if it.about == about and now - it.born < _MERGE_WITHIN), None
        )
        if old:
            self._words.remove(old)
        elif len(numbers) >= _MOST_NUMBERS:
            return
        total = amount + (old.total if old else 0)
        size = 15 + 3 * min(3, int(total / 15))
        self.say(f"{sign}{max(1, round(total))}", now, at, size, colour)
        self._words[-1].about, self._words[-1].total = about, total

    def unsay(self, size: float, colour: str) -> None:
        self._words = [word for word in self._words if (word.size, word.colour) != (size, colour)]

    def draw(
        self, now: float, shot: Shot, viewport: Box, bodies: Sequence[Box], pips: Iterable[Box] = ()
    ) -> None:
        """A word that a fighter walks into steps aside, and the third time it goes."""
        taken, allowed = [*bodies, *pips], {True: _WORDS_IN_A_CROWD, False: _NUMBERS_IN_A_CROWD}
        for word in self._words:
            if not (age := (now - word.born) / word.life) < 1 or word.moves > _MOST_MOVES:
                continue
            at = shot.on_stage(word.at) - _RISE * ease_out(age)
            if sum(abs(body.centre - at) < _CROWD_REACH for body in bodies) >= _CROWD:
                allowed[is_word := not word.text[-1:].isdigit()] -= 1
                if allowed[is_word] < 0:
                    word.moves = _MOST_MOVES + 1
                    continue
            size = self._renderer.text_width(word.text, word.size) + 8, word.size * 1.5
            for spot in _SPOTS if word.spot is None else (word.spot, *_SPOTS):
                box = Box.around(at + spot, *size)
                if viewport.contains(box) and not any(map(box.overlaps, taken)):
                    word.moves += word.spot not in (None, spot)
                    word.spot = spot
                    taken.append(box)
                    opacity = (1 - age) * 4
                    self._renderer.text(
                        word.text, box.centre, word.size, word.colour, opacity=opacity
                    )
                    break
            else:
                word.moves += 1
