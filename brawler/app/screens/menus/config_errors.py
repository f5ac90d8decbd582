"""What is wrong with the user's rule files, at launch."""

from brawler.app.lobby.party import Seat
from brawler.app.screens.dialog import Dialog
from brawler.app.screens.screen import BACKWARD, FORWARD
from brawler.app.session import Session
from brawler.datafile.problem import Problem
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.renderer import LEFT

_MOST_SHOWN = 4


class ConfigErrorsScreen(Dialog):
    def __init__(self, session: Session, problems: tuple[Problem, ...]) -> None:
        super().__init__(session)
        self._problems = problems

    def rules_changed(self) -> None:
        self._problems = ()

    def welcome(self, device: Device) -> Seat | None:
        self.navigator.close()
        return self.lobby.join(device)

    def press(self, press: Press) -> None:
        if press.button in (*FORWARD, *BACKWARD):
            self.navigator.close()

    def tick(self) -> None:
        if not self._problems:
            self.navigator.close()

    def draw(self, blend: float) -> None:
        renderer, problems = self.renderer, self._problems
        self.draw_dialog("Your rules need fixing")
        puzzled = renderer.library.key("fighters/sapper", "hurt", 0, self.age, size=2.6)
        renderer.keyed_sprite(puzzled, 110 + 320j)
        for row, (place, cause) in enumerate(problems[:_MOST_SHOWN]):
            box = Box(250, 112 + row * 122, WIDTH - 310, 110)
            renderer.panel(box, colours.NIGHT, colours.DANGER)
            where = f"{place.file[-80:]}, line {place.line}"
            renderer.text(
                where, box.corner + 16 + 22j, 19, colours.GOLD, align=LEFT, width=box.width - 32
            )
            renderer.paragraph(cause, Box(box.left + 16, box.top + 42, box.width - 32, 60), 20)
        more = f"`brawler check` lists all {len(problems)}. " if len(problems) > _MOST_SHOWN else ""
        renderer.text(
            f"{more}Fix and save, and they load at once.", complex(WIDTH / 2, 635), 21, colours.SOFT
        )
        self.draw_prompts((Button.SOUTH, "Go on with the shipped rules"))
