"""Each seat's colour: its own, or a shade of its team's."""

from collections.abc import Mapping, Sequence

from brawler.protocol.setup import lone_team
from brawler.protocol.units import MOST_SEATS
from brawler.view.gfx.colours import INK, WHITE, mix
from brawler.view.sprites.schemas import PlayerStyle

TEAMS = (1, 2, 3, 4)
_SHADES = (0, 0.42, -0.28, 0.2, -0.14, 0.6, -0.4, 0.1)


def player_styles_for(
    palette: Sequence[PlayerStyle],
    opening_teams: Mapping[int, int | None],
    teams_now: Mapping[int, int | None] | None = None,
) -> list[PlayerStyle]:
    """Whoever changes team takes a shade that is spare there, so that nobody else's changes."""
    opening = {seat: team or lone_team(seat) for seat, team in opening_teams.items()}
    now = opening | {
        seat: team
        for seat, team in (teams_now or {}).items()
        if seat in opening and team and abs(team) <= MOST_SEATS
    }
    colours = _team_colours(palette, [*opening.values(), *now.values()])
    player_styles = list(palette[:MOST_SEATS])
    for seat, team in now.items():
        founders = {each for each in opening if team in (opening[each], lone_team(each))}
        shade = _SHADES[[*sorted(founders), *sorted(opening.keys() - founders)].index(seat)]
        colour = mix(colours[team], WHITE if shade > 0 else INK, abs(shade))
        player_styles[seat] = player_styles[seat]._replace(colour=colour)
    return player_styles


def _team_colours(palette: Sequence[PlayerStyle], teams: Sequence[int]) -> dict[int, str]:
    """A lone fighter has its seat's colour, unless a numbered team wears that."""
    places = {team: team - 1 for team in teams if team > 0}
    loners = {lone_team(seat): seat for seat in range(MOST_SEATS) if lone_team(seat) in teams}
    places |= {team: seat for team, seat in loners.items() if seat not in places.values()}
    spare = [place for place in range(MOST_SEATS) if place not in places.values()]
    for team, seat in loners.items():
        if team not in places:
            places[team] = spare.pop() if spare else seat
    return {team: palette[place].colour for team, place in places.items()}
