"""The people in front of one launch of the game, and the moves that all their play is made of."""

from collections.abc import Iterable, Iterator
from random import Random

from brawler.app.game import Game
from brawler.bench.monkey.hands import Hand, KeyboardHand, PadHand
from brawler.input.bindings import Button
from brawler.input.device import HOLD_TO_PAUSE

Gesture = Iterator[float]
"""It works the devices, and yields the simulated seconds of each frame that is to pass."""

_FRAME_LENGTHS = (1 / 144, 1 / 60, 1 / 30, 1 / 15)
_LONGEST_FRAME = 0.1
"""The game drops the ticks of a longer one."""


class Sofa:
    def __init__(self, game: Game, rng: Random) -> None:
        self.game, self.rng = game, rng
        self._devices = game.session.controllers.devices
        self.keyboards = [KeyboardHand(keyboard) for keyboard in self._devices.keyboards]
        self.pads: list[PadHand] = []

    @property
    def hands(self) -> list[Hand]:
        return [*self.pads, *self.keyboards]

    @property
    def seated(self) -> list[Hand]:
        """Pads first."""
        return [hand for hand in self.hands if self.game.session.lobby.party.seat_of(hand.device)]

    def plug(self) -> Gesture:
        before, hand = list(self._devices), PadHand(self.rng)
        self.pads.append(hand)
        yield from self.frame()
        (hand.device,) = (device for device in self._devices if device not in before)

    def unplug(self, hands: Iterable[PadHand]) -> None:
        for hand in list(hands):
            hand.pad.detach()
            self.pads.remove(hand)

    def frame(self) -> Gesture:
        yield self.rng.choice(_FRAME_LENGTHS)

    def wait(self, seconds: float) -> Gesture:
        yield from [_LONGEST_FRAME] * round(seconds / _LONGEST_FRAME)

    def hold(self, pushes: Iterable[tuple[Hand, str]], seconds: float = 0) -> Gesture:
        for hand, source in pushes:
            hand.push(source)
        try:
            yield from self.frame()
            yield from self.wait(seconds)
        finally:
            for hand in self.hands:
                hand.let_go()
        yield from self.frame()

    def tap(self, hand: Hand, *buttons: Button) -> Gesture:
        """Each in turn, through the device's bindings. One with none pushes its first source."""
        for button in buttons:
            source = hand.device.source_of(button) if hand.device.bindings else hand.sources[0]
            yield from self.hold([(hand, source)])

    def pause(self, hand: Hand) -> Gesture:
        """As the game tells this device to."""
        glyphs = hand.device.pause_glyphs
        seconds = HOLD_TO_PAUSE + 0.2 if len(glyphs) > 1 else 0
        yield from self.hold([(hand, source) for source in glyphs], seconds)
        yield from self.wait(0.3)
