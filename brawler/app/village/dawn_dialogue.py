"""The elder's few words at dawn."""

from collections.abc import Sequence

from brawler.app.widgets.prompts import draw_hints
from brawler.app.widgets.see_through import draw_see_through
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.modes.village.queries import RunStatus
from brawler.modes.village.rules import VillageRules
from brawler.protocol.units import ticks
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box, ease_out
from brawler.view.hud.make_way import opacity_among
from brawler.view.renderer import Renderer

_SECONDS, _PER_LETTER = 2.5, 0.05
_BOX = Box(WIDTH / 2 - 403, HEIGHT - 81, 806, 74)
_ELDER = Box(10, -20, 80, 94)


class DawnDialogue:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self._ticks = 0

    def greet(self, rules: VillageRules, run: RunStatus) -> None:
        wave, happening = run.dawn.wave, rules.happenings.get(run.happening or "")
        endless, first = wave > len(rules.campaign), wave == len(rules.campaign) + 1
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

    @property
    def boxes(self) -> list[Box]:
        """What he takes up on the stage while he speaks."""
        return [_BOX] if self.lines else []

    def draw(self, renderer: Renderer, device: Device, bodies: Sequence[Box]) -> None:
        if not self.lines:
            return
        box = _BOX.moved(90j * (1 - ease_out(self._ticks / 14)))
        shape, skip = _BOX.moved(-_BOX.corner), device.source_of(Button.EAST)
        speech = renderer.cached_panel(shape, _draw_speech, shape, self.lines[0], skip)
        draw_see_through(renderer, speech, box, bodies)
        elder = renderer.library.key("things/elder", seconds=self._ticks / 60, size=1.8)
        renderer.keyed_sprite(
            elder, box.corner + 47 + 67j, opacity_among(_ELDER.moved(box.corner), bodies)
        )


def _draw_speech(renderer: Renderer, box: Box, line: str, skip: str) -> None:
    inside = Box.around(box.centre, box.width - 6, box.height - 6)
    renderer.panel(inside, colours.NIGHT, colours.GOLD, 16, 0.94)
    renderer.paragraph(line, Box(101, 13, 590, 50), 19)
    draw_hints(renderer, [([skip], "Skip")], 748 + 37j)
