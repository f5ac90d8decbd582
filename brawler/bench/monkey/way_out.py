"""Tries in earnest to get back to the main menu, with a direction, South, East and pause."""

from collections import Counter

from brawler.app import routes
from brawler.bench.monkey.hands import Hand
from brawler.bench.monkey.sofa import Gesture, Sofa
from brawler.input.bindings import Button

_MOST_TRIES = 120


class TrappedError(Exception):
    pass


def find_way_out(sofa: Sofa) -> Gesture:
    """From the main menu itself, the way out is to the title. Raises TrappedError."""
    stack = sofa.game.stack
    start = type(stack.route)
    goal = routes.Title if start is routes.MainMenu else routes.MainMenu
    tries: Counter[str] = Counter()
    for _ in range(_MOST_TRIES):
        hand, screen = [*sofa.seated, *sofa.keyboards][0], type(stack.top).__name__
        for seconds in _attempt(sofa, hand, tries[screen]):
            yield seconds
            if isinstance(stack.route, goal):
                for each in sofa.hands:
                    each.let_go()
                return
        tries[screen] += 1
    screens = ", ".join(f"{screen} ({count})" for screen, count in tries.most_common())
    raise TrappedError(f"{start.__name__} cannot be left. The tries were spent on {screens}.")


def _attempt(sofa: Sofa, hand: Hand, tries: int) -> Gesture:
    """Each screen gets each kind in turn, so that two that lead to one another do not hold it."""
    match tries % 6:
        case 0:
            yield from sofa.tap(hand, Button.EAST, Button.EAST, Button.EAST)
        case 1:
            yield from sofa.pause(hand)
            yield from _foot_of_a_list(sofa, hand)
        case 2:
            yield from _foot_of_a_list(sofa, hand)
        case 3:  # Where East fights, it is held.
            yield from _hold(sofa, hand, Button.EAST)
            yield from sofa.tap(hand, Button.EAST)
        case 4:
            yield from sofa.tap(hand, *[Button.DOWN] * sofa.rng.randrange(8), Button.SOUTH)
        case _:  # While a name is typed, a keyboard's East is a letter.
            yield from sofa.hold([(hand, "escape")])


def _foot_of_a_list(sofa: Sofa, hand: Hand) -> Gesture:
    """Ways out tend to be there, to ask whether you are sure, and to want the answer held."""
    yield from sofa.tap(hand, Button.UP, Button.SOUTH, Button.UP)
    yield from _hold(sofa, hand, Button.SOUTH)


def _hold(sofa: Sofa, hand: Hand, button: Button) -> Gesture:
    yield from sofa.hold([(hand, hand.device.source_of(button) or hand.sources[0])], 1.5)
