"""Which arenas a random draw may bring up."""

from collections.abc import Collection

from brawler.rules.root import Rules


def suited_arenas(rules: Rules, mode: str, fighters: int, among: Collection[str] = ()) -> list[str]:
    """If none suits, the head count is let go first, and then the mode."""
    names = {mode, rules.modes[mode].kind}
    arenas = {name: it for name, it in rules.arenas.items() if name in among} or rules.arenas
    for_mode = {
        name: arena
        for name, arena in arenas.items()
        if not arena.modes or not names.isdisjoint(arena.modes)
    }
    for_both = [
        name for name, it in for_mode.items() if it.players.least <= fighters <= it.players.most
    ]
    return for_both or list(for_mode or arenas)
