"""Which arenas a random draw may bring up."""

from brawler.rules.root import Rules


def suited_arenas(rules: Rules, mode: str, fighters: int) -> list[str]:
    """If none suits, the head count is let go first, and then the mode."""
    names = {mode, rules.modes[mode].kind}
    for_mode = {
        name: arena
        for name, arena in rules.arenas.items()
        if not arena.modes or not names.isdisjoint(arena.modes)
    }
    for_both = [
        name for name, it in for_mode.items() if it.players.least <= fighters <= it.players.most
    ]
    return for_both or list(for_mode or rules.arenas)
