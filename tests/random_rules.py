"""Rules made up from the schemas themselves, so that a new key is tried without more code."""

import types
from inspect import getclosurevars
from random import Random
from typing import Annotated, Literal, Union, get_args, get_origin

from pydantic import AfterValidator, BaseModel

from brawler.datafile.node import Node, merge
from brawler.datafile.problem import DataError, Place
from brawler.datafile.schema import Range
from brawler.rules.abilities import Ability
from brawler.rules.combat import Status
from brawler.rules.composing.effects import Effects
from brawler.rules.composing.patches import Mutator, Patch
from brawler.rules.composing.stats import Stats
from brawler.rules.composing.traits import Trigger
from brawler.rules.fighters import FighterClass, Strike
from brawler.rules.loading.building import build_rules
from brawler.rules.loading.layers import as_layer
from brawler.rules.loading.schema_check import catalogues
from brawler.rules.maps.grounds import Ground
from brawler.rules.powerups import Powerup
from brawler.rules.things import Thing
from tests.scenario import tree_with

BUSY = """
match: {countdown: 0, respawn: 0.2, powerups: {on_timer: 0.5}}
combat: {spirit: {start: 100}}
village: {day: 0.5, nights: {arrival: 1}}
"""
NEW = {
    "hazards": ("thing", Thing, 5),
    "statuses": ("status", Status, 2),
    "strikes": ("strike", Strike, 1),
    "powerups": ("powerup", Powerup, 2),
    "abilities": ("ability", Ability, 1),
    "patches": ("patch", Patch, 3),
    "mutators": ("mutator", Mutator, 2),
    "classes": ("fighter", FighterClass, 3),
}
RULE_CHANGES = (
    {"combat": {"fighter_radius": 0.48, "throw": {"pouch": 1}}},
    {"match": {"friendly_fire": True, "afterlife": "thing0"}},
    {"props": {"rock": {"radius": 2}, "crate": {"health": None}}},
    {"hazards": {"thing1": {"health": None, "lifetime": None, "pulse": None, "trap": None}}},
    {"hazards": {"thing2": {"missile": None, "wander": None, "charge": None, "hunt": None}}},
    {"hazards": {"thing3": {"health": 5, "shadow": 2, "catches": None}}},
    {"classes": {"fighter0": {"charging": None, "self_heal": None, "throw_styles": None}}},
)


