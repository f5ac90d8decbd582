"""What to call those who have won."""

from collections.abc import Sequence

from brawler.app.play.live_match import LiveMatch

_MOST_NAMED = 3


def winners_name(live: LiveMatch, seats: Sequence[int]) -> str:
    teams = {card.team for card in live.scene.frame.cards if card.seat in seats}
    if len(seats) > 1 and len(teams) == 1 and (team := teams.pop()) and team > 0:
        return f"Team {team}"
    names = [live.scene.player_styles[seat].name for seat in seats]
    return " & ".join(names) if len(names) <= _MOST_NAMED else f"A side of {len(names)}"
