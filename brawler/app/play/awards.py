"""A title for those who did most of something."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from brawler.app.play.live_match import LiveMatch


class Award(NamedTuple):
    title: str
    counted: str
    fewest: int


_AWARDS = {
    "revived": Award("Second wind", "revival", 1),
    "parried": Award("Mirror", "parries", 2),
    "shadow_stepped": Award("Phantom", "shadow-steps", 2),
    "slipped": Award("Wet feet", "slips", 3),
    "powerup_used": Award("Collector", "powerups", 2),
    "special_used": Award("Show-off", "specials", 2),
    "threw": Award("Stargazer", "throws", 8),
    "dashed": Award("Restless", "dashes", 5),
}
_SERIES_AWARDS = {
    "kills": Award("Reaper", "kills", 2),
    "damage": Award("Heavy hand", "damage", 2),
    **_AWARDS,
    "deaths": Award("Never say die", "deaths", 2),
}
_MOST_AWARDS = 4


def awards_of(live: LiveMatch) -> dict[int, tuple[str, str]]:
    """Each winner's title and what earned it. A tie wins nothing, and nobody wins twice."""
    won: dict[int, tuple[str, str]] = {}
    for kind, award in _AWARDS.items():
        (seat, most), (_, second) = [*live.event_counts[kind].most_common(2), (0, 0), (0, 0)][:2]
        if most >= award.fewest and most > second and len(won) < _MOST_AWARDS:
            won.setdefault(seat, (award.title, f"{most} {award.counted}"))
    return won


def series_awards(
    counts: Mapping[str, Counter[int]], seats: Sequence[int]
) -> dict[int, tuple[str, str]]:
    """A tie of two goes to the first in `seats`. `counts` also has kills, damage and deaths."""
    won: dict[int, tuple[str, str]] = {}
    for kind, award in _SERIES_AWARDS.items():
        done = counts.get(kind, Counter())
        most = max(done[seat] for seat in seats)
        best = [seat for seat in seats if done[seat] == most]
        if most >= award.fewest and len(best) <= 2:
            for seat in [seat for seat in best if seat not in won][:1]:
                won[seat] = award.title, f"{most} {award.counted}"
    return won
