"""The match rules in one line, for character select."""

from collections import Counter

from brawler.app.lobby.lobby import Lobby
from brawler.app.screens.menus.rule_rows import amount, option_path
from brawler.rules.loading.overrides import RuleOverrides
from brawler.rules.maps.arena_draw import arena_chosen
from brawler.rules.match import RANDOM
from brawler.series.series import Series

_MOST_NAMED = 3


def summary(lobby: Lobby, overrides: RuleOverrides, unfinished: Series | None = None) -> str:
    rules = overrides.rules
    mode, match = rules.mode, rules.match
    parts = [mode.name]
    for option in mode.options:
        value = overrides.value(option_path(match.mode, option))
        parts.append(f"{option.label} {amount(option.unit)(value)}")
    if not mode.has_own_maps:
        arena = arena_chosen(rules)
        parts.append("Random arena" if arena == RANDOM else rules.arenas[arena].name)
    elif not lobby.mutators:
        parts.append(mode.about)
    if match.rounds > 1 and not mode.cooperative:
        parts.append(f"{match.rounds} rounds to win")
    if playlist := rules.playlists.get(rules.playlist_id or ""):
        parts = [f"{playlist.name} series", f"First to {playlist.target} points"]
    if unfinished and unfinished.played:
        parts.append(f"Goes on with round {unfinished.played + 1}")
    if match.friendly_fire and not mode.cooperative:
        parts.append("Friendly fire")
    return "  ·  ".join(filter(None, [*parts, mutator_names(lobby)]))


def mutator_names(lobby: Lobby) -> str:
    """Those that are on, as far as a line has room."""
    names = [
        lobby.rules.mutators[name].name + f" ×{stacks}" * (stacks > 1)
        for name, stacks in Counter(lobby.mutators).items()
    ]
    if len(names) > _MOST_NAMED:
        names[_MOST_NAMED - 1 :] = [f"{len(names) - _MOST_NAMED + 1} more"]
    return ", ".join(names)
