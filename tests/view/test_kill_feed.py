"""Who felled whom, in the arena's corner."""

import pytest

from brawler import Command
from tests.app_driver import renderer
from tests.pictures import (
    DEADLY,
    Show,
    count,
)
from tests.scenario import press

KILLER, VICTIM = (1182, 59, 28, 28), (1242, 59, 28, 28)


@pytest.mark.parametrize("killer", [0, 1])
def test_the_kill_feed_shows_who_felled_whom_and_then_clears(killer):
    show = Show("plain", "plain", rules=DEADLY).run(60)
    colours = [player_style.colour for player_style in renderer().palette[:2]]

    def feed():
        picture = show.picture()
        return [
            [seat for seat in (0, 1) if count(picture, colours[seat], place) > 40]
            for place in (KILLER, VICTIM)
        ]

    assert feed() == [[], []]
    show.until("died", *[Command()] * killer, press("melee")).run(60)
    assert feed() == [[killer], [1 - killer]]
    show.run(180)
    assert feed() == [[], []]
