"""The match rules in one line, for character select."""

from brawler.app.screens.menus.rule_rows import amount, option_path
from brawler.rules.match import RANDOM
from brawler.rules.overrides import RuleOverrides


def summary(overrides: RuleOverrides) -> str:
    rules = overrides.rules
    mode, match = rules.mode, rules.match
    parts = [mode.name]
    for option in mode.options:
        value = overrides.value(option_path(match.mode, option))
        parts.append(f"{option.label} {amount(option.unit)(value)}")
    if mode.own_arena:
        parts.append(mode.about)
    else:
        parts.append("Random arena" if match.arena == RANDOM else rules.arenas[match.arena].name)
    if match.rounds > 1 and not mode.cooperative:
        parts.append(f"{match.rounds} rounds to win")
    if match.friendly_fire and not mode.cooperative:
        parts.append("Friendly fire")
    if match.mutators.get("one_hit_kills") and not mode.cooperative:
        parts.append("One-hit kills")
    return "  ·  ".join(parts)
