"""What a bot remembers, and what it has in view while it thinks."""

from msgspec import Struct, field

from brawler.protocol.command import IDLE, Action, Command, Order
from brawler.protocol.perception import Goal, Perception, SeenFighter
from brawler.protocol.rng import Rng
from brawler.protocol.units import Cell, Entity, Vec
from brawler.rules.bot_difficulty import BotDifficulty
from brawler.rules.fighters import Strike
from brawler.rules.modes import ModeRules
from brawler.rules.root import Rules


class BotState(Struct, gc=False):
    """Plain data with random numbers of its own, so that a snapshot restores a bot exactly."""

    skill: str
    """One of bots.yaml, or for an enemy, its id in enemies.yaml."""
    rng: Rng
    next_glance: int = 0
    steady: Command = IDLE
    """What it goes on doing between two glances."""
    target: Entity | None = None
    search: Vec | None = None
    """Where it last saw its target, or is going to look for one."""
    goal: Vec | None = None
    next_attack: int = 0
    next_lever: int = 0
    on_firm_ground_at: int = 0
    charging: frozenset[Action] = frozenset()
    charge_until: int = 0
    guard_until: int = 0
    guard_way: Vec = 0j
    next_whim: int = 0
    pressing: bool = True
    """Whether it is closing in for the blade, or circling at a star's range."""
    lurking: bool = False
    """Whether it is making for a shadow, to wait there or step from it."""
    stalk_until: int = 0
    suspect: Vec = 0j
    """Where its target faded."""
    suspect_until: int = 0
    blunder_until: int = 0
    last_at: Vec = 0j
    stuck_since: int = 0
    detour: Vec = 0j
    detour_until: int = 0
    orbit: int = 1
    patient: bool = False
    style: str = ""
    noticed: list[Entity] = field(default_factory=list)
    """The dangers that it has already chosen whether to answer."""
    chore: tuple[str, Cell] | None = None
    """The offer of the mode's that it is walking to take up."""
    chore_until: int = 0
    route: list[Cell] = field(default_factory=list)
    """The tiles that are left of a long way."""
    notes: dict[int, float] = field(default_factory=dict)
    """For a mode's own brain to keep what it will."""


class BotContext(Struct, gc=False):
    sees: Perception
    state: BotState
    skill: BotDifficulty
    rules: Rules
    mode: ModeRules
    seat: int | None
    orders: list[Order]
    """What it adds here is carried out like a person's."""
    goal: Goal | None = None
    """Of the mode's, the one that it has chosen."""
    _lines: dict[Vec, bool] = field(default_factory=dict)

    def has_line_to(self, at: Vec) -> bool:
        """Several of its choices ask about the same enemy."""
        if at not in self._lines:
            self._lines[at] = self.sees.survey.is_clear(self.sees.me.at, at)
        return self._lines[at]

    def chance(self, probability: float) -> bool:
        return self.state.rng.random() < probability

    @property
    def is_blundering(self) -> bool:
        return self.sees.tick < self.state.blunder_until

    def blade_of(self, fighter: SeenFighter) -> Strike:
        return self.rules.blades[fighter.class_id]

    def reach_of(self, fighter: SeenFighter) -> float:
        return self.rules.reaches[fighter.class_id]

    def is_shielded(self, fighter: SeenFighter) -> bool:
        return bool(fighter.statuses) and self._has(fighter, "shields")

    def is_helpless(self, fighter: SeenFighter) -> bool:
        return bool(fighter.statuses) and self._has(fighter, "holds")

    def _has(self, fighter: SeenFighter, flag: str) -> bool:
        return not self.rules.statuses_that[flag].isdisjoint(fighter.statuses)


def press(action: Action, move: Vec, aim: Vec = 0j) -> Command:
    return Command(move, aim, frozenset({action}))
