"""Each seat's name, hat and colour: its own, or a shade of its team's."""

from collections.abc import Mapping, Sequence

from brawler.protocol.persona import Persona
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
    personas: Mapping[int, Persona] | None = None,
) -> list[PlayerStyle]:
    """Whoever changes team takes a shade that is spare there, so that nobody else's changes."""
    opening = {seat: team or lone_team(seat) for seat, team in opening_teams.items()}
    now = opening | {
        seat: team
        for seat, team in (teams_now or {}).items()
        if seat in opening and team and abs(team) <= MOST_SEATS
    }
    personas = personas or {}
    own = own_colours(personas, len(palette))
    colours = _team_colours(palette, own, [*opening.values(), *now.values()])
    player_styles = []
    for seat, usual in enumerate(palette[:MOST_SEATS]):
        name, _, hat = personas.get(seat, Persona())
        colour = palette[own[seat]].colour
        player_styles.append(PlayerStyle(colour, usual.marker, name or usual.name, hat))
    for seat, team in now.items():
        founders = {each for each in opening if team in (opening[each], lone_team(each))}
        shade = _SHADES[[*sorted(founders), *sorted(opening.keys() - founders)].index(seat)]
        colour = mix(colours[team], WHITE if shade > 0 else INK, abs(shade))
        player_styles[seat] = player_styles[seat]._replace(colour=colour)
    return player_styles


def own_colours(personas: Mapping[int, Persona], colours: int) -> dict[int, int]:
    """Every seat's place in a palette of so many, no two alike.

    A wish comes before a seat's usual colour, and a lower seat's wish before a higher one's.
    """
    wishes = [(seat, personas[seat].colour) for seat in sorted(personas)]
    everyone = [*sorted(personas), *range(MOST_SEATS)]
    usual = [(seat, seat) for seat in everyone]
    spare = [(seat, place) for seat in everyone for place in range(colours)]
    own: dict[int, int] = {}
    for seat, place in (*wishes, *usual, *spare):
        if seat not in own and place in range(colours) and place not in own.values():
            own[seat] = place or 0
    return own


def _team_colours(
    palette: Sequence[PlayerStyle], own: Mapping[int, int], teams: Sequence[int]
) -> dict[int, str]:
    """A lone fighter has its own colour, unless a numbered team wears that."""
    places = {team: team - 1 for team in teams if team > 0}
    loners = {lone_team(seat): own[seat] for seat in range(MOST_SEATS) if lone_team(seat) in teams}
    places |= {team: place for team, place in loners.items() if place not in places.values()}
    spare = [place for place in range(MOST_SEATS) if place not in places.values()]
    for team, place in loners.items():
        if team not in places:
            places[team] = spare.pop() if spare else place
    return {team: palette[place].colour for team, place in places.items()}
