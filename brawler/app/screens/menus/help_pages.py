"""The pages of How to play, written from the rules in force."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from typing import NamedTuple

from brawler.app.mode_screens import ModeScreens
from brawler.app.widgets.help_entry import HelpEntry
from brawler.input.bindings import Control
from brawler.protocol.units import Vec
from brawler.rules.maps.arenas import Arena
from brawler.rules.root import Rules
from brawler.view.recipes.hud import HudStyles

_MOST_ON_A_PAGE, _ROOMIER = 12, {"Classes": 9, "Modes": 9, "Arenas": 6}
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
    "Ambush": (("effects/slash", 26 - 28j, 0), ("effects/puff", -8j, -30j)),
    "Shadow-step": (("things/step_mark", 50 - 62j, 0), ("effects/puff", -8j, -30j)),
}


class HelpPage(NamedTuple):
    title: str
    entries: Sequence[HelpEntry]


def pages_of(rules: Rules, modes: Iterable[ModeScreens], hud: HudStyles) -> Iterator[HelpPage]:
    chapters: dict[str, Sequence[HelpEntry]] = {
        "Moves": list(_moves(rules)),
        "Classes": [
            HelpEntry(
                kind.name,
                f"{kind.passive} {kind.special.name}: {kind.special.about}"
                if kind.special
                else kind.passive,
                f"fighters/{kind.look}",
            )
            for kind in rules.classes.values()
        ],
        "Powerups": [
            HelpEntry(powerup.name, powerup.about, f"icons/{powerup.icon}")
            for powerup in rules.powerups.values()
            if powerup.enabled
        ],
        "Hazards": list(_hazards(rules)),
        "Charms": [
            HelpEntry(charm.name, charm.about, f"icons/{charm.icon}")
            for charm in rules.charms_in_play.values()
            if charm.weight
        ],
        "Mutators": [
            HelpEntry(it.name, it.about, f"icons/{it.icon}") for it in rules.mutators.values()
        ],
        "Modes": list(_modes(rules, hud)),
        "Arenas": [
            HelpEntry(arena.name, _about_arena(rules, arena), "", arena=name)
            for name, arena in rules.arenas.items()
        ],
        "On the sofa": list(_sofa(rules)),
    }
    for mode in modes:
        chapters |= mode.help_chapters()
    for title, entries in chapters.items():
        most = _ROOMIER.get(title, _MOST_ON_A_PAGE)
        for first in range(0, len(entries), most):
            yield HelpPage(title, entries[first : first + most])


def _modes(rules: Rules, hud: HudStyles) -> Iterator[HelpEntry]:
    for name, mode in rules.modes.items():
        style = hud.modes.get(name) or hud.modes.get(mode.kind)
        options = (
            f"{it.label}: {getattr(mode, it.key):g} {it.unit}".strip() for it in mode.options
        )
        side = "Everyone is on one side." if mode.cooperative else "Two teams." * mode.two_teams
        if mode.seats[0] > 2:
            side = f"For {mode.seats[0]} or more. {side}"
        text = " ".join((mode.about, side, *(f"{option}." for option in options)))
        yield HelpEntry(mode.name, text, style.icon if style else "ui/crown")
    for playlist in rules.playlists.values():
        text = f"A series, to {playlist.target} points. {playlist.about}"
        yield HelpEntry(playlist.name, text, "icons/patch")


def _about_arena(rules: Rules, arena: Arena) -> str:
    count = " to ".join(map(str, dict.fromkeys((arena.players.least, arena.players.most))))
    modes = " and ".join(rules.modes[name].name for name in arena.modes)
    return f"{arena.about} For {modes}." if arena.only else f"{arena.about} Best for {count}."


def _sofa(rules: Rules) -> Iterator[HelpEntry]:
    look = f"fighters/{next(iter(rules.classes.values())).look}"
    taunt = "It changes nothing, and never gives you away. No button? Push down three times."
    yield HelpEntry("Taunt", taunt, look, "taunt", Control.TAUNT)
    hats = "Choose one in character select. Feats earn more: see Hats, in the main menu."
    yield HelpEntry("Hats", hats, "hats/frog")
    names = "Choose both in character select. A profile remembers them, and your hats."
    yield HelpEntry("Name and colour", names, "ui/paint")
    lost = "Lost in the crowd? This makes your fighter flash."
    yield HelpEntry("Find me", lost, look, "idle", Control.FIND)
    late = "Press the bottom button on a free pad, on any screen, and you have a seat."
    yield HelpEntry("Joining late", late, "ui/pad")
    mouse = "In menus, point, click and scroll. The right button goes back. In a fight, it aims."
    yield HelpEntry("The mouse", mouse, "effects/chevron")


def _moves(rules: Rules) -> Iterator[HelpEntry]:
    combat, classes = rules.combat, cycle(rules.classes.values())
    throw, block, hiding = combat.throw, combat.block, combat.hiding
    styles = ", ".join(f"{style.name} ({style.damage:g})" for style in throw.styles.values())
    for title, pose, control, text in (
        (
            "Move",
            "run",
            Control.UP,
            "You face the way you run, and attacks find a nearby enemy. A right stick aims.",
        ),
        ("Melee", "melee", Control.MELEE, "Hits hardest, and knocks back. Swings that meet clash."),
        (
            "Throw",
            "throw",
            Control.THROW,
            f"You carry {throw.pouch} stars, and regain one every {throw.refill:g} s"
            + (", or by landing a cut." if throw.per_cut else "."),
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
            "Ambush",
            "melee",
            Control.MELEE,
            f"A cut from hiding, or just after, does {hiding.ambush.power:g} times the damage.",
        ),
        (
            "Shadow-step",
            "idle",
            Control.DASH,
            f"Fade in a shadow, then hold dash toward another. Hiding lasts {hiding.longest:g} s.",
        ),
    ):
        yield HelpEntry(title, text, f"fighters/{next(classes).look}", pose, control, _PROPS[title])
    yield HelpEntry(
        "The crown",
        "Marks the leader. In Survival, kills earn lives, and hanging back loses them.",
        "ui/crown",
    )
    if rules.match.afterlife:
        ghost = rules.things[rules.match.afterlife]
        words = "Once out, you steer this. Any button attacks, and an early kill wins a life back."
        yield HelpEntry("Out?", words, f"things/{ghost.look}")


def _hazards(rules: Rules) -> Iterator[HelpEntry]:
    told: set[str] = set()
    for thing in (*rules.hazards.values(), *rules.props.values()):
        if thing.about and thing.enabled and thing.about not in told:
            told.add(thing.about)
            yield HelpEntry(
                thing.name, thing.about, f"things/{thing.look}", "sprung" if thing.trap else "idle"
            )
    grounds = rules.terrain.grounds.values()
    if slowest := min((ground.speed for ground in grounds if ground.speed < 1), default=0):
        yield HelpEntry(
            "Water", f"Slows you to {slowest:.0%} of your speed, and puts out fire.", "ui/water"
        )
    if any(ground.slip for ground in grounds):
        yield HelpEntry(
            "Log bridge", "Full speed along its middle. Stray, and it rolls you off.", "ui/log"
        )
    if any(status.spreads for status in rules.statuses.values()):
        yield HelpEntry("Fire", "Spreads to trees, leaves and neighbours.", "things/fire")
