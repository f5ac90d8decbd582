"""A fight in the arena that is being edited. It counts for nothing, and Start ends it."""

from brawler.app import routes
from brawler.app.play.live_match import LiveMatch
from brawler.app.screens.play.fight import FightScreen
from brawler.app.session import Session
from brawler.app.widgets.prompts import draw_hints
from brawler.app.workshop.editing import Editing
from brawler.protocol.setup import Result
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box

_HINT = Box.around(complex(WIDTH / 2, HEIGHT - 24), 380, 38)


class TryOutScreen(FightScreen):
    earns_hats, start_does = False, "Edit"

    def __init__(self, session: Session, live: LiveMatch, editing: Editing) -> None:
        super().__init__(session, live)
        self._back = routes.Editor(editing)

    def pause(self) -> bool:
        self.navigator.go(self._back)
        return True

    def lose_focus(self) -> None:
        """It may be a text editor that has it."""

    def finish(self, result: Result) -> None:
        self.navigator.go(self._back)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        self.renderer.panel(_HINT, colours.NIGHT, colours.PANEL, 19, 0.8)
        glyphs = self.controllers.last_device.pause_glyphs
        words = "Hold both: back to the editor" if len(glyphs) > 1 else "Back to the editor"
        draw_hints(self.renderer, [(glyphs, words)], _HINT.centre)
