"""The village's page of How to play."""

from collections.abc import Iterator

from brawler.app.widgets.help_entry import HelpEntry
from brawler.input.bindings import Control
from brawler.modes.village.rules import village_rules
from brawler.rules.root import Rules


def help_entries(rules: Rules) -> Iterator[HelpEntry]:
    village = village_rules(rules)
    for title, look, control, text in (
        (
            "The shrine",
            "things/village_shrine",
            None,
            f"Hold it for {len(village.waves)} nights. If it falls, or all of you, you lose.",
        ),
        ("Omens", "ui/omen", None, "By day they mark the gates that tonight's raiders will use."),
        (
            "Build",
            "things/arrow_tower",
            Control.USE,
            "By day, opens your wheel. So does holding confirm at a standstill.",
        ),
        ("Gold", "icons/purse", None, "Every kill pays everyone. The shop is on the wheel."),
        (
            "Scrolls",
            "things/scroll",
            Control.USE,
            "Stand still on one to learn its skill. By night this casts it.",
        ),
        (
            "Skills",
            "icons/lightning",
            Control.STYLE,
            f"Chooses among your {rules.combat.most_abilities}. Lightning leaps between the wet.",
        ),
        (
            "Powers",
            "icons/tengu_wings",
            None,
            "A fallen champion leaves one. You may take only one in a run.",
        ),
        (
            "The fallen",
            "things/grave",
            None,
            f"Stand at a friend's marker for {village.revive.time:g} s. All rise at dawn.",
        ),
        (
            "Profiles",
            "things/shiba",
            None,
            "Pick one on your card to keep your level, and gain companions.",
        ),
    ):
        yield HelpEntry(title, text, look, control=control)
