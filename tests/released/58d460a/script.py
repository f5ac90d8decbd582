"""Uses all of the Python interface, as a player's own bot might. It prints what it met, as JSON."""

# ruff: noqa: C408

import json
import tempfile
from pathlib import Path

from brawler import (
    Action,
    Command,
    DataError,
    Match,
    MatchSetup,
    Perception,
    SeatSetup,
    SetupError,
    load_rules,
)

NUMBER, MAYBE = int | float, type(None)
POINT = complex | NUMBER
SHAPES = {
    "perception": dict(
        tick=int, me=object, ready=frozenset, stars=int, style=str, powerups=tuple, remote=object,
        faded=bool, enemies=tuple, allies=tuple, things=tuple, pickups=tuple, graves=tuple,
        shadows=tuple, objective=object, safe_ring=object, size=complex, survey=object,
        briefing=object,
    ),
    "fighter": dict(
        entity=int, class_id=str, at=complex, velocity=POINT, facing=POINT, health=NUMBER,
        statuses=tuple, guarding=bool, swing=str | MAYBE, swing_ticks=int,
    ),
    "thing": dict(
        entity=int, thing=str, at=complex, velocity=POINT, radius=NUMBER, age=int, hostile=bool,
        danger=NUMBER,
    ),
    "shadow": dict(caster=int, at=complex, radius=NUMBER),
    "objective": dict(at=complex, radius=NUMBER, carrier=int | MAYBE, ours=bool),
    "ring": dict(centre=complex, radius=NUMBER),
    "briefing": dict(
        by_day=bool, is_ready=bool, shrine=complex, gates=tuple, quarry=list, works=object,
        offers=object, finds=object, skills=tuple,
    ),
    "offer": dict(
        id=str, name=str, look=str, gives=str, price=int, hindrance=str, at=complex | MAYBE,
        level=int, bought=str,
    ),
    "find": dict(at=complex, name=str, about=str, hindrance=str, contested=bool, replaces=str),
    "subject": dict(entity=int, seat=int | MAYBE, look=str, at=complex, facing=POINT),
    "result": dict(ticks=int, winners=tuple, standings=tuple, defeat=bool, waves=int | MAYBE),
    "standing": dict(
        seat=int, class_id=str, place=int, kills=int, deaths=int, damage=int, score=int | MAYBE,
    ),
}  # fmt: skip
RULES = {
    "modes.yaml": "survival: {lives: 1, time: 1}\nshrine: {time: 3}\nlantern: {time: 3}",
    "match.yaml": "countdown: 1\nclosing: {duration: 5, damage: 60}\npowerups: {on_timer: 1}",
    "village.yaml": "day: 1\nnights: {arrival: 1, longest: 3}\nwaves: [{raiders: {slime: 3}}]",
}
EVENTS = json.loads(Path(__file__).with_name("events.json").read_text())
met, kinds = set(), set()


def read(shape, *values):
    for value in values:
        if value is not None:
            met.add(shape)
            for name, kind in SHAPES[shape].items():
                assert isinstance(getattr(value, name), kind), (shape, name, value)


def look(sees):
    assert isinstance(sees, Perception)
    assert sees.ready <= set(Action)
    assert all(isinstance(at, complex) for at in sees.pickups + sees.graves)
    assert sees.survey.is_clear(sees.me.at, sees.me.at + 0.01) in (True, False)
    read("perception", sees)
    read("fighter", sees.me, *sees.enemies, *sees.allies)
    read("thing", sees.remote, *sees.things)
    read("shadow", *sees.shadows)
    read("objective", sees.objective)
    read("ring", sees.safe_ring)
    read("briefing", briefing := sees.briefing)
    if briefing:
        read("offer", *briefing.offers((10, 10)).values())
        read("find", *briefing.finds())
        assert all(isinstance(at, complex) and 0 <= health <= 1 for at, health in briefing.works())
        assert all(len(raider) == 3 for raider in briefing.quarry)


def decide(sees):
    if not (sees and sees.enemies):
        return Command()
    me, enemy = sees.me.at, sees.enemies[0].at
    action = Action.MELEE if abs(enemy - me) < 1.8 else list(Action)[sees.tick // 20 % len(Action)]
    way = sees.survey.next_step(me, enemy) - me
    return Command(move=way, aim=enemy - me, pressed=frozenset({action}), held=frozenset())


def play(rules, mode):
    seats = (
        SeatSetup(seat=0, class_id="samurai", skill=None, team=1, health=1.5, experience=100),
        SeatSetup(seat=1, class_id="sohei", skill="easy", team=1),
        SeatSetup(seat=4, class_id="sapper", skill="hard"),
    )
    setup = MatchSetup(
        seats=seats, seed=3, mode=mode, arena="wasp_orchard", practice=False, dawn=None
    )
    match = Match(rules, setup)
    assert (match.tick, match.result) == (0, None)
    while match.result is None:
        assert match.tick < 3600
        if (sees := match.perceive(0)) and match.tick % 10 == 0:
            look(sees)
        for event in match.step({0: decide(sees)}):
            kinds.add(event.kind)
            fields = EVENTS.get(event.kind, {}).get("fields", ())
            read("subject", {name: getattr(event, name) for name in fields}.get("who"))
    result = match.result
    read("result", result)
    read("standing", *result.standings)
    assert [(row.seat, row.class_id) for row in result.standings] == [
        (seat.seat, seat.class_id) for seat in seats
    ]
    assert set(result.winners) <= {0, 1, 4}
    assert (result.waves is not None) == (mode == "village")


def branch(rules):
    seats = SeatSetup(seat=0, class_id="ninja"), SeatSetup(seat=1, class_id="ronin", skill="normal")
    match = Match(rules, MatchSetup(seats=seats, practice=True))
    for _ in range(100):
        match.step({})
    twin, other = match.snapshot(), match.snapshot()
    for _ in range(30):
        match.step({0: Command(1j, 0j, frozenset({Action.DASH}), frozenset())})
        twin.step(commands={0: Command(move=1j, pressed=frozenset({Action("dash")}))})
        other.step()
    assert isinstance(match.state_hash(), str)
    assert match.state_hash() == twin.state_hash() != other.state_hash()
    assert (twin.tick, twin.result) == (130, None)


def refusal(kind, attempt):
    try:
        attempt()
    except kind as error:
        return error
    raise AssertionError(f"no {kind.__name__}")


assert [
    Action[name].value for name in ("DASH", "BLOCK", "SPECIAL", "USE", "MELEE", "THROW", "STYLE")
] == ["dash", "block", "special", "use", "melee", "throw", "style"]
with tempfile.TemporaryDirectory() as folder:
    for name, text in RULES.items():
        Path(folder, name).write_text(text)
    quick = load_rules(config=folder)
    Path(folder, "classes.yaml").write_text("samurai:\n  helth: 3")
    bad_file = refusal(DataError, lambda: load_rules(Path(folder)))
assert "classes.yaml:2" in str(bad_file)
assert [(problem.place.line, "helth" in problem.cause) for problem in bad_file.problems] == [
    (2, True)
]

nobody = SeatSetup(seat=0, class_id="nobody"), SeatSetup(seat=1, class_id="ninja")
bad_setup = refusal(SetupError, lambda: Match(rules=load_rules(), setup=MatchSetup(seats=nobody)))
assert isinstance(bad_setup, ValueError)
assert "nobody" in str(bad_setup)

for each in ("survival", "shrine", "lantern", "village"):
    play(quick, each)
branch(quick)
print(json.dumps({"unmet": sorted(set(SHAPES) - met), "kinds": sorted(kinds)}))
