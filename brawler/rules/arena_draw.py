"""Which arenas a random draw may bring up."""

from collections.abc import Collection

from brawler.rules.root import Rules


def suited_arenas(rules: Rules, mode: str, fighters: int, among: Collection[str] = ()) -> list[str]:
    """If none suits, those whose head count is nearest, for the mode if any is."""
    names = {mode, rules.modes[mode].kind}
    arenas = {name: it for name, it in rules.arenas.items() if name in among} or rules.arenas
    for_mode = {
        name: arena
        for name, arena in arenas.items()
        if not arena.modes or not names.isdisjoint(arena.modes)
    }
    misfits = {
        name: max(0, it.players.least - fighters, fighters - it.players.most)
        for name, it in (for_mode or arenas).items()
    }
    least = min(misfits.values())
    return [name for name, misfit in misfits.items() if misfit == least]
