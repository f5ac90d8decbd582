"""Which powerups and hazards are in play, and how powerups are come by."""

from functools import partial

from brawler.app.screens.dialog import FormDialog
from brawler.app.screens.menus.rule_rows import amount, rule_row
from brawler.app.widgets.form import Row


class ItemsScreen(FormDialog):
    title = "Powerups and hazards"

    def rows(self) -> list[Row]:
        row = partial(rule_row, self.session.preferences)
        rules, supply = self.session.rules, "match.powerups"
        return [
            row("Found on the map", f"{supply}.on_map"),
            row("Given on a timer", f"{supply}.on_timer", (0, 5, 10, 20, 30), amount("s")),
            row(
                "Earned by a combo",
                f"{supply}.after_combo",
                (0, 2, 3, 4, 5),
                amount("hits"),
            ),
            row(
                "Earned when hurt",
                f"{supply}.after_damage",
                (0, 40, 60, 80),
                amount("damage"),
            ),
            *(
                row(powerup.name, f"powerups.{name}.enabled", about=powerup.about)._replace(
                    icon=f"icons/{powerup.icon}"
                )
                for name, powerup in rules.powerups.items()
            ),
            *(
                row(hazard.name, f"hazards.{name}.enabled", about=hazard.about)._replace(
                    icon=f"things/{hazard.look}"
                )
                for name, hazard in rules.hazards.items()
                if (hazard.touch or hazard.trap) and not hazard.lifetime
            ),
        ]
