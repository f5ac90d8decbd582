"""An arena as dense as River Crossing and far larger, to show what grows with area."""

from brawler.rules.root import Rules

LARGE = "large"
_WALL, _LAKE, _GRASS = "#", ";", "."
_NO_SPAWNS = str.maketrans("Ss", ".:")


def with_large_arena(rules: Rules, columns: int = 128, rows: int = 64) -> Rules:
    """River Crossing lies in the middle. Round it, its land repeats without spawns."""
    river = rules.arenas["river_crossing"]
    terrain = [row.replace(_LAKE, _GRASS) for row in river.rows[1:]]
    width, height = len(terrain[0]), len(terrain)
    left, top = (columns - width) // 2, (rows - height + 1) // 2

    def symbol(x: int, y: int) -> str:
        own = terrain[y % height][x % width]
        return own if 0 <= x < width and 0 <= y < height else own.translate(_NO_SPAWNS)

    lines = ["".join(symbol(x - left, y - top) for x in range(columns)) for y in range(1, rows)]
    drawing = "\n".join([_WALL * columns, *lines])
    large = river.model_copy(update={"name": "Large", "map": drawing})
    return rules.changed(arenas=rules.arenas | {LARGE: large})
