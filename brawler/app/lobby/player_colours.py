"""Each seat's colour: its own, or a shade of its team's."""

from collections.abc import Iterable, Sequence

from brawler.protocol.units import MOST_SEATS
from brawler.view.gfx.colours import INK, WHITE, mix
from brawler.view.sprites.schemas import PlayerStyle

TEAMS = (1, 2, 3, 4)
_SHADES = (0, 0.42, -0.28, 0.2, -0.14, 0.6, -0.4, 0.1)


def player_styles_for(
    palette: Sequence[PlayerStyle], teams: Iterable[tuple[int, int | None]]
) -> list[PlayerStyle]:
    """`teams` pairs each seat with its team. A lone fighter never wears a team's colour."""
    team_of = dict(teams)
    player_styles = list(palette[:MOST_SEATS])
    taken = {team - 1 for team in team_of.values() if team}
    kept = {seat for seat, team in team_of.items() if not team and seat not in taken}
    spare = [index for index in range(MOST_SEATS) if index not in taken | kept]
    for seat, team in team_of.items():
        if team:
            shade = _SHADES[sum(other < seat and its == team for other, its in team_of.items())]
            colour = mix(palette[team - 1].colour, WHITE if shade > 0 else INK, abs(shade))
        else:
            colour = palette[seat if seat in kept else spare.pop()].colour
        player_styles[seat] = player_styles[seat]._replace(colour=colour)
    return player_styles
