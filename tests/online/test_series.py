"""An evening in a room: who sits where, and what happens as sofas come and go."""

from tests.online.sofas import LONG, SERIES


def seats(sofa):
    return [
        (it.number, it.class_id, it.team, it.skill, sofa.session.lobby.name_of(it))
        for it in sofa.party
    ]


def play_round(night, number):
    night.until(lambda sofa: any(it["round"] == number for it in sofa.traced("round_scored")))


def test_south_south_south_and_the_hosts_start_begin_a_fight(night):
    host, guest, watcher = night.gather(LONG, 2, 2, 0)
    guest.party.people[0].profile = guest.profile_store.add_profile("Zoë").id
    guest.tap("right down right")
    guest.tap("north back")
    host.tap("north")
    night.frames(20)
    assert "Only the host can add a bot" in guest.toasts
    assert seats(host) == seats(guest) == seats(watcher)
    assert (host.numbers, guest.numbers, seats(host)[2][2:]) == ([0, 1], [2, 3], (1, None, "Zoë"))
    for sofa in night.sofas:
        assert sorted(line["seat"] for line in sofa.traced("seat_joined")) == [0, 1, 2, 3]
    assert [len(sofa.traced("room_joined")) for sofa in night.sofas] == [2, 2, 1]
    for pad in (0, 1):
        host.tap("south", pad)
        guest.tap("south start", pad)
    assert guest.screen == host.screen == "select"
    night.begin()
    assert (
        watcher.traced("match_started")
        == guest.traced("match_started")
        == host.traced("match_started")
    )


def test_two_sofas_that_want_the_last_seat_do_not_both_get_it(night):
    host, one, other = night.sofa(7), night.sofa(1), night.sofa(1)
    for pad in range(7):
        host.tap("south", pad)
    night.frames(30)
    for sofa in (one, other):
        sofa.level("south", 1)
    night.frames(30)
    assert sorted([one.numbers, other.numbers]) == [[], [7]]
    assert "you can watch" in one.toasts + other.toasts


def test_a_series_with_votes_and_a_draft_is_the_same_on_every_sofa(night):
    host, guest = night.gather(SERIES, 1, 1)
    guest.party.people[0].profile = guest.profile_store.add_profile("Aki").id
    host.session.lobby.add_bot("hard")
    night.begin()
    night.reach("results")
    guest.wait(0.4)
    wanted = guest.session.evening.series.ballot[1]
    guest.tap("right")
    night.reach("draft")
    trailing = next(it for it in (guest, host) if it.numbers[0] in it.session.evening.draft.hands)
    trailing.wait(0.6)
    charm = trailing.session.evening.draft.hands[trailing.numbers[0]].offer[1]
    trailing.tap("right south")
    night.reach("match")
    assert guest.live.source.arena == wanted.arena
    assert charm in guest.live.source.setup.seats[trailing.numbers[0]].patches
    night.reach("finale", 90)
    assert guest.hashes == host.hashes
    assert guest.traced("round_scored") == host.traced("round_scored")
    assert guest.profile_store.named("Aki").matches == 3
    assert not host.profile_store.profiles
    guest.wait(2.1)
    host.tap("south")
    host.wait(1)
    assert host.screen == "finale"
    guest.tap("south")
    night.reach("match", 2)
    assert set(guest.points.values()) == {0}


def test_a_latecomer_watches_the_round_and_plays_the_next(night):
    host, _ = night.fight(SERIES, 1, 1)
    host.wait(1.5)
    late = night.sofa()
    night.until(lambda sofa: sofa.screen == "match" and sofa.live.source.tick > 150, 2)
    late.tap("south")
    assert "plays from the next round" in late.toasts
    play_round(night, 2)
    assert late.hashes == host.hashes
    assert late.points == host.points
    assert [line["seats"] for line in late.traced("match_started")] == [[0, 1], [0, 1, 2]]


def test_a_sofa_that_is_killed_is_covered_by_bots_and_gets_its_own_seats_back(night):
    host, guest = night.gather(LONG, 1, 2)
    guest.party.people[1].profile = guest.profile_store.add_profile("Aki").id
    night.begin()
    night.kill(guest)
    guest.session.saver.wait()
    stranger = night.sofa()
    host.wait(1)
    stranger.tap("south")
    assert all(map(host.live.source.skill_of, (1, 2)))
    back = night.sofa(2, again=guest)
    host.wait(1)
    back.tap("south")
    back.tap("south")
    back.tap("south", 1)
    host.wait(1)
    assert (stranger.numbers, back.numbers) == ([3], [1, 2])
    assert not any(map(host.live.source.skill_of, (1, 2)))
    assert host.session.lobby.name_of(host.party.numbered(2)) == "Aki"
    assert back.party.numbered(2).profile


