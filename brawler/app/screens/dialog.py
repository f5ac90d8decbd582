"""A titled screen that lies over another, and closes with East."""

from abc import abstractmethod
from collections.abc import Sequence

from brawler.app.screens.screen import BACKWARD, Screen
from brawler.app.session import Session
from brawler.app.widgets.form import Form, Row
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.sprites.skeleton import SpriteKey


class Dialog(Screen):
    is_overlay, frame_rate, patience = True, 30, 3.0

    def tick(self) -> None:
        """What lies under it is held still."""

    def draw_dialog(self, title: str, dimmed: float = 0.84) -> None:
        self.renderer.dim(dimmed)
        self.renderer.keyed_sprite(SpriteKey("ui/ribbon"), complex(WIDTH / 2, 56))
        self.renderer.text(title, complex(WIDTH / 2, 49), 34, width=560)


class FormDialog(Dialog):
    title = ""
    box = Box(290, 104, 700, 520)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = Form(self.rows, self.box)

    @abstractmethod
    def rows(self) -> Sequence[Row]: ...

    def press(self, press: Press) -> None:
        if press.button in BACKWARD:
            self.navigator.close()
        else:
            self.form.press(press.button)

    def draw(self, blend: float) -> None:
        row = self.form.row
        self.draw_dialog(self.title)
        self.form.draw(self.renderer)
        self.renderer.text(row.about, complex(WIDTH / 2, 648), 19, colours.SOFT, width=1220)
        self.draw_prompts(
            (Button.SOUTH, "Choose" if row.choose else "Change"), (Button.EAST, "Back")
        )
