"""What a screen's spare buttons do, and the list of it for pads that lack them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from brawler.app.widgets.menu import Menu, MenuItem
from brawler.app.widgets.prompts import Prompt
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.view.renderer import Renderer


class Shortcut(NamedTuple):
    button: Button
    label: str
    act: Callable[[], object]


class Shortcuts:
    """Any button but South and East belongs here. The screen says when a direction may `open`."""

    def __init__(self, offered: Callable[[], Sequence[Shortcut]]) -> None:
        self._offered = offered
        self._menu: Menu | None = None

    @property
    def is_open(self) -> bool:
        return self._menu is not None

    def open(self) -> None:
        items = [MenuItem(each.label, each.act) for each in self._offered()]
        self._menu = Menu(items) if items else None

    def press(self, button: Button) -> bool:
        """False if the press is left to the screen."""
        menu = self._menu
        if shortcut := next((each for each in self._offered() if each.button is button), None):
            self._menu = None
            shortcut.act()
        elif menu:
            if button in (Button.SOUTH, Button.START, Button.EAST, Button.ESCAPE):
                self._menu = None
            menu.press(button)
        return bool(shortcut or menu)

    def prompts(self, device: Device) -> list[Prompt]:
        """The list is pointed out only to someone who needs it."""
        offered = self._offered()
        direct = [(each.button, each.label) for each in offered if device.has(each.button)]
        return direct if len(direct) == len(offered) else [*direct, (Button.UP, "More")]

    def draw(self, renderer: Renderer) -> None:
        if self._menu:
            self._menu.draw_popup(renderer)
