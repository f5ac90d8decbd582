"""Switches mutators on and off."""

from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.menus.rule_rows import rule_row
from brawler.app.widgets.form import Row
from brawler.app.widgets.icon import draw_icon
from brawler.input.bindings import Button
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import MIDDLE

_CARD = Box(730, 94, 502, 400)
_BADGE = 30
_BADGES_ACROSS = 12


class MutatorsScreen(FormDialog):
    title = "Mutators"
    box = Box(48, 104, 630, 520)

    def rows(self) -> list[Row]:
        preferences, rows = self.session.preferences, []
        for name, mutator in self.lobby.mutators_offered.items():
            row = rule_row(preferences, mutator.name, _path(name), about=mutator.about)
            rows.append(row._replace(icon=f"icons/{mutator.icon}"))
        about = "Back to the plain rules."
        return [*rows, Row("Switch all off", choose=self._switch_all_off, about=about)]

    def draw(self, blend: float) -> None:
        row = self.form.row
        self.draw_dialog(self.title)
        self.form.draw(self.renderer)
        self._draw_card(row)
        self._draw_those_on()
        self.draw_prompts(
            (Button.SOUTH, "Choose" if row.choose else "Change"), (Button.EAST, "Back")
        )

    def _draw_card(self, row: Row) -> None:
        renderer, top = self.renderer, _CARD.corner + _CARD.width / 2
        renderer.panel(_CARD, colours.NIGHT, colours.PANEL, 16)
        renderer.ellipse(top + 110j, 78, colours.MUTED if row.icon else colours.PANEL)
        draw_icon(
            renderer, row.icon or "icons/patch", top + 110j, 112, opacity=1 if row.icon else 0.3
        )
        renderer.text(row.label, top + 226j, 32, colours.GOLD, width=_CARD.width - 40)
        words = Box(_CARD.left + 24, _CARD.top + 256, _CARD.width - 48, 130)
        renderer.paragraph(row.about, words, 21, align=MIDDLE)

    def _draw_those_on(self) -> None:
        renderer, offered = self.renderer, self.lobby.mutators_offered
        on = [offered[name] for name in dict.fromkeys(self.lobby.mutators)]
        middle = complex(_CARD.centre.real, _CARD.top + _CARD.height + 36)
        ink = colours.GOOD if on else colours.SOFT
        renderer.text(f"{len(on)} of {len(offered)} on", middle, 24, ink)
        shown = on[: 2 * _BADGES_ACROSS]
        for place, mutator in enumerate(shown):
            line, column = divmod(place, _BADGES_ACROSS)
            across = min(_BADGES_ACROSS, len(shown) - line * _BADGES_ACROSS)
            at = middle + (column - (across - 1) / 2) * 40 + (42 + line * 40) * 1j
            renderer.ellipse(at, 17, colours.MUTED)
            draw_icon(renderer, f"icons/{mutator.icon}", at, _BADGE)

    def _switch_all_off(self) -> None:
        self.session.preferences.set_rules(dict.fromkeys(map(_path, self.lobby.mutators), False))


def _path(mutator: str) -> str:
    return f"match.mutators.{mutator}"
