"""What is wrong with the user's rule files, at launch."""

from brawler.app.lobby.party import Seat
from brawler.app.screens.dialog import Sheet
from brawler.app.screens.screen import BACKWARD, FORWARD
from brawler.input.bindings import Button
from brawler.input.device import Device
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.renderer import LEFT

_MOST_SHOWN = 4


class ProblemsScreen(Sheet):
    def welcome(self, device: Device) -> Seat | None:
        self.session.close()
        return self.join(device)

    def press(self, press: Press) -> None:
        if press.button in (*FORWARD, *BACKWARD):
            self.session.close()

    def tick(self) -> None:
        if not self.session.problems:
            self.session.close()

    def draw(self, blend: float) -> None:
        painter, problems = self.painter, self.session.problems
        self.draw_sheet("Your rules need fixing")
        puzzled = painter.studio.shot("fighters/sapper", "hurt", 0, self.age, size=2.6)
        painter.shot(puzzled, 110 + 320j)
        for row, (place, cause) in enumerate(problems[:_MOST_SHOWN]):
            box = Box(250, 112 + row * 122, WIDTH - 310, 110)
            painter.panel(box, colours.NIGHT, colours.DANGER)
            where = f"{place.file[-80:]}, line {place.line}"
            painter.text(
                where, box.corner + 16 + 22j, 19, colours.GOLD, align=LEFT, width=box.width - 32
            )
            painter.paragraph(cause, Box(box.left + 16, box.top + 42, box.width - 32, 60), 20)
        more = f"`brawler check` lists all {len(problems)}. " if len(problems) > _MOST_SHOWN else ""
        painter.text(
            f"{more}Fix and save, and they load at once.", complex(WIDTH / 2, 635), 21, colours.SOFT
        )
        self.draw_prompts((Button.SOUTH, "Go on with the shipped rules"))
