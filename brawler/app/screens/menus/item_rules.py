"""Which powerups and hazards are in play, and how powerups are come by."""

from functools import partial

from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.menus.rule_rows import amount, rule_row
from brawler.app.session import Session
from brawler.app.widgets.form import Row
from brawler.app.widgets.tile_grid import Sections, TileGrid
from brawler.rules.powerups import Powerup


class ItemsScreen(FormDialog):
    title = "Powerups and hazards"

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.form = TileGrid(self._sections)

    def rows(self) -> list[Row]:
        return [row for rows in self._sections().values() for row in rows]

    def _sections(self) -> Sections:
        row, rules = partial(rule_row, self.session.preferences), self.session.rules
        in_play = sum(it.enabled and self._is_in_preset(it) for it in rules.powerups.values())
        return {
            "Supply": self._supply_rows(),
            f"Powerups: {in_play} of {len(rules.powerups)} in play": [
                row(it.name, f"powerups.{name}.enabled", about=self._about(it))._replace(
                    icon=f"icons/{it.icon}"
                )
                for name, it in rules.powerups.items()
            ],
            "Hazards": [
                row(it.name, f"hazards.{name}.enabled", about=it.about)._replace(
                    icon=f"things/{it.look}"
                )
                for name, it in rules.hazards.items()
                if (it.touch or it.trap) and not it.lifetime
            ],
        }

    def _supply_rows(self) -> list[Row]:
        def row(label: str, key: str, about: str, choices: tuple[int, ...], unit: str) -> Row:
            return rule_row(preferences, label, f"{supply}.{key}", choices, amount(unit), about)

        preferences, supply = self.session.preferences, "match.powerups"
        lie_about = "They appear in the arena, for whoever gets there first."
        return [
            rule_row(preferences, "Found on the map", f"{supply}.on_map", about=lie_about),
            row("Given on a timer", "on_timer", "To everyone at once.", (0, 5, 10, 20, 30), "s"),
            row("Earned by a combo", "after_combo", "For hits in a row.", (0, 2, 3, 4, 5), "hits"),
            row("Earned when hurt", "after_damage", "For blows taken.", (0, 40, 60, 80), "damage"),
            Row("All powerups on", choose=partial(self._switch_all, True)),
            Row(
                "All powerups off",
                choose=partial(self._switch_all, False),
                about="Then switch on just the few that you want.",
            ),
        ]

    def _is_in_preset(self, powerup: Powerup) -> bool:
        preset = self.session.rules.match.powerups.preset
        return preset == "all" or (preset == "beginner" and powerup.beginner)

    def _about(self, powerup: Powerup) -> str:
        preset = self.session.rules.match.powerups.preset.capitalize()
        aside = f" Left out while the match rules have Powerups on {preset}."
        return powerup.about + aside * (not self._is_in_preset(powerup))

    def _switch_all(self, on: bool) -> None:
        paths = (f"powerups.{name}.enabled" for name in self.session.rules.powerups)
        self.session.preferences.set_rules(dict.fromkeys(paths, on))
