"""Where the keys that village.yaml once held are now."""

from collections.abc import Iterator

from brawler.datafile.aliases import Alias
from brawler.rules.loading.aliases import NO_EFFECTS

_BONUSES = {
    "attack": "damage.percent",
    "attack_rate": "attack_rate.percent",
    "critical_chance": "critical_chance.plus",
    "health": "health.percent",
    "gold": "gold.percent",
}
_POWER, _DASH = "village.powers.*", "village.powers.*.triggers.on_dash"


def _of_bonuses(entry: str) -> Iterator[Alias]:
    for old, new in _BONUSES.items():
        yield Alias(f"{entry}.gives.{old}", f"{entry}.gives.{new}", 0.0)
    yield Alias(f"{entry}.gives", f"{entry}.modifiers")


ALIASES = (
    Alias("village.raiders", "enemies"),
    Alias("village.most_skills", "combat.most_abilities"),
    *(
        Alias(f"village.scrolls.*.{key}", f"abilities.*.{key}")
        for key in ("name", "icon", "about", "cooldown", "use", "tactic")
    ),
    *_of_bonuses("village.upgrades.*"),
    *_of_bonuses(_POWER),
    Alias(f"{_POWER}.on_dash", f"{_DASH}.effects", NO_EFFECTS, {f"{_DASH}.event": "dash"}),
    Alias(f"{_POWER}.cooldown", f"{_DASH}.cooldown", 0.0, {f"{_DASH}.event": "dash"}),
    Alias("village.powers", "patches"),
)
