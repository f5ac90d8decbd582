"""The arena editor. A direction, South and East do everything; other buttons are quicker."""

import pygame

from brawler.app import routes
from brawler.app.screens.screen import BACKWARD, Screen
from brawler.app.screens.workshop.actions import play
from brawler.app.session import Session
from brawler.app.widgets.icon import draw_icon
from brawler.app.workshop.editing import Editing
from brawler.app.workshop.overlays import draw_overlays
from brawler.app.workshop.sketch_view import SketchView
from brawler.app.workshop.swatch import draw_swatch
from brawler.input.bindings import STEPS, WAYS, Button, Control
from brawler.input.devices import Press
from brawler.view.gfx import colours
from brawler.view.gfx.layout import HEIGHT, WIDTH, Box
from brawler.view.gfx.spots import Spot
from brawler.view.renderer import LEFT, RIGHT

_BAR, _FOOT = 52, 44
_VIEWPORT, _BRUSH = Box(0, _BAR, WIDTH, HEIGHT - _BAR - _FOOT), Box(10, 6, 250, 40)


class EditorScreen(Screen):
    clicks = False

    def __init__(self, session: Session, editing: Editing) -> None:
        super().__init__(session)
        self.editing, self.view = editing, SketchView(self.renderer, _VIEWPORT)
        self._is_dragging = False
        self._painter: Press | None = None
        """The press of South that began the stroke."""
        self.tick()

    def press(self, press: Press) -> None:
        button, editing = press.button, self.editing
        if button in STEPS:
            way, (x, y) = WAYS[Control(button.value)], editing.cursor
            paints = bool(self._painter and self._painter.device.held_for(Button.SOUTH))
            editing.move_to((x + int(way.real), y + int(way.imag)), paints=paints)
        elif button is Button.SOUTH:
            self._painter = press
            self._use()
        elif button in (Button.LEFT_SHOULDER, Button.RIGHT_SHOULDER):
            self._step(back=button is Button.LEFT_SHOULDER)
        elif button is Button.START:
            play(self.session, editing)
        elif button in (*BACKWARD, Button.NORTH):
            self._painter, self._is_dragging = None, False
            self.navigator.open(
                (routes.Palette if button is Button.NORTH else routes.EditorMenu)(editing)
            )

    def key(self, source: str) -> None:
        if source in ("z", "y") and pygame.key.get_mods() & pygame.KMOD_CTRL:
            self._step(back=source == "z")

    def tick(self) -> None:
        self.view.advance(self.editing.sketch, self.session.rules, self.editing.cursor)
        if rating := self.editing.rating:
            rating.collect()

    def leave(self) -> None:
        self.editing.stop_rating()

    def draw_behind(self) -> None:
        self.tick()
        self.view.scene.draw(hud=False)

    def draw(self, blend: float) -> None:
        renderer, editing = self.renderer, self.editing
        self.view.scene.draw(blend, hud=False)
        draw_overlays(renderer, self.view, editing, self.session.rules, self.age)
        renderer.mark(Spot(_VIEWPORT, hover=self._point, click=self._click))
        renderer.fill(renderer.screen._replace(height=_BAR), colours.INK, 0.92)
        renderer.panel(_BRUSH, colours.NIGHT, colours.GOLD, 14)
        renderer.mark(Spot(_BRUSH, Button.NORTH))
        at = complex(_BRUSH.left, _BRUSH.centre.imag)
        if editing.brush.icon:
            draw_icon(renderer, editing.brush.icon, at + 26, 30)
        else:
            arena, ground = editing.sketch.arena, editing.brush.id or ""
            draw_swatch(self.session.rules, arena, ground, renderer, at + 26, 28)
        renderer.text(editing.brush.name, at + 48, 21, align=LEFT, width=_BRUSH.width - 58)
        words, ink = self._status()
        renderer.text(words, at + _BRUSH.width + 16, 19, ink, align=LEFT, width=740)
        name = editing.sketch.arena.name + (
            "" if editing.saved is editing.sketch else ", not saved"
        )
        renderer.text(name, complex(WIDTH - 14, at.imag), 18, colours.SOFT, align=RIGHT, width=240)
        self.draw_prompts(
            (Button.SOUTH, "Paint" if editing.brush.kind == "ground" else "Use"),
            (Button.NORTH, "Brushes"),
            (Button.LEFT_SHOULDER, "Undo"),
            (Button.RIGHT_SHOULDER, "Redo"),
            (Button.START, "Play"),
            (Button.EAST, "Menu"),
        )

    def _status(self) -> tuple[str, str]:
        editing, (x, y) = self.editing, self.editing.cursor
        if editing.anchor:
            return "Now choose the other end.", colours.GOLD
        if flaws := editing.flaws:
            cause = min(flaws, key=lambda it: abs(it.cell[0] - x) + abs(it.cell[1] - y)).cause
            return cause[0].upper() + cause[1:], colours.DANGER
        return (
            (editing.rating.summary, colours.GOLD)
            if editing.rating
            else (editing.brush.about, colours.SOFT)
        )

    def _use(self) -> None:
        if advice := self.editing.use():
            self.session.toasts.say(advice, 2.5)
        self.session.audio.play("menu.back" if advice else "menu.change")

    def _step(self, *, back: bool) -> None:
        has_moved = self.editing.undo() if back else self.editing.redo()
        self.session.audio.play("menu.step" if has_moved else "menu.back")

    def _point(self) -> None:
        self._is_dragging &= self.controllers.is_mouse_down
        if (at := self.controllers.pointer) is not None:
            self.editing.move_to(self.view.cell_at(at), paints=self._is_dragging)

    def _click(self) -> None:
        self._is_dragging = True
        self._use()
