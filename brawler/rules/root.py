"""All the rules in force. Each field is one file in config/."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

from brawler.datafile.node import Node
from brawler.datafile.schema import Id, Record
from brawler.protocol.command import Order
from brawler.protocol.frame import WORN
from brawler.rules.abilities import Ability
from brawler.rules.bot_difficulty import BotDifficulty
from brawler.rules.combat import Combat, Status, Style
from brawler.rules.composing.mutator_sets import Preset
from brawler.rules.composing.patches import Charm, Mutator, Patch
from brawler.rules.composing.traits import Traits
from brawler.rules.enemies import Enemy
from brawler.rules.fighters import FighterClass, Strike
from brawler.rules.journey.regions import Region
from brawler.rules.maps.arenas import Arena, Terrain
from brawler.rules.maps.generator import Generator
from brawler.rules.maps.grounds import peril_of
from brawler.rules.match import UNCHOSEN, MatchRules
from brawler.rules.modes import AnyModeRules, ModeRules
from brawler.rules.playlists import Playlist
from brawler.rules.powerups import Powerup
from brawler.rules.things import Thing


class Rules(Record):
    classes: dict[Id, FighterClass]
    strikes: dict[Id, Strike]
    combat: Combat
    statuses: dict[Id, Status]
    powerups: dict[Id, Powerup]
    gear: dict[Id, Thing]
    hazards: dict[Id, Thing]
    props: dict[Id, Thing]
    mechanisms: dict[Id, Thing]
    terrain: Terrain
    arenas: dict[Id, Arena]
    modes: dict[Id, AnyModeRules]
    match: MatchRules
    bots: dict[Id, BotDifficulty]
    enemies: dict[Id, Enemy]
    village_things: dict[Id, Thing]
    champions: dict[Id, FighterClass]
    abilities: dict[Id, Ability]
    patches: dict[Id, Patch]
    mutators: dict[Id, Mutator]
    presets: dict[Id, Preset]
    playlists: dict[Id, Playlist]
    charms: dict[Id, Charm]
    charm_things: dict[Id, Thing]
    item_things: dict[Id, Thing]
    mode_things: dict[Id, Thing]
    mutator_things: dict[Id, Thing]
    journey_things: dict[Id, Thing]
    regions: dict[Id, Region]
    generator: Generator

    @property
    def mode(self) -> ModeRules:
        """The one that is played unless another is named."""
        return self.modes[self.match.mode]

    @property
    def playlist_id(self) -> str | None:
        """The one that Fight plays. None if one mode or arena has been chosen."""
        unchosen = all(getattr(self.match, key) == value for key, value in UNCHOSEN.items())
        return self.match.playlist if unchosen and self.match.playlist in self.playlists else None

    def changed(self, **files: Any) -> "Rules":
        """Unchecked. Unlike `model_copy`, it keeps nothing that was worked out from the old."""
        kept = {name: getattr(self, name) for name in Rules.model_fields}
        return Rules.model_construct(**kept | files).read_from(self.source)

    def read_from(self, source: Node) -> Self:
        vars(self)["source"] = source
        return self

    @cached_property
    def source(self) -> Node:
        """The merged files. A patch changes these, so that it reaches all that extends an entry."""
        raise ValueError("These rules did not come from the loader.")

    @cached_property
    def patched(self) -> "dict[tuple[str, ...], Rules]":
        """What patches have made of these rules, kept because a rollback asks again."""
        return {}

    def throw_styles(self, class_id: str) -> dict[str, Style]:
        return self.classes[class_id].throw_styles or self.combat.throw.styles

    @cached_property
    def all_patches(self) -> dict[str, Patch]:
        """A mod may be older than a charm, and have a patch of the same name."""
        return {**self.charms, **self.patches, **self.mutators}

    @cached_property
    def charms_in_play(self) -> dict[str, Charm]:
        """Less any that has given way to its namesake."""
        return {name: it for name, it in self.charms.items() if self.all_patches[name] is it}

    @cached_property
    def charm_marks(self) -> dict[str, str]:
        """How each shows on its bearer."""
        return {name: WORN + it.icon for name, it in self.charms_in_play.items()}

    @cached_property
    def patch_marks(self) -> dict[str, str]:
        return {name: it.mark for name, it in self.all_patches.items() if it.mark}

    @cached_property
    def patches_with_roles(self) -> frozenset[str]:
        return frozenset(name for name, patch in self.all_patches.items() if patch.role)

    @cached_property
    def traits(self) -> dict[str, Traits]:
        """Every entry that has any, under a name such as `status.slow`."""
        homes: dict[str, Mapping[str, Traits]] = {
            "class": self.classes,
            "thing": self.things,
            "mode": self.modes,
            "patch": self.all_patches,
            "powerup": self.powerups,
            "status": self.statuses,
            "ground": self.terrain.grounds,
        }
        return {
            f"{home}.{name}": entry
            for home, entries in homes.items()
            for name, entry in entries.items()
            if entry.has_traits
        }

    @cached_property
    def item_traits(self) -> frozenset[str]:
        """The keys of `traits` whose blows are an item's: a powerup's, and what its use gives."""
        boons = [boon for it in self.powerups.values() if (boon := it.use.first("boon"))]
        given = [f"status.{name}" for boon in boons for name in boon.statuses]
        return frozenset([*given, *(f"powerup.{name}" for name in self.powerups)])

    @cached_property
    def things(self) -> dict[str, Thing]:
        """A mod may be older than some of these files, and have a thing of the same name."""
        newest = self.journey_things | self.mutator_things | self.mode_things | self.item_things
        newer = newest | self.charm_things | self.mechanisms
        return newer | self.gear | self.hazards | self.props | self.village_things

    @cached_property
    def disturbances(self) -> frozenset[str]:
        """All that can change some ground."""
        return frozenset(how for ground in self.terrain.grounds.values() for how in ground.becomes)

    @cached_property
    def perils(self) -> dict[str, float]:
        """Of each ground."""
        grounds = self.terrain.grounds
        return {name: peril_of(name, grounds, self.statuses) for name in grounds}

    @cached_property
    def warnings(self) -> frozenset[str]:
        """The things that mark where harm will come."""
        return frozenset(name for name, it in self.things.items() if it.danger or it.line)

    @cached_property
    def cures(self) -> dict[str, list[str]]:
        """For each status that hurts, the grounds that end it."""
        return {
            ill: [
                name
                for name, ground in self.terrain.grounds.items()
                if any(ill in self.statuses[given].quenches for given in ground.statuses)
            ]
            for ill, status in self.statuses.items()
            if status.damage
        }

    @cached_property
    def blades(self) -> dict[str, Strike]:
        """Each class's melee."""
        return {name: self.strikes[kind.melee] for name, kind in self.classes.items()}

    @cached_property
    def reaches(self) -> dict[str, float]:
        """From centre to centre, the farthest that each class's melee hits."""
        radius = self.combat.fighter_radius
        return {name: blade.reach + blade.lunge + radius for name, blade in self.blades.items()}

    @cached_property
    def statuses_that(self) -> dict[str, frozenset[str]]:
        """For each of a status's keys, such as `holds`, the statuses that have it set."""
        return {
            trait: frozenset(name for name, each in self.statuses.items() if getattr(each, trait))
            for trait in Status.model_fields
        }


@dataclass(frozen=True, slots=True)
class ReplaceRules(Order):
    rules: Rules
