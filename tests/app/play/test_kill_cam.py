def test_only_a_fresh_held_press_skips_the_kill_cam(start_app):
    app = start_app(2).to_fight()
    app.pads[1].press("a")
    app.wait_for("kill_cam")
    for _ in range(12):
        app.tap("a")
        app.frames(4)
    assert app.screen == "kill_cam"
    app.pads[0].press("a")
    app.wait(0.6)
    assert app.screen == "results"


def test_the_kill_cam_can_be_turned_off(start_app):
    app = start_app(2)
    app.session.preferences.set_option("kill_cam", False)
    assert "kill_cam" not in [line["name"] for line in app.to_results().traced("screen")]


def test_the_kill_cam_says_what_killed_whom_and_the_podium_names_everyone(start_app):
    app = start_app(2).to_select()
    for seat, name in zip(app.party, ("Zoë", "Ann"), strict=True):
        seat.profile = app.profile_store.add_profile(name).id
    app.to_fight().wait_for("kill_cam")
    words = app.words()
    assert words & {"Zoë", "Ann"}
    assert words & {"The night took ", " sank in deep water"}
    app.wait_for("results")
    assert {"Zoë", "Ann"} <= app.words()
