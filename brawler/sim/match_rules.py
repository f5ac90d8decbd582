"""From the rules as they were loaded to those that one match is played under."""

from brawler.rules.modes import ModeRules
from brawler.rules.root import Rules
from brawler.sim.mode import MODES


def for_mode(rules: Rules, mode: str, own: ModeRules) -> Rules:
    """Champions count as classes where enemies come, and nothing turns friends on one another."""
    rules = rules.changed(modes=rules.modes | {mode: own})
    match: dict[str, object] = {}
    if own.cooperative:
        match |= {"friendly_fire": False, "one_hit_kills": False, "catch_up": False}
        champions = {name: it for name, it in rules.champions.items() if name not in rules.classes}
        rules = rules.changed(classes=rules.classes | champions)
    if own.own_arena:
        match["arena"] = mode
        rules = rules.changed(arenas={mode: own.own_arena})
    return MODES[own.kind].adapt(rules.changed(match=rules.match.model_copy(update=match)), own)
