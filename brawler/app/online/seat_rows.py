"""Between a `Seat`, and the row that tells other sofas of it."""

from msgspec.structs import replace

from brawler.app.lobby.lobby import Lobby
from brawler.app.lobby.party import Remote, Seat
from brawler.app.lobby.personas import experience_of, persona_of
from brawler.app.play.evening import Evening
from brawler.online.messages import SeatRow
from brawler.protocol.persona import Persona
from brawler.storage.profiles.records import tidy_name
from brawler.view.renderer import Renderer

_MOST_EXPERIENCE = (1 << 31) - 1


class SeatRows:
    def __init__(self, me: int, lobby: Lobby, evening: Evening, renderer: Renderer) -> None:
        self._me, self._lobby, self._evening, self._renderer = me, lobby, evening, renderer

    def row_of(self, seat: Seat) -> SeatRow:
        store, series, draft = self._lobby.profile_store, self._evening.series, self._evening.draft
        name, colour, hat = persona_of(seat, store)
        hand, experience = draft and draft.hands.get(seat.number), experience_of(seat, store)
        row = SeatRow(
            key=seat.key,
            number=seat.number,
            sofa=seat.remote.sofa if seat.remote else self._me if is_here(seat) else None,
            skill=seat.skill,
            class_id=seat.class_id,
            team=seat.team,
            health=seat.health,
            name=name,
            colour=colour if colour in range(len(self._renderer.palette)) else None,
            hat=hat if hat in self._renderer.recipes.hats else "",
            experience=experience and min(experience, _MOST_EXPERIENCE),
            ready=seat.ready,
            lost=seat.lost,
            automatic=seat.automatic,
            busy=seat.busy,
            done=seat.done,
            wins=seat.wins,
            vote=series.votes.get(seat.number) if series else None,
        )
        return replace(row, pick=hand.pick, has_picked=hand.confirmed) if hand else row

    def take_choices(self, seat: Seat, row: SeatRow) -> None:
        """All that a seat's own sofa decides."""
        seat.class_id = row.class_id if row.class_id in self._lobby.rules.classes else None
        seat.team, seat.health, seat.ready = row.team, row.health, row.ready
        seat.busy, seat.done, seat.remote = row.busy, row.done, None
        if row.sofa not in (None, self._me):
            hat = row.hat if row.hat in self._renderer.recipes.hats else ""
            persona = Persona(tidy_name(row.name), row.colour, hat)
            seat.remote = Remote(row.sofa or 0, persona, row.experience)

    def take_vote_and_pick(self, seat: Seat, row: SeatRow) -> None:
        series, draft = self._evening.series, self._evening.draft
        if series and row.vote is not None:
            series.vote(seat.number, row.vote)
        if draft and (hand := draft.hands.get(seat.number)) and row.pick is not None:
            hand.pick, hand.confirmed = row.pick % len(hand.offer), row.has_picked


def is_here(seat: Seat) -> bool:
    """Whether it is a person's, on this sofa."""
    return not seat.remote and bool(seat.device or seat.lost)
