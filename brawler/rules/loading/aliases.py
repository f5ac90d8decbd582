"""The keys that have moved since a release, and where they are now."""

from collections.abc import Iterator

from brawler.datafile.aliases import Alias
from brawler.rules.composing.effects import Effects
from brawler.rules.modes import MODE_SCHEMAS

NO_EFFECTS = dict.fromkeys(Effects.model_fields)


def _of_a_class(file: str) -> Iterator[Alias]:
    """A mapping's keys move first, and then the mapping."""
    entry = f"{file}.*"
    combo, armor, triggers = f"{entry}.combo", f"{entry}.reverse_armor", f"{entry}.triggers"
    yield Alias(f"{entry}.kindling", f"{entry}.spirit_regen")
    yield Alias(f"{entry}.rally", f"{entry}.self_heal")
    yield Alias(f"{combo}.every", f"{combo}.condition.in_a_row")
    yield Alias(f"{combo}.melee_only", f"{combo}.condition.attack", switch=("any", "melee"))
    yield Alias(f"{combo}.power", f"{combo}.blow.power", 1.0)
    yield Alias(f"{combo}.statuses", f"{combo}.blow.statuses", {})
    yield Alias(combo, f"{triggers}.combo", implies={f"{triggers}.combo.event": "hit"})
    yield Alias(f"{armor}.growth", f"{entry}.armor_bane", goes_with_parent=True)
    yield Alias(f"{armor}.heavy_above", f"{armor}.condition.damage_above")
    yield Alias(f"{armor}.heavy", f"{armor}.blow.power")
    clang = f"{triggers}.reverse_armor"
    yield Alias(armor, clang, implies={f"{clang}.event": "hurt"})
    death = f"{triggers}.on_death"
    yield Alias(f"{entry}.on_death", f"{death}.effects", NO_EFFECTS, {f"{death}.event": "death"})
    forage, gift = f"{triggers}.forage", {"event": "timer", "effects": {"give": {}}}
    yield Alias(f"{entry}.forage", f"{forage}.every", 0.0, {forage: gift})


_ALIASES = (
    *_of_a_class("classes"),
    *_of_a_class("champions"),
    Alias("**.hit.spares", "**.hit.non_lethal"),
    Alias("strikes.*.mighty", "strikes.*.uninterruptible"),
    Alias("statuses.*.move", "statuses.*.modifiers.move_speed.times", 1.0),
    Alias("statuses.*.attack_rate", "statuses.*.modifiers.attack_rate.times", 1.0),
    Alias("match.one_hit_kills", "match.mutators.one_hit_kills", False),
    Alias("match.catch_up", "match.mutators.catch_up", False),
    Alias("match.catch_up_statuses", "mutators.catch_up.triggers.ward.effects.boon.statuses", {}),
)


def aliases() -> tuple[Alias, ...]:
    """In the order in which they are followed."""
    return (*(alias for mode in MODE_SCHEMAS.values() for alias in mode.aliases), *_ALIASES)
