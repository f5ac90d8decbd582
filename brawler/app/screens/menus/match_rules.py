"""The house rules: mode, arena, and what is in play."""

from collections.abc import Callable, Sequence
from functools import partial

from brawler.app.screens.dialog import FormDialog
from brawler.app.session import Route, Session
from brawler.app.widgets.arena_preview import preview_of
from brawler.app.widgets.form import Row, choice_row, on_off
from brawler.input.bindings import Button
from brawler.input.devices import Press
from brawler.modes.village.rules import VILLAGE, village_rules
from brawler.rules.match import RANDOM
from brawler.rules.modes import Option
from brawler.rules.overrides import Value
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.gfx.svg_raster import Sprite
from brawler.view.renderer import MIDDLE

_VERSUS_ONLY = ("Rounds to win", "Friendly fire", "One-hit kills", "Catch-up shield")
_PREVIEW = Box(720, 110, 512, 256)


def summary(session: Session) -> str:
    rules, overrides = session.rules, session.preferences.overrides
    mode, match = rules.match.mode, rules.match
    switches = {
        f"{match.rounds} rounds to win": match.rounds > 1,
        "Friendly fire": match.friendly_fire,
        "One-hit kills": match.one_hit_kills,
    }
    parts = (
        rules.modes[mode].name,
        *(
            f"{each.label} {_amount(each.unit)(overrides.value(_path(mode, each)))}"
            for each in rules.modes[mode].options
        ),
        *(
            ()
            if mode == VILLAGE
            else ["Random arena" if match.arena == RANDOM else rules.arenas[match.arena].name]
        ),
        *(name for name, on in switches.items() if on and not rules.modes[mode].cooperative),
    )
    return "  ·  ".join((*parts, *[rules.modes[VILLAGE].about] * (mode == VILLAGE)))


def _path(mode: str, option: Option) -> str:
    return f"modes.{mode}.{option.key}"


def _amount(unit: str) -> Callable[[Value], str]:
    return lambda value: f"{value:g} {unit}".strip() if value else "Off"


def _rule_row(
    session: Session,
    label: str,
    path: str,
    choices: Sequence[Value] = (False, True),
    show: Callable[[Value], str] = on_off,
    about: str = "",
) -> Row:
    now, change = session.preferences.overrides.value(path), session.preferences.set_rule
    return choice_row(label, now, choices, partial(change, path), show, about)


class RulesScreen(FormDialog):
    title = "Match rules"
    box = Box(48, 104, 630, 520)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._previews: dict[tuple[str, str], Sprite] = {}

    def rows(self) -> list[Row]:
        session, rules = self.session, self.session.rules
        modes, mode = rules.modes, rules.match.mode
        arenas = {RANDOM: "Random"} | {name: arena.name for name, arena in rules.arenas.items()}
        rows = [
            _rule_row(
                session,
                "Mode",
                "match.mode",
                list(modes),
                lambda name: modes[str(name)].name,
                modes[mode].about,
            ),
            _rule_row(
                session, "Arena", "match.arena", list(arenas), lambda name: arenas[str(name)]
            ),
            *(
                _rule_row(session, each.label, _path(mode, each), each.choices, _amount(each.unit))
                for each in rules.modes[mode].options
            ),
            _rule_row(session, "Rounds to win", "match.rounds", (1, 2, 3, 4, 5), _amount("")),
            _rule_row(
                session,
                "Powerups",
                "match.powerups.preset",
                ("all", "beginner", "none"),
                lambda name: str(name).capitalize(),
                "Beginner keeps only those that take one press and no explaining.",
            ),
            Row("Choose powerups and hazards…", choose=lambda: session.open(Route.ITEMS)),
            _rule_row(
                session, "Friendly fire", "match.friendly_fire", about="Teammates' attacks hurt."
            ),
            _rule_row(session, "One-hit kills", "match.one_hit_kills"),
            _rule_row(
                session,
                "Catch-up shield",
                "match.catch_up",
                about="Whoever is last comes back with a ward that takes one hit.",
            ),
            Row("Reset all", choose=session.preferences.reset_rules),
        ]
        if mode == VILLAGE:
            return [rows[0], rows[-1]]
        return [
            row for row in rows if not (rules.modes[mode].cooperative and row.label in _VERSUS_ONLY)
        ]

    def press(self, press: Press) -> None:
        if press.button in (Button.BACK, Button.START):
            self.session.close()
        else:
            super().press(press)

    def draw(self, blend: float) -> None:
        super().draw(blend)
        renderer, rules = self.renderer, self.session.rules
        renderer.panel(
            Box.around(_PREVIEW.centre, _PREVIEW.width + 8, _PREVIEW.height + 8),
            colours.NIGHT,
            colours.SOFT,
            4,
        )
        name, about = "Random", "A different arena for every round."
        if (
            arena := village_rules(rules).arena
            if rules.match.mode == VILLAGE
            else rules.arenas.get(rules.match.arena)
        ):
            name, about, key = arena.name, arena.about, (rules.match.arena, rules.match.mode)
            if key not in self._previews:
                self._previews[key] = preview_of(renderer, rules, rules.match.arena, _PREVIEW)
            renderer.sprite(self._previews[key], _PREVIEW.corner)
        else:
            renderer.text("?", _PREVIEW.centre, 150, colours.MUTED)
        mode = rules.modes[rules.match.mode]
        for top, (heading, words) in ((400, (name, about)), (505, (mode.name, mode.about))):
            renderer.text(
                heading, complex(_PREVIEW.centre.real, top), 28, colours.GOLD, width=_PREVIEW.width
            )
            renderer.paragraph(
                words, Box(_PREVIEW.left, top + 22, _PREVIEW.width, 50), 19, align=MIDDLE
            )


class ItemsScreen(FormDialog):
    title = "Powerups and hazards"

    def rows(self) -> list[Row]:
        session, rules, supply = self.session, self.session.rules, "match.powerups"
        return [
            _rule_row(session, "Found on the map", f"{supply}.on_map"),
            _rule_row(
                session, "Given on a timer", f"{supply}.on_timer", (0, 5, 10, 20, 30), _amount("s")
            ),
            _rule_row(
                session,
                "Earned by a combo",
                f"{supply}.after_combo",
                (0, 2, 3, 4, 5),
                _amount("hits"),
            ),
            _rule_row(
                session,
                "Earned when hurt",
                f"{supply}.after_damage",
                (0, 40, 60, 80),
                _amount("damage"),
            ),
            *(
                _rule_row(
                    session, powerup.name, f"powerups.{name}.enabled", about=powerup.about
                )._replace(icon=f"icons/{powerup.icon}")
                for name, powerup in rules.powerups.items()
            ),
            *(
                _rule_row(
                    session, hazard.name, f"hazards.{name}.enabled", about=hazard.about
                )._replace(icon=f"things/{hazard.look}")
                for name, hazard in rules.hazards.items()
                if hazard.touch or hazard.trap
            ),
        ]
