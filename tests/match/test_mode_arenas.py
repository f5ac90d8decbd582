"""The arenas that belong to one mode favour no seat and no side."""

import pytest

from brawler.protocol.units import MOST_SEATS
from brawler.rules.maps.layout import lay_out
from tests.scenario import rules_with

RULES = rules_with()
LAYOUTS = {name: lay_out(it, RULES.terrain) for name, it in RULES.arenas.items() if it.only}


def having(landmark):
    return [name for name, layout in LAYOUTS.items() if landmark in layout.landmarks]


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_full_sofa_has_a_spawn_each(name):
    assert len(LAYOUTS[name].spawns) == MOST_SEATS


@pytest.mark.parametrize("name", having("home_1"))
def test_each_teams_half_mirrors_the_other(name):
    layout = LAYOUTS[name]

    def mirrored(places):
        return {complex(layout.size.real - at.real, at.imag) for at in places}

    assert all(row == row[::-1] for row in layout.grounds)
    assert mirrored([layout.landmarks["home_1"]]) == {layout.landmarks["home_2"]}
    for places in (layout.spawns, layout.powerup_spots, [at for _, at in layout.things]):
        assert mirrored(places) == set(places)


@pytest.mark.parametrize(
    ("name", "goal"), [(name, goal) for goal in ("finish", "gate_1") for name in having(goal)]
)
def test_no_runner_starts_a_stride_ahead_of_another(name, goal):
    layout = LAYOUTS[name]
    distances = [abs(at - layout.landmarks[goal]) for at in layout.spawns]
    assert max(distances) - min(distances) < 1.2
