"""What one phone shows, and what the big screen then does."""

import pytest

from brawler.phones.messages import Choose, Picture
from brawler.protocol.command import Give
from tests.phones.wireless import to_fight
from tests.series.rounds import win_round


def fight(start_room, mode, phones, pads=0, bots=0):
    room = start_room(pads, "{}", mode=mode, bots=bots)
    joined = [room.join() for _ in range(phones)]
    if pads:
        room.app.tap("a", *room.app.pads)
    to_fight(room.app, *joined)
    return room.app, joined


def marks(frame):
    return sorted(it.seat for it in frame.entities if it.look == "vendetta_mark")


def test_with_phones_all_round_only_a_hunter_knows_their_target(start_room):
    app, phones = fight(start_room, "vendetta", 3, bots=1)
    targets = app.match._world.mode_state.targets
    assert [it.view.fighter.secret.player.seat for it in phones] == [targets[it] for it in range(3)]
    assert marks(app.live.scene.frame) == [3]
    assert marks(app.live.source.frame()) == [0, 1, 2, 3], "and so does the replay"


def test_a_player_on_a_pad_still_sees_every_mark(start_room):
    app, phones = fight(start_room, "vendetta", 2, pads=1)
    assert phones[0].view.fighter.secret.player.seat == app.match._world.mode_state.targets[0]
    assert marks(app.live.scene.frame) == [0, 1, 2]


def test_a_dancer_is_shown_where_they_stand_and_not_who_the_others_are(start_room):
    app, phones = fight(start_room, "festival", 2)
    for seat, phone in enumerate(phones):
        crowd = phone.view.fighter.secret
        assert complex(*crowd.me) == pytest.approx(app.at(seat), abs=0.5)
        across = [x for x, _ in crowd.others]
        assert across == sorted(across)
        assert len(across) == len(app.match._world.fighters) - 1


def test_a_charm_is_drafted_by_touch(start_room):
    room = start_room()
    app, leader, trailer = room.app, room.join(), room.join()
    to_fight(app, leader, trailer)
    win_round(app, 0)
    app.wait_for("draft", 20)
    app.wait(0.5)
    card = trailer.view.sheet.cards[2]
    assert (leader.view.sheet, card.about) == (None, app.session.rules.charms[card.id].about)
    trailer.ask(Choose(card.id)).ask(Choose("ninja")).tap("south")
    app.wait_for("match", 3)
    assert app.match.setup.seats[1].patches == (card.id,)


def test_it_shows_the_item_and_the_cooldowns_and_is_sent_each_picture_once(start_room):
    room = start_room()
    app, phone, other = room.app, room.join(), room.join()
    to_fight(app, phone, other)
    app.live.source.send(Give(0, "grapnel"))
    phone.tap("south")
    fighter = phone.view.fighter
    assert fighter.meters["dash"] < 1 == other.view.fighter.meters["dash"]
    pictures = [it.id for it in phone.told(Picture) if it.png.startswith(b"\x89PNG")]
    assert "grapnel" in fighter.item
    assert pictures.count(fighter.item) == 1
    assert len(pictures) == len(set(pictures))


@pytest.mark.parametrize("mode", ["village", "showdown", "kemari", "oni", "iai"])
def test_it_has_a_fighter_to_show_in_modes_that_change_the_body(start_room, mode):
    _, (phone, *_) = fight(start_room, mode, 3)
    assert phone.view.fighter.meters["health"] > 0