def test_a_line_that_breaks_and_mends_costs_no_seat(night):
    host, guest = night.fight(LONG, 1, 1)
    guest.line.cut()
    host.wait(3)
    assert host.live.source.skill_of(1)
    guest.line.connect()
    host.wait(2)
    assert (guest.numbers, host.live.source.skill_of(1)) == ([1], None)
    assert abs(guest.live.source.tick - host.live.source.tick) < 12


def test_when_the_host_goes_another_takes_over_with_the_scores_whole(night):
    host, heir, other = night.fight(SERIES, 1, 1, 1)
    play_round(night, 1)
    points = host.points
    night.until(lambda sofa: len(sofa.traced("fight_began")) == 2)
    night.kill(host)
    heir.wait(1)
    assert heir.room.peers.is_host
    assert heir.points == other.points == points
    assert other.live.source.skill_of(0)
    back = night.sofa(again=host)
    heir.wait(1)
    back.tap("south")
    night.reach("finale", 90)
    assert heir.hashes == other.hashes
    assert heir.points == other.points == back.points
    assert (len(heir.hashes), back.numbers) == (3, [0])


def test_the_host_may_go_between_two_rounds(night):
    host, heir, other = night.fight(SERIES, 1, 1, 1)
    night.reach("draft")
    points = host.points
    host.session.online.leave()
    host.is_frozen = True
    night.reach("match")
    assert [seat.seat for seat in other.live.source.setup.seats] == [1, 2]
    assert other.points == heir.points == {seat: points[seat] for seat in (1, 2)}


def test_a_host_that_begins_a_match_while_cut_off_gives_it_up_for_the_new_hosts(night):
    host, heir = night.fight(LONG, 1, 1)
    host.line.cut()
    host.session.navigator.go(host.session.starter.rematch_route())
    host.wait(0.3)
    heir.session.preferences.set_rule("match.arena", "frozen_lake")
    heir.session.navigator.go(heir.session.starter.rematch_route())
    host.wait(0.3)
    host.line.connect()
    host.wait(2)
    assert host.live.source.setup == heir.live.source.setup
    assert host.live.scene.frame.arena.name == heir.live.scene.frame.arena.name == "Frozen Lake"


def test_a_guest_who_leaves_has_its_own_rules_and_party_again(night):
    host, guest = night.gather(LONG + "classes: {samurai: {health: 777}}", 1, 1)
    host.tap("north")
    night.begin()
    assert guest.match.rules.classes["samurai"].health == 777
    guest.tap("start")
    guest.wait(0.3)
    guest.tap("up south down south")
    guest.wait(0.5)
    assert (guest.screen, len(guest.party), guest.room) == ("menu", 1, None)
    assert guest.session.rules.classes["samurai"].health != 777
    assert guest.session.preferences.settings.rules.get("match.mode") is None
    assert host.party.numbered(1) is None


def test_guests_follow_the_host_back_to_character_select(night):
    host, guest = night.fight(LONG, 1, 1)
    host.tap("start")
    host.wait(0.3)
    host.tap("up up up south down south")
    night.reach("select", 1)
    host.session.preferences.set_rule("match.mode", "sumo")
    host.wait(0.3)
    assert any("Sumo" in line for line in guest.words())


def test_the_host_locks_the_room_and_removes_a_sofa(night):
    host, guest = night.gather(LONG, 1, 1)
    host.tap("east down down south")
    host.choose("Remove P2's sofa", "south")
    host.wait(0.3)
    assert (guest.room, len(host.party), "removed" in guest.toasts) == (None, 1, True)
    stranger = night.sofa()
    host.wait(0.3)
    assert (stranger.room, "locked" in stranger.toasts) == (None, True)
    host.choose("Locked", "south")
    host.wait(0.3)
    again, friend = night.sofa(again=guest), night.sofa()
    host.wait(0.3)
    assert (again.room, bool(friend.room)) == (None, True)