class Inventor:
    def __init__(self, rng: Random):
        self.rng = rng
        self.ids = {kind: list(names) for kind, names in catalogues(tree_with()).items()}
        self.new = {kind: [f"{kind}{n}" for n in range(count)] for kind, _, count in NEW.values()}
        self.new["ground"] = ["ground0"]

    def rules(self):
        """Whatever the loader refuses is made up again."""
        files = {
            file: {name: self.record(schema) for name in self.new[kind]}
            for file, (kind, schema, _) in NEW.items()
        }
        files["terrain"] = {"grounds": {"ground0": self.record(Ground)}}
        for _ in range(200):
            files["arenas"] = {"arena0": self.arena()}
            try:
                tree = as_layer(Node.of(files, Place("random.yaml")))
                return build_rules(merge(tree_with(BUSY), tree))
            except DataError as error:
                for problem in error.problems:
                    self.mend(files, *problem.cause.partition(":")[0].split(".")[:2])
        raise AssertionError("no sound rules were found")

    def mend(self, files, file, name):
        if name in files.get(file, ()) and file in NEW:
            files[file][name] = self.record(NEW[file][1])
        elif file == "terrain":
            files["terrain"] = {"grounds": {"ground0": self.record(Ground)}}
        if self.rng.random() < 0.1:  # The fault may lie in a patch's changes.
            for patch in (*files["patches"].values(), *files["mutators"].values()):
                patch.pop("rules", None)

    def arena(self):
        rng = self.rng
        legend = {str(n): {"thing": name} for n, name in enumerate(self.new["thing"])}
        legend["g"] = {"ground": "ground0"}
        symbols = [*"." * 40, *"SSSP#~=TXKw^W-gg", *rng.sample(list(legend), 3)]
        width, height = rng.choice((3, 8, 12, 36)), rng.choice((2, 5, 9))
        rows = ("".join(rng.choices(symbols, k=width)) for _ in range(height))
        return {"extends": "river_crossing", "legend": legend, "map": "\n".join(rows)}

    def record(self, schema, depth=0):
        if schema is Effects:
            keys = self.rng.sample(list(Effects.model_fields), self.rng.randint(1, 4))
        else:
            keys = [
                key
                for key, field in schema.model_fields.items()
                if field.is_required() or self.rng.random() < (0.8 if key == "triggers" else 0.3)
            ]
        fields = schema.model_fields
        made = {
            key: self.value(fields[key].annotation, fields[key].metadata, key, depth + 1)
            for key in keys
        }
        if schema is Effects and depth < 4 and self.rng.random() < 0.2:
            made["more"] = self.record(Effects, depth + 1)
        if "least" in made:
            made["least"], made["most"] = sorted(made.values())
        if made.keys() & {"wander", "hunt"} and self.rng.random() < 0.9:
            made |= {"radius": self.rng.choice((0.05, 0.3, 0.5)), "swell": None}
        return self.trigger(made) if schema is Trigger else made

    def trigger(self, made):
        made["effects"] = self.record(Effects, 3)
        made["event"] = self.rng.choice((made["event"], made["event"], "timer"))
        made.pop("every", None)
        if made["event"] == "timer":
            made["every"] = self.rng.choice((0.001, 0.1, 0.5))
        if made["event"] in ("fall", "last_breath"):
            made["cooldown"] = self.rng.choice((0.001, 5))
        unfit = {"hit": (), "hurt": ("in_a_row",)}.get(
            made["event"], ("in_a_row", "attack", "damage_above", "blow")
        )
        for key in unfit:
            made.pop(key, None)
            made.get("condition", {}).pop(key, None)
        return made

    def value(self, kind, marks, key, depth):
        rng, origin, inner = self.rng, get_origin(kind), get_args(kind)
        if key == "rules":
            return rng.choice(RULE_CHANGES)
        if origin is Annotated:
            return self.value(inner[0], [*marks, *inner[1:]], key, depth)
        if origin in (Union, types.UnionType):
            return self.value(inner[0], marks, key, depth)
        if origin is Literal:
            return rng.choice(inner)
        if origin is tuple:
            return [self.value(inner[0], (), key, depth) for _ in range(rng.randint(0, 2))]
        if origin is dict:
            return {
                self.value(inner[0], (), key, depth): self.value(inner[1], (), "", depth)
                for _ in range(rng.randint(1, 3))
            }
        if issubclass(kind, BaseModel):
            return self.record(kind, depth)
        if kind is bool:
            return rng.random() < 0.5 or key == "enabled"
        return self.word(marks, key) if kind is str else self.number(kind, marks)

    def number(self, kind, marks):
        span = next(mark for mark in marks if isinstance(mark, Range))
        modest = min(max(self.rng.uniform(0, 3), span.low), span.high)
        anywhere = self.rng.uniform(span.low, span.high)
        return kind(self.rng.choice((span.low, span.high, anywhere, modest, modest, modest)))

    def word(self, marks, key):
        words = {"modifiers": Stats.model_fields, "charging": ("melee", "throw", "special", "use")}
        if key in words:
            return self.rng.choice(list(words[key]))
        for mark in marks:
            if isinstance(mark, AfterValidator) and (
                kind := getclosurevars(mark.func).nonlocals.get("catalogue")
            ):
                own = self.rng.random() < 0.7 and self.new.get(kind)
                return self.rng.choice(own or self.ids[kind])
        return self.rng.choice(("crate", "disguise", "é.x"))
