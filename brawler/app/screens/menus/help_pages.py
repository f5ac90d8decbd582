"""The pages of How to play, written from the rules in force."""

from collections.abc import Iterator
from itertools import cycle
from typing import NamedTuple

from brawler.input.bindings import Control
from brawler.modes.village.rules import village_rules
from brawler.protocol.units import Vec
from brawler.rules.root import Rules

_MOST_ON_A_PAGE = 12
_STAR, _HAND = "things/star", 36 - 30j
_PROPS: dict[str, tuple[tuple[str, Vec, Vec], ...]] = {
    "Move": (("effects/puff", -14 - 2j, -20),),
    "Melee": (("effects/slash", 26 - 28j, 0),),
    "Throw": ((_STAR, _HAND, 50),),
    "Dash": (("effects/trail", -6 - 18j, -20), ("effects/puff", -14 - 2j, -20)),
    "Block": (("effects/guard", 16 - 30j, 0), (_STAR, 52 - 30j, 36 - 16j)),
    "Special": (("effects/whirl", -24j, 0), ("effects/spark", 50 - 60j, 14 - 14j)),
    "Powerup": (("things/pickup", 52 - 86j, 0), ("icons/bear_trap", 52 - 86j, 0)),
    "Throw style": tuple((_STAR, _HAND, 46 + way * 26j) for way in (-1, 0, 1)),
    "Shadow-step": (("things/step_mark", 50 - 62j, 0), ("effects/puff", -8j, -30j)),
}


class Entry(NamedTuple):
    title: str
    text: str
    look: str
    pose: str = "idle"
    control: Control | None = None
    props: tuple[tuple[str, Vec, Vec], ...] = ()
    """Looks that go with a fighter: where each starts, from its feet, and how far it flies."""


class HelpPage(NamedTuple):
    title: str
    entries: list[Entry]


def pages_of(rules: Rules) -> Iterator[HelpPage]:
    chapters = {
        "Moves": list(_moves(rules)),
        "Classes": [
            Entry(
                kind.name,
                f"{kind.passive} {kind.special.name}: {kind.special.about}"
                if kind.special
                else kind.passive,
                f"fighters/{kind.look}",
            )
            for kind in rules.classes.values()
        ],
        "Powerups": [
            Entry(powerup.name, powerup.about, f"icons/{powerup.icon}")
            for powerup in rules.powerups.values()
            if powerup.enabled
        ],
        "Hazards": list(_hazards(rules)),
        "The village": list(_village(rules)),
    }
    for title, entries in chapters.items():
        for first in range(0, len(entries), _MOST_ON_A_PAGE):
            yield HelpPage(title, entries[first : first + _MOST_ON_A_PAGE])


def _moves(rules: Rules) -> Iterator[Entry]:
    combat, cast = rules.combat, cycle(rules.classes.values())
    throw, block, hiding = combat.throw, combat.block, combat.hiding
    styles = ", ".join(f"{style.name} ({style.damage:g})" for style in throw.styles.values())
    for title, pose, control, text in (
        (
            "Move",
            "run",
            Control.UP,
            "You face the way you run, and attacks find a nearby enemy. The right stick aims.",
        ),
        ("Melee", "melee", Control.MELEE, "Hits hardest, and knocks back. Swings that meet clash."),
        (
            "Throw",
            "throw",
            Control.THROW,
            f"You carry {throw.pouch} stars, and regain one every {throw.refill:g} s.",
        ),
        (
            "Dash",
            "dash",
            Control.DASH,
            f"Nothing can hurt you for its first {combat.dash.invulnerable:.2f} s.",
        ),
        (
            "Block",
            "block",
            Control.BLOCK,
            f"Guards your front for {block.duration:g} s. "
            "Just in time, it parries: stars fly back and blades stagger.",
        ),
        (
            "Special",
            "special",
            Control.SPECIAL,
            "Costs spirit, the blue bar, which fills as you fight.",
        ),
        ("Powerup", "victory", Control.USE, "Walk over one to hold it, and use it when you like."),
        (
            "Throw style",
            "throw",
            Control.STYLE,
            f"Steps through the styles, each with its damage: {styles}.",
        ),
        (
            "Shadow-step",
            "idle",
            Control.DASH,
            f"Fade in a shadow, then hold dash toward another. Hiding lasts {hiding.longest:g} s.",
        ),
    ):
        yield Entry(title, text, f"fighters/{next(cast).look}", pose, control, _PROPS[title])


def _village(rules: Rules) -> Iterator[Entry]:
    village = village_rules(rules)
    for title, look, control, text in (
        (
            "The shrine",
            "things/village_shrine",
            None,
            f"Hold it for {len(village.waves)} nights. If it falls, or all of you, you lose.",
        ),
        ("Omens", "ui/omen", None, "By day they mark the gates that tonight's raiders will use."),
        (
            "Build",
            "things/arrow_tower",
            Control.USE,
            "By day this opens your wheel. Hold confirm to lay a row of walls.",
        ),
        ("Gold", "icons/purse", None, "Every kill pays everyone. The shop is on the wheel."),
        (
            "Scrolls",
            "things/scroll",
            Control.USE,
            "Stand still on one to learn its skill. By night this casts it.",
        ),
        (
            "Skills",
            "icons/lightning",
            Control.STYLE,
            f"Chooses among your {village.most_skills}. Lightning leaps between the wet.",
        ),
        (
            "Powers",
            "icons/tengu_wings",
            None,
            "A fallen champion leaves one. You may take only one in a run.",
        ),
        (
            "The fallen",
            "things/grave",
            None,
            f"Stand at a friend's marker for {village.revive.time:g} s. All rise at dawn.",
        ),
        (
            "Profiles",
            "things/shiba",
            None,
            "Pick one on your card to keep your level, and gain companions.",
        ),
    ):
        yield Entry(title, text, look, control=control)


def _hazards(rules: Rules) -> Iterator[Entry]:
    told: set[str] = set()
    for thing in (*rules.hazards.values(), *rules.props.values()):
        if thing.about and thing.enabled and thing.about not in told:
            told.add(thing.about)
            yield Entry(
                thing.name, thing.about, f"things/{thing.look}", "sprung" if thing.trap else "idle"
            )
    grounds = rules.terrain.grounds.values()
    if slowest := min((ground.speed for ground in grounds if ground.speed < 1), default=0):
        yield Entry(
            "Water", f"Slows you to {slowest:.0%} of your speed, and puts out fire.", "ui/water"
        )
    if any(ground.slip for ground in grounds):
        yield Entry(
            "Log bridge", "Full speed along its middle. Stray, and it rolls you off.", "ui/log"
        )
    if any(status.spreads for status in rules.statuses.values()):
        yield Entry("Fire", "Spreads to trees, leaves and neighbours.", "things/fire")
