"""The dojo's choices."""

from functools import partial

from brawler.app import routes
from brawler.app.play.live_match import LiveMatch
from brawler.app.play.training import HABITS, Dojo, Lesson
from brawler.app.screens.dialog import FormDialog
from brawler.app.session import Session
from brawler.app.sources.local_match import REWIND_SECONDS, LocalMatch
from brawler.app.widgets.form import Row, stepped
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.protocol.command import ChangeClass, Give


class DojoMenuScreen(FormDialog):
    title, patience = "Dojo", 10.0

    def __init__(self, session: Session, dojo: Dojo, live: LiveMatch) -> None:
        super().__init__(session)
        self._dojo, self._live, self._powerup = dojo, live, 0

    def press(self, press: Press) -> None:
        if press.button is Button.START:
            self.navigator.close()
        else:
            super().press(press)

    def rows(self) -> list[Row]:
        dojo, session = self._dojo, self.session
        rows = [
            Row(
                "Stop the lesson" if dojo.lesson else "Take the one-minute lesson",
                choose=self._switch_lesson,
                about="Eight short steps, from the dash to the special.",
            ),
            self._class_row("Your class", dojo.chooser),
        ]
        if dojo.dummy is not None:
            rows += [
                self._class_row("Dummy's class", dojo.dummy),
                Row("The dummy", dojo.habit.capitalize(), self._step_habit, icon="things/haystack"),
            ]
        if powerups := list(session.rules.powerups.items()):
            name, powerup = powerups[self._powerup % len(powerups)]
            rows.append(
                Row(
                    "Take a powerup",
                    powerup.name,
                    self._step_powerup,
                    partial(self._take, name),
                    powerup.about,
                    icon=f"icons/{powerup.icon}",
                )
            )
        rows += [
            Row(f"Rewind {REWIND_SECONDS:g} seconds", choose=self._rewind),
            Row("Save this moment", choose=self._save),
        ]
        if saved := dojo.saved:
            rows.append(Row("Back to the saved moment", choose=lambda: self._restore(saved)))
        return [*rows, Row("Leave the dojo", choose=lambda: self.navigator.go(routes.MainMenu()))]

    def _class_row(self, label: str, seat: int) -> Row:
        classes = self.session.rules.classes
        now = (
            self._dojo.classes[seat] if self._dojo.classes[seat] in classes else next(iter(classes))
        )

        def step_class(step: int) -> None:
            self._dojo.classes[seat] = stepped(list(classes), now, step)
            self._live.source.send(ChangeClass(seat, self._dojo.classes[seat]))

        kind = classes[now]
        return Row(label, kind.name, step_class, about=kind.passive, icon=f"fighters/{kind.look}")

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
        self._dojo.lesson = None if self._dojo.lesson else Lesson()
        self.navigator.close()

    def _step_habit(self, step: int) -> None:
        self._dojo.habit = stepped(HABITS, self._dojo.habit, step)

    def _step_powerup(self, step: int) -> None:
        self._powerup += step

    def _take(self, powerup: str) -> None:
        self._live.source.send(Give(self._dojo.chooser, powerup))
        self.navigator.close()
