"""Who felled whom, in the arena's corner."""

import pygame
import pytest

from brawler import Command
from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.match import Died
from brawler.protocol.means import Means
from brawler.rules.modes import MODE_SCHEMAS
from brawler.view.hud.kill_feed import KillFeed
from tests.app_driver import renderer
from tests.pictures import (
    DEADLY,
    Show,
    count,
)
from tests.scenario import press, rules_with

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


def test_each_way_to_die_has_its_own_icon():
    def icon(cause, means=""):
        feed, victim = KillFeed(renderer().palette), EntityRef(1, 1, "ninja", 0j, 1)
        feed.add(Died(victim, cause, 0, means), 0)
        renderer().canvas.fill("black")
        feed.draw(renderer(), 1, 0, [])
        return pygame.image.tobytes(renderer().canvas.subsurface(1178, 0, 102, 50), "RGB")

    causes = "katana", "sheer_drop", "deep_sea", "lava_pit", "slam", "falling_tree"
    assert len({*map(icon, causes), icon("a_mods_own", "closing")}) == len(causes) + 1
    assert icon("a_mods_own") == icon("katana")


def test_every_shipped_icon_is_for_something_that_can_kill():
    rules = rules_with()
    causes = {*rules.things, *rules.statuses, *rules.terrain.grounds, *Means, "slam", "recoil"}
    causes |= {*rules.strikes, *rules.all_patches}
    causes.update(*(schema.causes for schema in MODE_SCHEMAS.values()))
    assert renderer().recipes.hud.deaths.keys() - causes == set()
