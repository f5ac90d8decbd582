"""The elder's few words at dawn."""

from brawler.app.widgets.prompts import draw_hints
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.modes.village.queries import RunStatus
from brawler.modes.village.rules import VillageRules
from brawler.protocol.units import ticks
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box, ease_out
from brawler.view.renderer import Renderer

_SECONDS, _PER_LETTER = 2.5, 0.05
_BOX = Box(WIDTH / 2 - 400, HEIGHT - 78, 800, 68)


class DawnDialogue:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._ticks = 0

    def greet(self, rules: VillageRules, run: RunStatus) -> None:
        wave, happening = run.dawn.wave, rules.happenings.get(run.happening or "")
        endless, first = wave > len(rules.waves), wave == len(rules.waves) + 1
        lines = (
            rules.endless_elder * first if endless else rules.wave(wave).elder,
            happening.elder if happening else "",
        )
        self.lines, self._ticks = [line for line in lines if line], 0

    def skip(self) -> None:
        self.lines, self._ticks = self.lines[1:], 0

    def tick(self) -> None:
        self._ticks += 1
        if self.lines and self._ticks > ticks(_SECONDS + _PER_LETTER * len(self.lines[0])):
            self.skip()

    def draw(self, renderer: Renderer, device: Device) -> None:
        if not self.lines:
            return
        box = _BOX.moved(90j * (1 - ease_out(self._ticks / 14)))
        renderer.panel(box, colours.NIGHT, colours.GOLD, 16, 0.94)
        elder = renderer.library.key("things/elder", seconds=self._ticks / 60, size=1.8)
        renderer.keyed_sprite(elder, box.corner + 44 + 64j)
        renderer.paragraph(self.lines[0], Box(box.left + 98, box.top + 10, 590, 50), 19)
        draw_hints(renderer, [([device.source_of(Button.EAST)], "Skip")], box.corner + 745 + 34j)
