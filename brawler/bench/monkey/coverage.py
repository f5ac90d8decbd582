"""Which of the registry's routes have been on screen."""

from collections import Counter

from brawler.app.navigation import Route
from brawler.app.registry import SCREENS
from brawler.app.screen_stack import ScreenStack


def routes_shown(stack: ScreenStack) -> set[type[Route]]:
    """There are two if one only leads on to the other, as `NextMatch` does."""
    return {type(stack.route), *(it for it, screen in SCREENS.items() if screen is type(stack.top))}


def no_frames() -> Counter[str]:
    return Counter({route.__name__: 0 for route in SCREENS})
