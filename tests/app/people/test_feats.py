"""What earns a hat."""

from brawler.app.people.feats import FeatCounter
from brawler.protocol.events.base import EntityRef
from brawler.protocol.events.combat import Ambushed, Hurt
from brawler.protocol.events.match import Died
from brawler.protocol.events.powers import Teleported
from brawler.protocol.means import Means
from brawler.protocol.setup import Result, Standing
from brawler.sim.export.frame import frame_of
from tests.app_driver import QUICK, renderer
from tests.scenario import Scenario, rules_with

HATS = renderer().recipes.hats


def who(seat, look="ninja"):
    return EntityRef(10 + seat, seat, look, 0j, 1)


def counted(*events, people=(0, 1, 2)):
    """Seats 0 and 2 are a team."""
    frame, counter = frame_of(Scenario().world), FeatCounter(HATS)
    cards = (frame.cards[0]._replace(seat=it, look="ninja", team=it % 2 + 1) for it in range(3))
    counter.hear(events, frame._replace(cards=tuple(cards)), people)
    return {seat: dict(counts) for seat, counts in counter.counts.items()}


def test_at_least_twenty_are_earned_and_every_cause_that_they_name_exists():
    feats, rules = [hat.feat for hat in HATS.values() if hat.feat], rules_with()
    assert len(feats) >= 20
    assert len(HATS) - len(feats) >= 3
    named = {
        value
        for it in feats
        for key in ("cause", "status", "means")
        for value in it.where.get(key, ())
    }
    assert named - {*rules.things, *rules.statuses, *rules.terrain.grounds, *Means} == {"slam"}


def test_a_deed_counts_for_whoever_did_it_to_a_rival():
    assert counted(Died(who(1), "deep_sea", 0, "arena")) == {
        0: {"crab": 1, "oni_horn": 1},
        1: {"ghost_flame": 1},
    }
    assert counted(Ambushed(who(1)), Hurt(who(1), 5, "katana", 1, 2)) == {2: {"fox_mask": 1}}


def test_teammates_bots_and_things_count_for_nothing():
    assert counted(Hurt(who(2), 5, "slam", 1, 0), Hurt(who(0), 5, "slam", 1, 0)) == {}
    assert counted(Hurt(who(1), 5, "slam", 1, 0), people=[1]) == {}
    assert counted(Teleported(who(0, "star"), 1j)) == {}


def test_a_result_counts():
    counter = FeatCounter(HATS)
    standings = tuple(Standing(seat, "ninja", 1, 0, seat, 0, None) for seat in range(3))
    counter.take_result(Result(9, (0, 1), standings), range(3))
    assert counter.counts == {0: {"lotus": 1, "lantern": 1}, 1: {"lantern": 1}}


def test_a_feat_of_one_round_does_not_add_up_over_several(start_app):
    app = start_app(1).to_select()
    wardrobe, (seat,) = app.session.wardrobe, app.party.people
    assert [wardrobe.credit(seat, {"beetle": it}) for it in (2, 2, 3, 3)] == [
        [],
        [],
        ["beetle"],
        [],
    ]


def test_a_hat_is_announced_when_the_round_ends_and_kept_by_the_profile(start_app):
    app = start_app(2).to_select()
    app.party.people[0].profile = profile = app.profile_store.add_profile("Zoë").id
    app.profile_store.add_feats(profile, {"chick": 9}, ())
    app.to_fight().tap("leftstick", *app.pads)
    notices = app.session.wardrobe.notices
    assert notices.showing == []
    for _ in range(60):
        if app.live.source.result is None:
            app.frames(20)
    app.frames()
    assert ("Zoë", "chick") in [(it.who.name, it.hat) for it in notices.showing]
    assert "chick" in app.profile_store.profiles[profile].hats
    assert app.party.people[1].feats["chick"] == 1


def test_the_hats_screen_tells_what_earns_a_locked_hat(start_app):
    app = start_app(1)
    app.tap("a")
    app.party.people[0].feats["frog"] = 2
    app.take("hats").tap(" dpright" * list(HATS).index("frog"))
    assert {HATS["frog"].feat.about, "Locked: 2 of 5"} <= app.words()


def test_a_series_that_is_played_out_counts_for_its_hats(start_app):
    rules = QUICK + "playlists: {brawl: {most_rounds: 1}}"
    app = start_app(2, rules, playlist="brawl").to_fight()
    for _ in range(100):
        if not app.session.evening.series.is_over:
            app.frames(30)
    winners = app.session.evening.series.winners
    feats = [(seat.feats["dango"], seat.feats["golden_carp"]) for seat in app.party]
    assert winners
    assert feats == [(1, seat in winners) for seat in (0, 1)]
