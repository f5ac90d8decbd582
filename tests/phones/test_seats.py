"""Who may join, and whose seat is whose."""

import pytest

from brawler.phones.limits import MOST_PHONES, NEW_PROFILES
from brawler.phones.messages import Choose, Join, Joining, Name, Typing
from tests.app_driver import PHONE, way_to
from tests.phones.wireless import to_fight


def names(app):
    return [app.session.lobby.name_of(seat) for seat in app.party.people]


def test_phones_pads_and_keys_share_one_match(start_room):
    room = start_room(pads=1)
    app, phone = room.app, room.join("Ana")
    app.tap("a")
    phone.tap("south")
    app.type("space space")
    phone.tap("south")
    app.tap("a start")
    app.wait_for("match", 1)
    assert [seat.device.kind for seat in app.party] == ["phone", "pad", "keyboard"]
    assert (phone.view.player.name, phone.view.fighter.meters["health"]) == ("Ana", 1)


@pytest.mark.parametrize("code", ["", "WRONG", "é" * 8])
def test_only_the_code_lets_a_phone_in(start_room, code):
    room = start_room()
    phone = room.scan(code).ask(Join("Eve"))
    assert (phone.goodbye, len(phone.heard), len(room.app.party)) == ("wrong_code", 1, 0)


def test_the_ninth_is_told_that_the_seats_are_taken_and_a_crowd_is_turned_away(start_room):
    room = start_room()
    phones = [room.join() for _ in range(MOST_PHONES + 1)]
    assert len(room.app.party) == 8
    assert phones[8].notices == "All 8 seats are taken."
    assert [it.goodbye for it in phones[-2:]] == [None, "full"]


def test_locked_phones_get_their_own_seats_back_in_any_order_and_nobody_else_does(start_room):
    room = start_room(pads=1)
    app, ana, bo = room.app, room.join("Ana"), room.join("Bo")
    ana.tap("south")
    bo.ask(Choose("yumi"))
    ana.lock(), bo.lock()
    room.join("Cy")
    app.tap("a")
    bo.connect(), ana.connect()
    assert names(app) == ["Ana", "Bo", "Cy", "P4"]
    assert (bo.view.player.seat, bo.view.player.class_name) == (1, "Yumi")


def test_a_phone_that_slept_through_the_start_has_its_seat_kept(start_room):
    room = start_room()
    ana, bo, cy = room.join("Ana"), room.join("Bo"), room.join("Cy")
    bo.lock()
    to_fight(room.app, ana, cy)
    view = bo.connect().ask(Join()).view
    assert (view.player.seat, view.player.name) == (1, "Bo")
    assert view.note == "You play from the next round"


def test_a_latecomer_takes_a_bots_fighter_at_once(start_room):
    room = start_room(bots=2)
    to_fight(room.app, room.join("Ana"))
    view = room.join("Bo").view
    assert (view.player.name, view.fighter.meters["health"] > 0) == ("Bo", True)


def test_a_second_tab_takes_over_from_the_first(start_room):
    room = start_room()
    phone = room.join("Ana")
    first_tab = phone.heard
    phone.connect()
    assert (first_tab[-1].reason, phone.view.player.name) == ("replaced", "Ana")
    assert not room.app.traced("seat_lost")


@pytest.mark.parametrize("request_", [Join(seat=0), Join("ana")])
def test_someone_whose_phone_has_died_goes_on_with_another(start_room, request_):
    room = start_room()
    ana, bo = room.join("Ana"), room.join("Bo")
    to_fight(room.app, ana, bo)
    ana.lock()
    spare = room.scan()
    assert [it.name for it in spare.view.sheet.vacancies] == ["Ana"]
    assert spare.ask(request_).view.player.name == "Ana"
    assert ana.connect(room.host.code).view.player is None


def test_a_seat_that_is_in_use_cannot_be_asked_for(start_room):
    room = start_room()
    room.join("Ana")
    thief = room.scan().ask(Join("Ana", seat=0))
    assert (names(room.app), thief.notices) == (["Ana", "P2"], "Ana is playing already.")


def test_a_pad_can_stand_in_for_a_phone_that_the_match_waits_for(start_room):
    room = start_room()
    ana, bo = room.join("Ana"), room.join("Bo")
    to_fight(room.app, ana, bo)
    bo.lock()
    room.app.tap("a", room.app.plug())
    assert room.app.party.numbered(1).device.kind == "pad"


def test_a_removed_phone_cannot_come_back_and_the_others_stay(start_room):
    room = start_room(pads=1)
    app, code = room.app, room.host.code
    app.tap("a")
    ana, eve, lurker = room.join("Ana"), room.join("Eve"), room.scan()
    app.tap("a leftshoulder")
    app.choose("Remove Eve")
    assert (eve.goodbye, lurker.goodbye, names(app)) == ("removed", "removed", ["P1", "Ana"])
    assert eve.connect(code).goodbye == room.scan(code).goodbye == "wrong_code"
    assert ana.connect(code).view.player.name == "Ana"
    assert [it["url"][-8:] for it in app.traced("phones_ready")] == [code, room.host.code]


def test_a_player_who_leaves_is_offered_a_way_back(start_room):
    room = start_room()
    ana, bo = room.join("Ana"), room.join("Bo")
    ana.tap("south")
    bo.tap("east")
    assert isinstance(bo.view.sheet, Joining)
    assert bo.ask(Join()).view.player.name == "Bo"


def test_a_name_is_tidied_and_is_a_profile_that_keeps_its_record(start_room):
    room = start_room()
    store = room.app.profile_store
    store.add_match(store.add_profile("Zoë Li").id, won=True, kills=3, deaths=0)
    phone = room.join(" zoe\u0308\u3000 li\x1b\u202e")
    assert store.profiles[room.app.party.numbered(0).profile].kills == 3
    assert phone.ask(Name("<b>{0}%s</b>")).view.player.name == "<b>{0}%s</b>"


def test_phones_cannot_fill_the_profiles_with_names(start_room):
    room = start_room()
    phone = room.join()
    for number in range(30):
        phone.ask(Name(f"Name {number}"))
    assert len(room.app.profile_store.profiles) == NEW_PROFILES.burst
    assert "Too many new names" in phone.notices


def test_when_the_game_asks_a_phone_for_a_name_it_is_typed_there(start_room):
    room = start_room()
    asker, other = room.join(), room.join("Bo")
    asker.tap(way_to(room.app, "profiles", PHONE) + "south")
    assert (asker.view.sheet, other.view.sheet) == (Typing("Your name"), None)
    assert asker.ask(Name("Bo")).notices == "Bo is playing already."
    asker.ask(Name("Ana"))
    assert (room.app.screen, names(room.app)) == ("profiles", ["Ana", "Bo"])
