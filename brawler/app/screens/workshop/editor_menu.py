"""All that the editor can do besides painting."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from brawler.app import routes
from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.workshop import actions
from brawler.app.session import Session
from brawler.app.widgets.form import Row, choice_row
from brawler.app.workshop.brushes import palette
from brawler.app.workshop.editing import Editing
from brawler.mapmaking.symmetry import Symmetry
from brawler.protocol.limits import LONGEST_ARENA_SIDE
from brawler.protocol.units import MOST_SEATS
from brawler.rules.maps.arenas import HeadCount
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box

_SMALLEST = 7


class EditorMenuScreen(FormDialog):
    """It leaves most of the arena in sight, so that a change of theme or size shows."""

    box, patience = Box(30, 24, 440, 610), 10.0

    def __init__(self, session: Session, editing: Editing) -> None:
        super().__init__(session)
        self._editing, grounds = editing, session.rules.terrain.grounds
        self._brush = editing.brush
        offered = (it.id for it in palette(session.rules)["Grounds"] if it.id)
        self._floors = [
            it
            for it in offered
            if (g := grounds.get(it)) and g.look and g.land and not (g.solid or g.drop)
        ]

    def draw_dialog(self, title: str, dimmed: float = 0) -> None:
        self.renderer.dim(0.2)
        self.renderer.fill(self.renderer.screen._replace(top=632, height=44), colours.INK, 0.9)

    def rows(self) -> list[Row]:
        editing, arena, (width, height) = (
            self._editing,
            self._editing.sketch.arena,
            self._editing.sketch.size,
        )
        heads, act = arena.players, self._act
        mirror = partial(setattr, editing, "symmetry")
        return [
            Row("Brushes", editing.brush.name, choose=self._open_palette),
            Row(
                "Play",
                choose=partial(actions.play, self.session, editing),
                about="Start comes back here.",
            ),
            Row("Undo", choose=editing.undo),
            Row("Redo", choose=editing.redo),
            choice_row(
                "Mirror",
                editing.symmetry,
                list(Symmetry),
                mirror,
                lambda it: _words(it.name),
                "Whatever you paint gets twins.",
            ),
            Row(
                "Hide the rating" if editing.rating else "Rate",
                choose=act(actions.rate),
                about="Bots play it. Red is where they die, and spawns show how often they win.",
            ),
            Row("Save", choose=act(actions.save), about="It joins the arenas that are played."),
            Row("Name…", arena.name, choose=self._rename),
            self._key_row("Theme", "theme", sorted(set(self.renderer.recipes.themes) - {"base"})),
            self._key_row("Floor", "floor", self._floors),
            Row("Width", str(width), lambda step: self._resize(width + 2 * step, height)),
            Row("Height", str(height), lambda step: self._resize(width, height + 2 * step)),
            Row(
                "Fewest players",
                str(heads.least),
                lambda step: self._seat(heads.least + step, max(heads.most, heads.least + step)),
            ),
            Row(
                "Most players",
                str(heads.most),
                lambda step: self._seat(min(heads.least, heads.most + step), heads.most + step),
            ),
            Row(
                "Generate another",
                choose=partial(actions.generate, self.session, editing),
                about="Undo brings this one back.",
            ),
            Row(
                "Pack as a mod",
                choose=act(actions.pack),
                about="Saves it, and makes a zip to share.",
            ),
            Row("Leave", choose=self._leave, about="What is not saved waits in the Workshop."),
        ]

    def tick(self) -> None:
        if self._editing.brush is not self._brush:
            self.navigator.close()

    def _open_palette(self) -> None:
        self.navigator.open(routes.Palette(self._editing))

    def _act(self, action: Callable[[Session, Editing], object]) -> Callable[[], None]:
        def act() -> None:
            action(self.session, self._editing)
            self.navigator.close()

        return act

    def _key_row(self, label: str, key: str, choices: Sequence[str]) -> Row:
        now = getattr(self._editing.sketch.arena, key)
        return choice_row(
            label, now, list(dict.fromkeys([*choices, now])), partial(self._set, key), _words, ""
        )

    def _set(self, key: str, value: Any) -> None:
        self._editing.change(self._editing.sketch.with_keys(**{key: value}))

    def _resize(self, width: int, height: int) -> None:
        is_larger = width * height > len(self._editing.sketch.rows) * self._editing.sketch.size[0]
        if max(width, height) <= LONGEST_ARENA_SIDE and (
            is_larger or min(width, height) >= _SMALLEST
        ):
            self._editing.change(self._editing.sketch.resized(width, height))

    def _seat(self, least: int, most: int) -> None:
        if least >= 2 and most <= MOST_SEATS:
            self._set("players", HeadCount(least=least, most=most))

    def _rename(self) -> None:
        self.navigator.open(
            routes.NameEntry(self.controllers.last_device, partial(self._set, "name"))
        )

    def _leave(self) -> None:
        self.navigator.go(routes.Workshop())


def _words(name: str) -> str:
    return name.replace("_", " ").capitalize()
