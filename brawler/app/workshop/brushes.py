"""What the editor's cursor can do, and the grounds and things that it offers."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from brawler.datafile.node import Node
from brawler.rules.maps.layout import VOID
from brawler.rules.root import Rules

Kind = Literal["ground", "thing", "spot", "erase", "fill", "turn", "link", "path", "pick"]


class Brush(NamedTuple):
    kind: Kind
    name: str
    about: str = ""
    id: str | None = None
    icon: str = ""


TOOLS = (
    Brush("erase", "Erase", "Takes away a thing or a spot, and then the ground.", icon="ui/eraser"),
    Brush("fill", "Fill", "Pours the last ground over all that is alike.", icon="ui/bucket"),
    Brush("pick", "Pick", "Takes up whatever is there.", icon="ui/dropper"),
    Brush("turn", "Turn", "Turns a cannon, a screen or a current.", icon="ui/turn"),
    Brush("link", "Link", "Choose a gong or a gate, and then what it works.", icon="things/gong"),
    Brush("path", "Draw a path", "Choose a raft, and then where it goes.", icon="things/raft"),
)
SPOTS = (
    Brush("spot", "Spawn", "Fighters begin and return here.", "spawn", "ui/spawn"),
    Brush("spot", "Powerup", "Powerups appear here.", "powerup", "ui/powerup"),
    Brush("spot", "Respawn", "Fighters return here, but nobody begins.", "respawn", "ui/life"),
    Brush("spot", "Refuge", "The arena closes in on it.", "refuge", "ui/sun"),
)
_FILES = {"mechanisms": "Mechanisms", "props": "Props", "hazards": "Hazards"}


def palette(rules: Rules) -> dict[str, list[Brush]]:
    """By heading. It leaves out what only comes of something else, such as a falling tree."""
    legends = rules.terrain.legend, *(arena.legend for arena in rules.arenas.values())
    placed = {name for it in legends for tile in it.values() for name in (tile.ground, tile.thing)}
    placed |= {arena.floor for arena in rules.arenas.values()}
    grounds, files = rules.terrain.grounds, (*_FILES, "statuses")
    stages = {name for ground in grounds.values() for name in ground.becomes.values()}
    stages |= {name for name, ground in grounds.items() if ground.covers}
    stages |= {name for file in files for name in _things_named(rules.source.at([file]))}
    left_out = stages - placed
    sections = {
        "Tools": list(TOOLS),
        "Spots": list(SPOTS),
        "Grounds": [ground_brush(name) for name in (*grounds, VOID) if name not in left_out],
    }
    for file, heading in _FILES.items():
        sections[heading] = [
            thing_brush(rules, it) for it in getattr(rules, file) if it not in left_out
        ]
    return sections


def ground_brush(ground: str) -> Brush:
    name = "Outside" if ground == VOID else ground.replace("_", " ").capitalize()
    return Brush("ground", name, "Hold the button and move, to paint a stroke.", ground)


def thing_brush(rules: Rules, thing_id: str) -> Brush:
    thing = rules.things[thing_id]
    is_shade = thing.shadow and not thing.blocks  # A cloud shows only as its shadow.
    is_plain = [it.name for it in rules.things.values()].count(thing.name) == 1
    name = thing.name if thing.name and is_plain else thing_id.replace("_", " ").capitalize()
    raised = (it for it in rules.things.values() if it.name == thing.name != "" and it.blocks)
    look = (thing if thing.blocks else next(raised, thing)).look  # A sunken gate is a mere slot.
    return Brush("thing", name, thing.about, thing_id, "ui/moon" if is_shade else f"things/{look}")


def _things_named(node: Node, key: str = "") -> Iterator[str]:
    if isinstance(node.value, str) and key not in ("look", "name", "about", "extends", "cause"):
        yield node.value
    for inner, branch in node.branches.items():
        yield from _things_named(branch, inner)
