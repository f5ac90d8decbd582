from brawler.app import routes
from tests.app_driver import QUICK


def to_items(app):
    app.to_select().session.navigator.open(routes.Items())
    app.frames()
    return app


def switched_on(app):
    return [name for name, powerup in app.session.rules.powerups.items() if powerup.enabled]


def test_every_powerup_is_on_one_page_and_a_few_can_be_kept(start_app):
    app = to_items(start_app(1))
    powerups = app.session.rules.powerups
    assert {powerup.name for powerup in powerups.values()} <= app.words()
    app.choose("All powerups off")
    app.tap("dpright a dpright a")
    assert switched_on(app) == [list(powerups)[5], list(powerups)[min(13, len(powerups) - 1)]]
    assert f"Powerups: 2 of {len(powerups)} in play" in app.words()


def test_the_mouse_turns_the_pages_of_a_long_list(start_app):
    more = "".join(f"  p{n}: {{extends: mine, name: Mine {n}}}\n" for n in range(40))
    app = to_items(start_app(1, f"{QUICK}powerups:\n{more}"))
    assert "Mine 39" not in app.words()
    app.click(1263 + 360j)
    app.click(app.place_of("Mine 39"))
    assert set(app.session.rules.powerups) - set(switched_on(app)) == {"p39"}
