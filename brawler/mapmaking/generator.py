"""A new arena from a seed and a head count. The same rules give the same one on any machine."""

from brawler.mapmaking.floor_plans import PLANS, Plan
from brawler.mapmaking.furnishing import Furnishing
from brawler.mapmaking.sketch import Sketch
from brawler.protocol.rng import Rng
from brawler.protocol.setup import MatchSetup, SetupError
from brawler.protocol.units import MOST_SEATS
from brawler.rules.maps.arenas import Arena, ArenaClosing, HeadCount
from brawler.rules.maps.generator import ArenaStyle, Stamp
from brawler.rules.match import GENERATED
from brawler.rules.root import Rules

_TRIES, _TILES_A_PROP = 40, 26


def generate_arena(rules: Rules, seed: int, players: int) -> Arena:
    """Raises SetupError if the rules leave nothing to make one of."""
    players, rng = max(2, min(MOST_SEATS, players)), Rng.seeded(f"arena {seed} {players}")
    styles = [style for style in rules.generator.styles.values() if _has_grounds(rules, style)]
    for _ in range(_TRIES if styles else 0):
        if (sketch := _sketch(rules, rng.choice(styles), players, rng)) and not sketch.flaws(rules):
            return sketch.as_arena(rules.terrain)
    raise SetupError("No arena can be generated from what generator.yaml names.")


def with_generated_arena(rules: Rules, setup: MatchSetup) -> Rules:
    """If the setup asks for one. It is made from the match's seed."""
    if setup.arena != GENERATED or GENERATED in rules.arenas:
        return rules
    arena = generate_arena(rules, setup.seed, len(setup.seats))
    return rules.changed(arenas=rules.arenas | {GENERATED: arena})


def _sketch(rules: Rules, style: ArenaStyle, players: int, rng: Rng) -> Sketch | None:
    size, (draw, nouns) = rules.generator.sizes[players - 2], PLANS[rng.choice(style.plans)]
    draw(plan := Plan(size.width // 2, size.height // 2, rng))
    furnishing, known = Furnishing(plan, style), rules.generator.mechanisms
    stamps = [known[it] for it in style.mechanisms if it in known and _has_parts(rules, known[it])]
    rng.shuffle(stamps)
    wanted, laid = 1 + (players > 3), list[Stamp]()
    furnishing.add_spawns(max(4, players))
    for stamp in stamps:
        if len(laid) < wanted and furnishing.add_stamp(stamp):
            laid.append(stamp)
    furnishing.add_powerups(2 if players < 5 else 4)
    props = [name for name in style.props if name in rules.things]
    furnishing.add_props(props, len(plan.parts) // _TILES_A_PROP)
    if len(furnishing.spawns) < players or (stamps and not laid):
        return None
    about = ", and ".join(stamp.about for stamp in laid)
    arena = Arena.model_construct(
        name=f"{rng.choice(style.names)[:14]} {rng.choice(nouns)}",
        about=about and f"{about[0].upper()}{about[1:]}.",
        theme=style.theme,
        floor=style.floor,
        players=HeadCount(
            least=max(2, players - 1), most=min(len(furnishing.spawns), players + 1, MOST_SEATS)
        ),
        closing=ArenaClosing.model_construct(ground=style.closing),
        map="",
    )
    width, height = furnishing.size
    return Sketch(
        arena, tuple(tuple(furnishing.tiles[x, y] for x in range(width)) for y in range(height))
    )


def _has_grounds(rules: Rules, style: ArenaStyle) -> bool:
    wanted = style.floor, style.drop, style.bridge, style.accent, style.closing
    return all(name in rules.terrain.grounds for name in wanted if name)


def _has_parts(rules: Rules, stamp: Stamp) -> bool:
    grounds, things = {None, *rules.terrain.grounds}, {None, *rules.things}
    return all(it.ground in grounds and it.thing in things for it in stamp.legend.values())
