"""What a playlist holds, at a glance."""

from brawler.app.screens.playlists.plan import Plan
from brawler.app.widgets.icon import draw_icon
from brawler.view.gfx import colours
from brawler.view.gfx.layout import Box
from brawler.view.renderer import LEFT, Renderer

CARD = Box(730, 94, 502, 529)
_ICONS = {"modes": "icons/charm_drying_pole", "arenas": "things/torii", "mutators": "icons/patch"}


def often(share: float) -> str:
    return {0.0: "Never", 1.0: "Every round"}.get(share, f"{share:.0%} of rounds")


def drafts(every: int) -> str:
    return {0: "Off", 1: "After every round"}.get(every, f"Every {every} rounds")


def draw_card(renderer: Renderer, plan: Plan) -> None:
    settings, top = plan.settings, CARD.corner + CARD.width / 2
    renderer.panel(CARD, colours.NIGHT, colours.PANEL, 16)
    renderer.text(settings["name"], top + 36j, 34, colours.GOLD, width=CARD.width - 40)
    lines = [(_ICONS[kind], kind.capitalize(), _names(plan, kind)) for kind in plan.pools]
    lines += [
        ("icons/charm_daruma", "Charms", drafts(settings["draft_every"])),
        ("ui/crown", "Length", f"First to {settings['target']} points"),
    ]
    for row, (icon, heading, words) in enumerate(lines):
        corner = CARD.corner + 16 + (72 + row * 90) * 1j
        renderer.panel(Box(corner.real, corner.imag, CARD.width - 32, 83), colours.INK, radius=12)
        renderer.ellipse(corner + 42 + 41j, 31, colours.MUTED)
        draw_icon(renderer, icon, corner + 42 + 41j, 44)
        renderer.text(heading, corner + 86 + 19j, 20, colours.GOLD, align=LEFT)
        renderer.paragraph(words, Box(corner.real + 86, corner.imag + 33, CARD.width - 130, 46), 17)


def _names(plan: Plan, kind: str) -> str:
    pool = plan.pools[kind]
    if not pool.on or (kind == "mutators" and not plan.settings["roulette"]):
        return "None"
    names = ", ".join(pool.offered[name].name for name in pool.listed)
    return names or f"All {len(pool.offered)}, and any that are added"
