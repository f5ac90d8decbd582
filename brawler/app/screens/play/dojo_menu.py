"""The dojo's choices."""

from functools import partial

from brawler.app.play.training import HABITS, Lesson
from brawler.app.screens.dialog import FormDialog
from brawler.app.session import Route, Session
from brawler.app.widgets.form import Row, stepped
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.match.match import Match
from brawler.match.rewind import REACH
from brawler.protocol.command import ChangeClass, Give
from brawler.protocol.units import ticks
from brawler.rules.root import ReplaceRules


class DojoMenuScreen(FormDialog):
    title = "Dojo"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.dojo
        assert session.live
        self._dojo, self._live, self._powerup = session.dojo, session.live, 0

    def press(self, press: Press) -> None:
        if press.button is Button.START:
            self.session.close()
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
            self._class_row("Your class", dojo.pupil),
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
            Row(f"Rewind {REACH:g} seconds", choose=self._rewind),
            Row("Save this moment", choose=self._save),
        ]
        if saved := dojo.saved:
            rows.append(
                Row("Back to the saved moment", choose=lambda: self._restore(saved.snapshot()))
            )
        return [*rows, Row("Leave the dojo", choose=lambda: session.go(Route.MENU))]

    def _class_row(self, label: str, seat: int) -> Row:
        classes = self.session.rules.classes
        now = (
            self._dojo.classes[seat] if self._dojo.classes[seat] in classes else next(iter(classes))
        )

        def step_class(step: int) -> None:
            self._dojo.classes[seat] = stepped(list(classes), now, step)
            self._live.orders.append(ChangeClass(seat, self._dojo.classes[seat]))

        kind = classes[now]
        return Row(label, kind.name, step_class, about=kind.passive, icon=f"fighters/{kind.look}")

    def _save(self) -> None:
        self._dojo.saved = self._live.match.snapshot()
        self.session.close()

    def _rewind(self) -> None:
        if history := self._live.rewind:
            self._restore(history.at(self._live.match.tick - ticks(REACH)))

    def _restore(self, match: Match) -> None:
        """Under today's rules, so that one moment can be tried with one number after another."""
        self._live.restore(match)
        self._live.orders.insert(0, ReplaceRules(self.session.rules))
        self.session.close()

    def _switch_lesson(self) -> None:
        self._dojo.lesson = None if self._dojo.lesson else Lesson()
        self.session.close()

    def _step_habit(self, step: int) -> None:
        self._dojo.habit = stepped(HABITS, self._dojo.habit, step)

    def _step_powerup(self, step: int) -> None:
        self._powerup += step

    def _take(self, powerup: str) -> None:
        self._live.orders.append(Give(self._dojo.pupil, powerup))
        self.session.close()
