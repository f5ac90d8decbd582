"""The dojo's choices."""

from collections.abc import Callable, Iterator
from functools import partial

from brawler.app import routes
from brawler.app.play.live_match import LiveMatch
from brawler.app.play.training import HABITS, Dojo, Lesson
from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.play.dojo_pages import FREE_PRACTICE, DojoPages
from brawler.app.screens.screen import BACKWARD
from brawler.app.session import Session
from brawler.app.sources.local_match import REWIND_SECONDS, LocalMatch
from brawler.app.widgets.form import Row, stepped
from brawler.app.widgets.tile_grid import Sections, TileGrid
from brawler.input.bindings import Button
from brawler.input.devices import Press


class DojoMenuScreen(FormDialog):
    title, patience = "Dojo", 10.0

    def __init__(self, session: Session, dojo: Dojo, live: LiveMatch) -> None:
        super().__init__(session)
        self._dojo, self._live, self._menu = dojo, live, self.form
        self._pages = DojoPages(session, dojo, self._show_menu)
        self._menu.index = dojo.menu_row

    def press(self, press: Press) -> None:
        if press.button is Button.START:
            self.navigator.close()
        elif press.button in BACKWARD and self.form is not self._menu:
            self._show_menu()
        else:
            super().press(press)

    def leave(self) -> None:
        """Whoever is trying one powerup after another comes back to the same row."""
        self._dojo.menu_row = self._menu.index

    def rules_changed(self) -> None:
        """A page may have nothing left on it."""
        self._show_menu()

    def rows(self) -> list[Row]:
        return list(self._rows())

    def _rows(self) -> Iterator[Row]:
        dojo, rules = self._dojo, self.session.rules
        yield Row(
            "Stop the lesson" if dojo.lesson else "Take the one-minute lesson",
            choose=self._switch_lesson,
            about="Eight short steps, from the dash to the special.",
        )
        yield self._class_row("Your class", dojo.chooser)
        if dojo.dummy is not None:
            yield self._class_row("Dummy's class", dojo.dummy)
            yield Row(
                "The dummy", dojo.habit.capitalize(), self._step_habit, icon="things/haystack"
            )
        if rules.powerups:
            yield from self._powerup_rows()
        if rules.mutators:
            on = len(set(dojo.mutators))
            yield Row(
                "Mutators…",
                f"{on} on" if on else "None",
                choose=partial(self._show_page, self._pages.mutators),
                about="Try any of them here. The match rules stay as they are.",
            )
        mode = dojo.match.mode_rules.name if dojo.drill.mode else FREE_PRACTICE
        yield Row(
            "Mode…",
            mode,
            choose=partial(self._show_page, self._pages.modes, mode),
            about="Learn any way to win, again and again. Nothing is recorded.",
        )
        if self._pages.arenas():
            arena = dojo.match.rules.arenas[dojo.match.arena].name
            yield Row(
                "Arena…",
                arena,
                choose=partial(self._show_page, self._pages.arenas, arena),
                about="Find water, ice or an edge to try things on.",
            )
        yield Row(f"Rewind {REWIND_SECONDS:g} seconds", choose=self._rewind)
        yield Row("Save this moment", choose=self._save)
        if saved := dojo.saved:
            yield Row("Back to the saved moment", choose=partial(self._restore, saved))
        yield Row("Leave the dojo", choose=lambda: self.navigator.go(routes.MainMenu()))

    def _class_row(self, label: str, seat: int) -> Row:
        classes = self.session.rules.classes
        now = (
            self._dojo.classes[seat] if self._dojo.classes[seat] in classes else next(iter(classes))
        )
        kind = classes[now]
        return Row(
            label,
            kind.name,
            lambda step: self._dojo.change_class(seat, stepped(list(classes), now, step)),
            partial(self._show_page, partial(self._pages.classes, seat), kind.name),
            kind.passive,
            icon=f"fighters/{kind.look}",
        )

    def _powerup_rows(self) -> Iterator[Row]:
        dojo, powerups = self._dojo, self.session.rules.powerups
        now = dojo.powerup if dojo.powerup in powerups else next(iter(powerups))

        def step_powerup(step: int) -> None:
            dojo.powerup = stepped(list(powerups), now, step)

        powerup = powerups[now]
        yield Row(
            "Take a powerup",
            powerup.name,
            step_powerup,
            partial(self._pages.take, now),
            powerup.about,
            icon=f"icons/{powerup.icon}",
        )
        yield Row(
            "All powerups and hazards…",
            choose=partial(self._show_page, self._pages.powerups, powerup.name),
        )

    def _show_page(self, sections: Callable[[], Sections], start: str = "") -> None:
        """With the cursor on the tile that has this label."""
        self.form = TileGrid(sections)
        labels = [row.label for rows in sections().values() for row in rows]
        self.form.index = labels.index(start) if start in labels else 0

    def _show_menu(self) -> None:
        self.form = self._menu

    def _save(self) -> None:
        self._dojo.saved = self._dojo.match.copy()
        self.navigator.close()

    def _rewind(self) -> None:
        self._restore(self._dojo.match.rewound(self._dojo.match.tick))

    def _restore(self, moment: LocalMatch) -> None:
        """Under today's rules, so that one moment can be tried with one number after another."""
        self._dojo.match.restore(moment, self.session.rules)
        self._live.rebuild_scene()
        self.navigator.close()

    def _switch_lesson(self) -> None:
        dojo = self._dojo
        if dojo.drill.mode and not dojo.lesson:  # A mode would keep on ending it.
            self._pages.play(None)
        dojo.lesson = None if dojo.lesson else Lesson()
        self.navigator.close()

    def _step_habit(self, step: int) -> None:
        self._dojo.habit = stepped(HABITS, self._dojo.habit, step)
