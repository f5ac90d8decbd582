"""Which of an arena's things and grounds can catch a fighter, and what each counts as."""

from collections.abc import Iterator

from brawler.rules.composing.effects import Effects
from brawler.rules.maps.layout import lay_out
from brawler.rules.root import Rules
from brawler.rules.things import Thing


def hazards_of(rules: Rules, arena: str) -> dict[str, str]:
    """By cause. What a creature or a trap becomes or sends, such as a wire's arrows, is its own."""
    layout = lay_out(rules.arenas[arena], rules.terrain)
    placed = dict.fromkeys(name for name, _ in layout.things)
    grounds = dict.fromkeys(name for row in layout.grounds for name in row)
    names = {
        drop: drop for name in grounds for drop in _opens_into(rules, name) if drop not in grounds
    }
    for name in placed:
        thing = rules.things[name]
        if thing.enabled:
            family = [it for it in _descendants(rules, name) if it not in rules.gear]
            harmful = [it for it in family if _can_catch(rules.things[it])]
            names = dict.fromkeys(harmful, harmful[0] if harmful else name) | names
    return names


def _opens_into(rules: Rules, name: str) -> list[str]:
    """The drops that a ground can become, as a trapdoor does."""
    grounds = rules.terrain.grounds
    found = [name] * (name in grounds)
    for each in found:
        found += [it for it in dict.fromkeys(grounds[each].becomes.values()) if it not in found]
    return [it for it in found if grounds[it].drop]


def _descendants(rules: Rules, name: str) -> list[str]:
    """Itself first, and then the nearest."""
    found = [name]
    for each in found:
        thing = rules.things[each]
        young = [thing.nest.thing] if thing.nest else []
        steps = [it.first(kind) for it in _effects(thing) for kind in ("spawn", "become")]
        young += [step.thing for step in steps if step]
        found += [it for it in dict.fromkeys(young) if it not in found]
    return found


def _can_catch(thing: Thing) -> bool:
    blasts = [blast.hit for it in _effects(thing) if (blast := it.first("blast"))]
    hurts = any(it.first("hit") for it in _effects(thing)) or any(hit.damage for hit in blasts)
    return bool(hurts or thing.trap or (thing.missile and thing.missile.hit))


def _effects(thing: Thing) -> Iterator[Effects]:
    yield thing.on_end
    yield from (part.effects for part in (thing.touch, thing.trap, thing.pulse, thing.hunt) if part)
    yield from (trigger.effects for trigger in thing.triggers.values())
    if thing.nest:
        yield thing.nest.roused
    if thing.trap:
        yield thing.trap.alarm
