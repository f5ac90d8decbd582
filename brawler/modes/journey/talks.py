"""A talk, from its first line to what comes of it. Everyone stands and listens."""

from brawler.modes.journey import outcomes
from brawler.modes.journey.events import TalkBegan
from brawler.modes.journey.situation import situation_of
from brawler.modes.journey.state import TalkState, journey_of, region_of
from brawler.protocol.events.base import EntityRef
from brawler.rules.journey.story import Reply, Talk
from brawler.sim.core.world import World


def begin(world: World, name: str, seat: int) -> None:
    person = region_of(world).people[name]
    journey_of(world).talk = TalkState(name, situation_of(world).talks[name], seat)
    world.emit(TalkBegan(EntityRef(0, None, person.look or "", person.place, 1)))


def talk_of(world: World, state: TalkState) -> Talk:
    return region_of(world).people[state.person].talks[state.talk]


def lines_of(world: World, state: TalkState) -> tuple[str, ...]:
    talk = talk_of(world, state)
    return talk.says if state.reply is None else talk.replies[state.reply].says


def replies_of(world: World, state: TalkState) -> dict[int, Reply]:
    """Those that can be seen now, which is with the last line."""
    talk, flags = talk_of(world, state), situation_of(world).flags
    if state.reply is not None or state.line < len(talk.says) - 1:
        return {}
    return {place: reply for place, reply in enumerate(talk.replies) if reply.holds(flags)}


def listen(world: World, *, skip: bool) -> None:
    """A choice cannot be skipped."""
    if (state := journey_of(world).talk) is None:
        return
    last = len(lines_of(world, state)) - 1
    is_over = skip or state.line == last
    state.line = last if is_over else state.line + 1
    if is_over and not replies_of(world, state):
        _end(world, state)


def answer(world: World, seat: int, place: int) -> None:
    """One that cannot be given, or paid for, is passed over."""
    journey = journey_of(world)
    state, hero = journey.talk, journey.heroes.get(seat)
    reply = state and replies_of(world, state).get(place)
    if state and hero and reply and reply.costs <= hero.gold:
        state.seat, state.reply, state.line = seat, place, 0
        if not reply.says:
            _end(world, state)


def _end(world: World, state: TalkState) -> None:
    """Nothing has changed until now, so a save in the middle of a talk has it still to come."""
    journey, talk = journey_of(world), talk_of(world, state)
    journey.talk, had = None, [state.talk] * talk.once
    if state.reply is None:
        outcomes.carry_out(world, talk.then, state.seat, state.person, had)
        return
    reply = talk.replies[state.reply]
    journey.heroes[state.seat].gold -= reply.costs
    flags = [*had, *talk.then.sets, *reply.then.sets]  # At once, so no quest shows a step between.
    outcomes.carry_out(world, talk.then, state.seat, state.person, flags)
    outcomes.carry_out(world, reply.then, state.seat, state.person)
