"""The dojo's dummy, its read-outs and its lesson."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from brawler.app.play.drill import Drill
from brawler.app.sources.local_match import LocalMatch
from brawler.input.bindings import Control
from brawler.protocol.command import IDLE, Action, ChangeClass, Command
from brawler.protocol.events.base import EntityEvent, Event
from brawler.protocol.events.combat import Blocked, Guarded, Hurt, Parried
from brawler.protocol.perception import Perception
from brawler.protocol.setup import SetupError
from brawler.protocol.units import MOST_SEATS, ticks
from brawler.rules.root import Rules

HABITS = ("stands", "blocks", "attacks", "fights")
_ATTACKS_EVERY = 1.4
_NEAR = 2.1
_LATE_WITHIN, _ROW_GAP = 20, 150


def dummy_command(habit: str, sees: Perception | None) -> Command:
    """One that fights is a bot, and is not steered from here."""
    if sees is None or not sees.enemies:
        return IDLE
    way, guard = sees.enemies[0].at - sees.me.at, frozenset({Action.BLOCK})
    if habit == "blocks":
        return Command(0j, way, guard, guard)
    if habit == "attacks" and sees.tick % ticks(_ATTACKS_EVERY) == 0:
        return Command(0j, way, frozenset({Action.MELEE if abs(way) < _NEAR else Action.THROW}))
    return Command(0j, way)


class Readout:
    def __init__(self, seat: int) -> None:
        self.damage, self.timing = "Hit someone to see your damage", "Block to see your timing"
        self._seat = seat
        self._hits: list[float] = []
        self._hit_at = self._guarded_at = self._hurt_at = -_ROW_GAP

    def note(self, events: Iterable[Event], tick: int, window: int) -> None:
        """`window` is the player's parry window, in ticks."""
        for event in events:
            if isinstance(event, Hurt) and event.by_seat == self._seat != event.who.seat:
                self._hits = [*self._hits * (tick - self._hit_at < _ROW_GAP), event.damage]
                self._hit_at = tick
                row = f"{sum(self._hits):.1f} from {len(self._hits)} in a row"
                self.damage = f"Last hit {event.damage:.1f}  ·  {row}"
            elif isinstance(event, EntityEvent) and event.who.seat == self._seat:
                self._time(event, tick, window)

    def _time(self, event: EntityEvent, tick: int, window: int) -> None:
        into = tick - self._guarded_at + 1
        if isinstance(event, Parried):
            self.timing = f"Parried, on tick {into} of {window}"
        elif isinstance(event, Blocked):
            self.timing = f"Blocked: {into - window} ticks too early to parry"
        elif isinstance(event, Hurt):
            self._hurt_at = tick
        elif isinstance(event, Guarded):
            self._guarded_at = tick
            if tick - self._hurt_at <= _LATE_WITHIN:
                self.timing = f"{tick - self._hurt_at} ticks too late"


class Step(NamedTuple):
    """It is passed by so many events of one kind, or when its seconds are up."""

    words: str
    control: Control
    event: str
    times: int
    seconds: float
    habit: str = "stands"


LESSON = (
    Step("Run about, and dash twice", Control.DASH, "dashed", 2, 8),
    Step("Walk up and swing three times", Control.MELEE, "swung", 3, 8),
    Step("Throw your stars", Control.THROW, "threw", 3, 6),
    Step("Change the way you throw", Control.STYLE, "style_changed", 1, 4),
    Step("Raise your guard", Control.BLOCK, "guarded", 2, 6, "attacks"),
    Step("Block just before a hit lands, to parry", Control.BLOCK, "parried", 1, 14, "attacks"),
    Step("Use the powerup in your hand", Control.USE, "powerup_used", 1, 7),
    Step("Spend your spirit on a special", Control.SPECIAL, "special_used", 1, 7),
)


class Lesson:
    def __init__(self) -> None:
        self.index, self.done, self._ticks = 0, 0, 0
        self.left_out: Collection[Control] = ()
        """Those that the pupil has no button for. Their steps end at once."""

    @property
    def step(self) -> Step | None:
        return LESSON[self.index] if self.index < len(LESSON) else None

    def note(self, kinds: list[str]) -> bool:
        """Takes the kinds of one tick's events about the pupil. True when a step has ended."""
        if (step := self.step) is None:
            return False
        self.done, self._ticks = self.done + kinds.count(step.event), self._ticks + 1
        unfinished = self.done < step.times and self._ticks < ticks(step.seconds)
        if unfinished and step.control not in self.left_out:
            return False
        self.index, self.done, self._ticks = self.index + 1, 0, 0
        return True


def start_practice(rules: Rules, classes: Mapping[int, str]) -> LocalMatch:
    setup = Drill().setup(rules, classes)
    try:
        return LocalMatch.start(rules, setup, countdown=False)
    except SetupError:  # The mutators that are on do not go together.
        return LocalMatch.start(rules, replace(setup, mutators=()), countdown=False)


class Dojo:
    """Its match, and the choices that its menu makes and its screen follows."""

    def __init__(self, rules: Rules, pupil: int, people: Mapping[int, str | None]) -> None:
        self.pupil = self.chooser = pupil
        """Whom the read-outs and the lesson follow, and who has opened the menu."""
        self.classes: dict[int, str] = {}
        self.dummy: int | None = None
        self.habit = HABITS[0]
        self.lesson: Lesson | None = None
        self.powerup, self.menu_row = "", 0
        self.saved: LocalMatch | None = None
        self.drill, self._seed = Drill(), 0
        self.seat(rules, people)

    def seat(self, rules: Rules, people: Mapping[int, str | None]) -> None:
        """Begins afresh with these seats and classes. Eight people leave no room for the dummy."""
        dummy = next((seat for seat in range(MOST_SEATS) if seat not in people), None)
        kept = {dummy if it == self.dummy else it: name for it, name in self.classes.items()}
        wanted = {**people, **({} if dummy is None else {dummy: None})}
        wanted = {seat: kept.get(seat, name) for seat, name in wanted.items()}
        self.dummy, self.classes = dummy, _known(rules, wanted)
        try:
            self.restart(rules, self.drill)
        except SetupError:  # What was chosen does not go with today's rules.
            self.match, self.drill = start_practice(rules, self.classes), Drill()
        self.saved = None

    @property
    def mutators(self) -> tuple[str, ...]:
        return self.match.mutators

    def restart(self, rules: Rules, drill: Drill) -> None:
        """Raises SetupError, and then nothing has changed."""
        classes = _known(rules, self.classes)
        setup = drill.setup(rules, classes, self._seed)
        self.match = LocalMatch.start(rules, setup, countdown=not setup.practice)
        if drill.mode != self.drill.mode:
            self.habit, self.lesson = "fights" if drill.mode else HABITS[0], None
        self.classes, self.saved, self.drill = classes, None, drill

    def play_again(self, rules: Rules) -> None:
        """When a mode's match has ended. A moment that was saved in it stays."""
        saved, drill = self.saved, self.drill
        self._seed += 1
        self.seat(rules, {seat: it for seat, it in self.classes.items() if seat != self.dummy})
        self.saved = saved if self.drill == drill else None

    def change_class(self, seat: int, class_id: str) -> None:
        self.classes[seat] = class_id
        self.match.send(ChangeClass(seat, class_id))


def _known(rules: Rules, classes: Mapping[int, str | None]) -> dict[int, str]:
    first = next(iter(rules.classes))
    return {seat: it if it and it in rules.classes else first for seat, it in classes.items()}
