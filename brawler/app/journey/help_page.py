"""The journey's pages of How to play."""

from typing import cast

from brawler.app.widgets.help_entry import HelpEntry
from brawler.input.bindings import Control
from brawler.modes.journey.rules import JOURNEY, JourneyRules
from brawler.rules.root import Rules


def help_chapters(rules: Rules) -> dict[str, list[HelpEntry]]:
    own, most = cast(JourneyRules, rules.modes[JOURNEY]), rules.combat.most_abilities
    basics = (
        ("Talk", "things/bell_maiden", Control.MELEE, "Between fights, the blade's button talks."),
        (
            "Shrines",
            "things/wayside_shrine",
            Control.MELEE,
            f"Passing one saves. Stop at it to choose {most} skills, or to travel.",
        ),
        ("The map", "icons/journal", Control.START, "It is in the pause menu, with your errands."),
        ("Skills", "icons/whirlwind", Control.USE, "Casts the chosen one. Elements react."),
        ("Secrets", "things/chest", None, "Try a dash, a shadow-step, a felled tree or a fire."),
        (
            "Falling",
            "things/grave",
            None,
            f"A drop costs {own.fall:.0%} of your health. If all fall, you wake at the shrine.",
        ),
    )
    things = (rules.things[enemy.thing] for enemy in rules.enemies.values() if enemy.thing)
    return {
        "The journey": [HelpEntry(it[0], it[3], it[1], control=it[2]) for it in basics],
        "Monsters": [
            HelpEntry(it.name, it.about, f"things/{it.look}") for it in things if it.about
        ],
    }
