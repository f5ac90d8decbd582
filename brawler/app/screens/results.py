"""Who won, and the way to another match."""

from brawler.app.screens.screen import BACKWARD, FORWARD, Screen
from brawler.app.session import Route, Session
from brawler.input.bindings import STEPS, Button
from brawler.input.devices import Press
from brawler.protocol.setup import Standing
from brawler.view import colours
from brawler.view.badges import draw_marker
from brawler.view.painter import LEFT, RIGHT
from brawler.view.stage import WIDTH, Box, ease_out

_SHOWN_AT_LEAST = 1.0
_LULL = 0.4
"""Buttons work only once everyone has let go of them for this long."""
_PITCH, _FLOOR = 154, 660
_PLINTHS = (330, 285, 250, 220)


class ResultsScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        assert session.bout
        assert session.bout.match.result
        self._bout, self._result = session.bout, session.bout.match.result
        self._last_press = 0.0
        self._listening = False

    def press(self, press: Press) -> None:
        if not self._listening:
            if press.button not in STEPS:
                self._last_press = self.age
        elif press.button in FORWARD:
            self.session.go(Route.MATCH)
        elif press.button in BACKWARD:
            self.session.go(Route.SELECT)

    def tick(self) -> None:
        self._listening |= self.age >= max(_SHOWN_AT_LEAST, self._last_press + _LULL)

    def draw(self, blend: float) -> None:
        painter, winners = self.painter, self._result.winners
        self._bout.scene.draw(hud=False)
        painter.dim(0.78)
        if winners:
            headline = f"Player {winners[0] + 1} wins!"
            painter.text(
                headline, complex(WIDTH / 2, 70), 64, self._bout.liveries[winners[0]].colour
            )
        else:
            painter.text("A draw!", complex(WIDTH / 2, 70), 64)
        ranked = sorted(self._result.standings, key=lambda standing: standing.place)
        for order, standing in enumerate(ranked):
            self._draw_plinth(standing, WIDTH / 2 + (order - (len(ranked) - 1) / 2) * _PITCH, order)
        prompts = [(Button.SOUTH, "Rematch"), (Button.EAST, "Character select")]
        self.draw_prompts(*prompts if self._listening else ())

    def _draw_plinth(self, standing: Standing, x: float, order: int) -> None:
        painter, livery = self.painter, self._bout.liveries[standing.seat]
        kind, won = (
            self._bout.match.rules.classes[standing.class_id],
            standing.seat in self._result.winners,
        )
        height = _PLINTHS[min(standing.place, len(_PLINTHS)) - 1]
        top = _FLOOR - height + 420 * (1 - ease_out(self.age * 2.2 - order * 0.08))
        box = Box(x - 70, top, 140, height + 40)
        painter.panel(
            box, colours.mix(colours.NIGHT, livery.colour, 0.2 if won else 0.06), livery.colour
        )
        pose = "victory" if won else "idle"
        shot = painter.studio.shot(
            f"fighters/{kind.look}",
            pose,
            0,
            self.age + order / 3,
            tint=livery.colour,
            size=2.1 if won else 1.6,
        )
        painter.shot(shot, complex(x - 4, top - 3))
        painter.text(
            str(standing.place), complex(x, top + 34), 44, colours.GOLD if won else colours.SOFT
        )
        draw_marker(painter, standing.seat, livery, complex(x - 50, top + 78))
        painter.text(kind.name, complex(x + 12, top + 78), 19, width=98)
        figures = {"Kills": standing.kills, "Deaths": standing.deaths, "Damage": standing.damage}
        for row, (name, figure) in enumerate(figures.items()):
            y = top + 112 + row * 25
            painter.text(name, complex(x - 58, y), 16, colours.SOFT, align=LEFT)
            painter.text(str(figure), complex(x + 58, y), 19, align=RIGHT, width=52)
