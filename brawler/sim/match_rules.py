"""From the rules as they were loaded to those that one match is played under."""

from brawler.protocol.setup import MatchSetup
from brawler.rules.modes import PRACTICE, PRACTICE_RULES, ModeRules
from brawler.rules.root import Rules
from brawler.sim.mode import MODES


def mode_id(rules: Rules, setup: MatchSetup) -> str:
    return PRACTICE if setup.practice else setup.mode or rules.match.mode


def mode_rules(rules: Rules, setup: MatchSetup) -> ModeRules:
    return PRACTICE_RULES if setup.practice else rules.modes[mode_id(rules, setup)].for_setup(setup)


def mutators_for(rules: Rules, setup: MatchSetup) -> tuple[str, ...]:
    if setup.mutators is not None:
        return tuple(setup.mutators)
    return switched_on(rules, mode_rules(rules, setup))


def switched_on(rules: Rules, mode: ModeRules) -> tuple[str, ...]:
    """Less those that the mode cannot take."""
    return tuple(
        name
        for name, mutator in rules.mutators.items()
        if rules.match.mutators[name]
        and not (mutator.versus_only and mode.cooperative)
        and mode.takes(name)
    )


def for_mode(rules: Rules, mode: str, own: ModeRules) -> Rules:
    """Champions count as classes where enemies come, and nothing turns friends on one another."""
    rules = rules.changed(modes=rules.modes | {mode: own})
    match: dict[str, object] = {}
    if own.cooperative:
        match["friendly_fire"] = False
        champions = {name: it for name, it in rules.champions.items() if name not in rules.classes}
        rules = rules.changed(classes=rules.classes | champions)
    if own.respawn is not None:
        match["respawn"] = own.respawn
    if own.bare:
        match["powerups"] = rules.match.powerups.model_copy(update={"preset": "none"})
    if own.own_arena:
        match["arena"] = mode
        rules = rules.changed(arenas={mode: own.own_arena})
    return MODES[own.kind].adapt(rules.changed(match=rules.match.model_copy(update=match)), own)
