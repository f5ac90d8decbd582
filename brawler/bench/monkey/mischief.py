"""What the monkey does next. It knows the buttons, and nothing of any one screen."""

from collections.abc import Callable

import pygame

from brawler.bench.monkey.hands import Hand
from brawler.bench.monkey.rule_edits import RuleEditor
from brawler.bench.monkey.sofa import Gesture, Sofa
from brawler.input.bindings import STEPS, Button

_MOST_PADS = 9
"""One more than there are seats."""
_SPARE_BUTTONS = [it for it in Button if it not in (*STEPS, Button.SOUTH, Button.EAST)]
_TYPED = ("a", "Zoë", " ", "太郎", "%s{0}", "\u202e", "W" * 30)


class Mischief:
    """Single presses alone would seldom get past a menu, so most gestures are a few together."""

    def __init__(self, sofa: Sofa, editor: RuleEditor) -> None:
        self._sofa, self._rng, self._editor = sofa, sofa.rng, editor
        self._weights: dict[Callable[[], Gesture], float] = {
            self._choose: 30,
            self._adjust: 8,
            self._go_back: 7,
            self._press_spare_button: 10,
            self._press_anything: 12,
            self._all_go_forward: 10,
            self._all_mash: 6,
            self._pause: 3,
            self._sit_still: 8,
            self._plug_or_unplug: 5,
            self._edit_rules: 4,
            self._use_the_mouse: 6,
            self._use_the_desktop: 2,
            self._close_the_window: 0.5,
        }

    def next_gesture(self) -> Gesture:
        (gesture,) = self._rng.choices(list(self._weights), list(self._weights.values()))
        return gesture()

    def set_off(self) -> Gesture:
        """Down a few menus, to any row of each, so that a bout may begin far from the first."""
        hand = self._someone()
        for _ in range(self._rng.randint(0, 3)):
            yield from self._sofa.tap(hand, *[Button.DOWN] * self._rng.randrange(6), Button.SOUTH)

    def _someone(self) -> Hand:
        seated = self._sofa.seated
        return self._rng.choice(seated if seated and self._rng.random() < 0.9 else self._sofa.hands)

    def _steps(self) -> list[Button]:
        return [self._rng.choice((Button.UP, Button.DOWN))] * self._rng.choice(
            (0, 0, 1, 1, 2, 3, 4, 5)
        )

    def _choose(self) -> Gesture:
        return self._sofa.tap(self._someone(), *self._steps(), Button.SOUTH)

    def _adjust(self) -> Gesture:
        sideways = [self._rng.choice((Button.LEFT, Button.RIGHT))] * self._rng.randint(1, 3)
        return self._sofa.tap(self._someone(), *self._steps(), *sideways)

    def _go_back(self) -> Gesture:
        return self._sofa.tap(self._someone(), Button.EAST)

    def _press_spare_button(self) -> Gesture:
        hand = self._someone()
        buttons = self._rng.choices(_SPARE_BUTTONS, k=3)
        return self._sofa.tap(hand, *filter(hand.device.has, buttons))

    def _press_anything(self) -> Gesture:
        hand = self._rng.choice(self._sofa.hands)
        seconds = self._rng.choice((0, 0, 0, 0.7))
        yield from self._sofa.hold([(hand, self._rng.choice(hand.sources))], seconds)
        yield from self._sofa.wait(0.2)  # A button that is being bound must come to rest.

    def _all_go_forward(self) -> Gesture:
        pushes = [(hand, hand.device.source_of(Button.SOUTH)) for hand in self._sofa.seated]
        return self._sofa.hold(pushes, 0.7)

    def _all_mash(self) -> Gesture:
        for _ in range(self._rng.randint(1, 4)):
            hands = self._rng.choices(self._sofa.seated or self._sofa.hands, k=6)
            pushes = [(hand, self._rng.choice(hand.sources)) for hand in hands]
            yield from self._sofa.hold(pushes, self._rng.choice((0, 0.2)))

    def _pause(self) -> Gesture:
        return self._sofa.pause(self._someone())

    def _sit_still(self) -> Gesture:
        return self._sofa.wait(self._rng.choice((1.2, 1.2, 4)))

    def _plug_or_unplug(self) -> Gesture:
        """Several may go, and one come, in a single frame."""
        sofa, rng = self._sofa, self._rng
        if rng.random() < 0.4:
            sofa.unplug(hand for hand in sofa.pads if rng.random() < 0.6)
        for _ in range(min(rng.choice((0, 1, 1, 1, 3)), _MOST_PADS - len(sofa.pads))):
            yield from sofa.plug()
            if rng.random() < 0.8:
                yield from sofa.tap(sofa.pads[-1], Button.SOUTH)

    def _edit_rules(self) -> Gesture:
        self._rng.choice((self._editor.edit, self._editor.edit, self._editor.undo))()
        return self._sofa.wait(self._rng.choice((0, 0.6)))

    def _use_the_mouse(self) -> Gesture:
        rng, post = self._rng, pygame.event.post
        for _ in range(rng.randint(1, 4)):
            place = rng.randint(-50, 1400), rng.randint(-50, 800)
            post(pygame.Event(pygame.MOUSEMOTION, pos=place, rel=(1, 1), buttons=(0, 0, 0)))
            post(pygame.Event(pygame.MOUSEWHEEL, y=rng.choice((0, 0, -1, 1))))
            post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=place, button=rng.choice((1, 1, 1, 3))))
            yield from self._sofa.wait(0.1)

    def _use_the_desktop(self) -> Gesture:
        rng, post = self._rng, pygame.event.post
        place = rng.randint(-50, 1400), rng.randint(-50, 800)
        post(pygame.Event(pygame.MOUSEMOTION, pos=place, rel=(1, 1), buttons=(0, 0, 0)))
        post(pygame.Event(pygame.TEXTINPUT, text=rng.choice(_TYPED)))
        post(pygame.Event(rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED))))
        yield from self._press_anything()
        post(pygame.Event(pygame.WINDOWRESTORED))
        post(pygame.Event(pygame.WINDOWFOCUSGAINED))

    def _close_the_window(self) -> Gesture:
        """The next launch finds what this one saved, and perhaps rules that do not load."""
        self._editor.edit()
        pygame.event.post(pygame.Event(pygame.QUIT))
        return self._sofa.frame()
