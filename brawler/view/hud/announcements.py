"""The big words over the arena: the countdown, and turns in the match."""

from brawler.protocol.events import (
    ClosingBegan,
    CountdownTicked,
    Dawned,
    Defeated,
    Event,
    FightBegan,
    MatchEnded,
    NightFell,
    SuddenDeath,
)
from brawler.view.gfx.colours import DANGER, GOLD, PAPER
from brawler.view.gfx.layout import CENTRE, ease_out
from brawler.view.renderer import Renderer
from brawler.view.sprites.skeleton import SpriteKey

_OUT_OF_THE_WAY = 90
"""Words smaller than this come during the fight, and must not hide it."""


class Banners:
    def __init__(self) -> None:
        self._text, self._colour, self._size = "", PAPER, 0
        self._since, self._lasts = 0.0, 0.0
        self._day, self._without_winners = "", "DRAW!"

    def to_event(self, event: Event, now: float) -> None:
        match event:
            case CountdownTicked(number):
                self._show(str(number), PAPER, 130, now, 0.95)
            case Dawned(number):
                self._day = f"Day {number}"
                if self._text:
                    self._show("Dawn", GOLD, 56, now, 1.4)
            case NightFell(number):
                self._show(f"Night {number}", DANGER, 56, now, 1.6)
            case Defeated():
                self._without_winners = "DEFEAT"
            case FightBegan() if self._day:
                self._show(self._day, GOLD, 56, now, 1.2)
            case FightBegan():
                self._show("FIGHT!", GOLD, 96, now, 0.45)
            case SuddenDeath():
                self._show("SUDDEN DEATH!", DANGER, 64, now, 1.6)
            case ClosingBegan() if now > self._since + self._lasts:
                self._show("The night closes in!", DANGER, 48, now, 1.6)
            case MatchEnded(winners):
                self._show(
                    "VICTORY!" if winners else self._without_winners, GOLD, 84, now + 0.5, 1.6
                )

    def draw(self, renderer: Renderer, now: float) -> None:
        age = now - self._since
        if not 0 <= age < self._lasts:
            return
        opacity = min(1, age * 12 + 0.2, (self._lasts - age) * 6)
        at = CENTRE - (60j if self._size > _OUT_OF_THE_WAY else 190j)
        if self._size < _OUT_OF_THE_WAY:
            renderer.keyed_sprite(
                SpriteKey("ui/brush"), at - 160 * (1 - ease_out(age * 6)), opacity * 0.85
            )
        at -= 50j * (1 - ease_out(age * 5))
        renderer.text(self._text, at, self._size, self._colour, opacity=opacity)

    def _show(self, text: str, colour: str, size: int, since: float, lasts: float) -> None:
        self._text, self._colour, self._size = text, colour, size
        self._since, self._lasts = since, lasts
