"""The row of classes in character select, with a cursor for each player."""

from collections.abc import Container, Iterable, Sequence

from brawler.app.lobby.party import Seat
from brawler.rules.root import Rules
from brawler.view.gfx import colours
from brawler.view.gfx.layout import WIDTH, Box
from brawler.view.hud.nameplates import draw_marker
from brawler.view.renderer import Renderer
from brawler.view.sprites.schemas import PlayerStyle
from brawler.view.sprites.skeleton import SpriteKey

_PITCH, _MOST_SHOWN = 124, 24


def draw_roster(
    renderer: Renderer, rules: Rules, seats: Iterable[Seat], player_styles: Sequence[PlayerStyle]
) -> dict[str | None, Box]:
    """Returns where each class is."""
    boxes = {}
    people = [seat for seat in seats if seat.device]
    choices = _shown([*rules.classes, None], {seat.class_id for seat in people})
    pitch = min(_PITCH, (WIDTH - 28) // len(choices))
    for place, class_id in enumerate(choices):
        box = boxes[class_id] = Box.around(
            complex(WIDTH / 2 + (place - (len(choices) - 1) / 2) * pitch, 60), pitch - 10, 92
        )
        here = [seat for seat in people if seat.class_id == class_id]
        tint = player_styles[here[0].number].colour if here else colours.SOFT
        renderer.panel(
            box, colours.PANEL if here else colours.NIGHT, tint if here else colours.PANEL
        )
        size = round(min(1.15, pitch / 70), 2)
        renderer.ellipse(
            box.centre - 9j, min(31, pitch // 2 - 8), colours.MUTED, 0.8 if here else 0.4
        )
        if class_id:
            kind = rules.classes[class_id]
            key = SpriteKey(f"fighters/{kind.look}", view="portrait", tint=tint, size=size)
            renderer.keyed_sprite(key, box.centre + 40j * size)
        else:
            renderer.text("?", box.centre - 8j, 52, tint)
        name = rules.classes[class_id].name if class_id else "Random"
        renderer.text(
            name, box.centre + 33j, 15, colours.PAPER if here else colours.SOFT, width=pitch - 16
        )
        for order, seat in enumerate(here):
            at = box.corner + complex(6 if order < 4 else box.width - 6, 2 + order % 4 * 19)
            draw_marker(renderer, seat.number, player_styles[seat.number], at)
    return boxes


def _shown(choices: Sequence[str | None], chosen: Container[str | None]) -> list[str | None]:
    """Of more than fit, those that are nearest to somebody's cursor."""
    cursors = [place for place, choice in enumerate(choices) if choice in chosen] or [0]
    near = (
        cursor + way * far for far in range(_MOST_SHOWN) for cursor in cursors for way in (1, -1)
    )
    places = dict.fromkeys(place for place in near if 0 <= place < len(choices))
    return [choices[place] for place in sorted([*places][:_MOST_SHOWN])]
