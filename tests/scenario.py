"""Sets a scene with a small ASCII map, in which the digits are the seats' fighters."""

from dataclasses import replace
from functools import cache
from textwrap import dedent, indent

from brawler.datafile.folders import shipped
from brawler.datafile.node import merge
from brawler.datafile.reader import parse_yaml
from brawler.protocol.command import Action, Command
from brawler.protocol.setup import MatchSetup, SeatSetup
from brawler.rules.loading.building import build_rules
from brawler.rules.loading.layers import as_layer, read_layers
from brawler.rules.maps.arenas import Arena
from brawler.sim.combat import inventory
from brawler.sim.core.components import NATURE
from brawler.sim.core.queued import PendingDamage
from brawler.sim.create_world import create_world
from brawler.sim.entities.things import add_thing
from brawler.sim.export.frame import frame_of
from brawler.sim.orders import carry_out
from brawler.sim.step import step

# A class with round numbers and no tricks, so that balancing the real ones breaks no test.
PLAIN_CLASS = """
plain: {name: Plain, look: ashigaru, health: 100, armor: 0, move_speed: 6, throw_speed: 2,
        melee_damage: 25, melee: katana, dash_cooldown: 0.8, block_cooldown: 0.8}
"""
QUIET_MATCH = "{countdown: 0, powerups: {most: 0}}"
PLAIN = f"classes:{indent(PLAIN_CLASS, '  ')}match: {QUIET_MATCH}"
FIELD = """
    ........................
    ........................
    ........................
    .0....................1.
    ........................
    ........................
    ........................
"""


@cache
def _shipped_tree():
    return read_layers([shipped("config")], [])


def tree_with(*layers):
    tree = _shipped_tree()
    for layer in layers:
        tree = merge(tree, as_layer(parse_yaml(dedent(layer), "test.yaml")))
    return tree


@cache
def rules_with(*layers):
    return build_rules(tree_with(*layers))


def bot_setup(classes, skill="normal", teams=None, **choices):
    seats = tuple(
        SeatSetup(seat=seat, class_id=name, skill=skill, team=teams and teams[seat])
        for seat, name in enumerate(classes)
    )
    return MatchSetup(seats=seats, **choices)


def press(action, move=0j, aim=0j):
    return Command(move, aim, frozenset({Action(action)}))


def hold(action, move=0j, aim=0j):
    return Command(move, aim, held=frozenset({Action(action)}))


class Scenario:
    """Even seats start facing right and odd seats left. `rules` are YAML, or loaded already."""

    def __init__(
        self,
        picture=FIELD,
        *classes,
        rules="",
        teams=None,
        legend=None,
        arena=None,
        patches=None,
        **choices,
    ):
        rows = dedent(picture).split()
        places = {
            int(symbol): complex(x + 0.5, y + 0.5)
            for y, row in enumerate(rows)
            for x, symbol in enumerate(row)
            if symbol.isdigit()
        }
        symbols = {str(seat): {"spot": "spawn"} for seat in places}
        symbols |= {
            key: tile if isinstance(tile, dict) else {"thing": tile}
            for key, tile in (legend or {}).items()
        }
        arena = Arena(
            name="Test",
            theme="dusk",
            floor="grass",
            legend=symbols,
            map="\n".join(rows),
            **arena or {},
        )
        loaded = rules_with(PLAIN, rules) if isinstance(rules, str) else rules
        self.rules = loaded.changed(arenas={"test": arena})
        classes = (*classes, *["plain"] * len(places))[: len(places)]
        setup = bot_setup(classes, None, teams, arena="test", **choices)
        if patches:
            seats = [replace(it, patches=patches.get(it.seat, ())) for it in setup.seats]
            setup = replace(setup, seats=tuple(seats))
        self.world = create_world(self.rules, setup)
        self.world.events.clear()
        self.events = []
        for seat, at in places.items():
            self.put(seat, at)
            self.body(seat).facing = -1 if seat % 2 else 1

    def run(self, ticks=1, *commands, orders=()):
        """Gives each seat, in order, the same command in every tick. A dict steers by entity."""
        for order in orders:
            carry_out(self.world, order)
        for _ in range(ticks):
            given = {
                self.entity(seat) or self.world.players[seat].ghost: command
                for seat, command in enumerate(commands)
                if isinstance(command, Command)
            }
            given |= next((each for each in commands if isinstance(each, dict)), {})
            self.events += step(self.world, given)
        return self

    def until(self, kind, *commands, limit=900):
        """The number of ticks that it took."""
        before = len(self.seen(kind))
        for tick in range(1, limit + 1):
            if len(self.run(1, *commands).seen(kind)) > before:
                return tick
        raise AssertionError(f"no '{kind}' in {limit} ticks")

    def seen(self, kind, **details):
        return [
            event
            for event in self.events
            if event.kind == kind and all(getattr(event, key) == details[key] for key in details)
        ]

    def entity(self, seat):
        return self.world.players[seat].entity

    def body(self, seat):
        return self.world.bodies[self.entity(seat)]

    def fighter(self, seat):
        return self.world.fighters[self.entity(seat)]

    def vitals(self, seat):
        return self.world.vitals[self.entity(seat)]

    def at(self, seat):
        return self.body(seat).at

    def lost(self, seat):
        return round(self.vitals(seat).full - self.vitals(seat).health, 6)

    def frame(self):
        return frame_of(self.world)

    def card(self, seat):
        return frame_of(self.world).cards[seat]

    def counter(self, seat, name):
        return next(each.value for each in self.card(seat).counters if each.id == name)

    def items(self, look):
        return [item for item in frame_of(self.world).entities if item.look == look]

    def things(self, thing_id):
        return [entity for entity, name in self.world.things.items() if name == thing_id]

    def put(self, seat, at):
        self.body(seat).at = at
        self.world.arena.space.move(self.entity(seat), at)
        return self

    def add(self, thing_id, at, facing=1):
        return add_thing(self.world, thing_id, at, facing)

    def give(self, seat, powerup):
        inventory.hold(self.world, self.entity(seat), [*self.fighter(seat).powerups, powerup])
        return self

    def wound(self, seat, damage=10_000, by=None):
        """It lands in the next tick."""
        owner = NATURE if by is None else self.world.owners[self.entity(by)]
        self.world.pending_damage.append(PendingDamage(self.entity(seat), owner, "test", damage))
        return self
