"""What a scripted sofa is to do."""

from msgspec import Struct

from brawler.rules.loading.overrides import Value


class Plan(Struct, kw_only=True):
    home: str = ""
    trace: str = ""
    seed: int = 1
    pads: int = 1
    host: bool = False
    join: str | None = None
    server: str | None = None
    rules: dict[str, Value] = {}
    waits_for: int = 99
    """It presses Start once so many people are seated."""
    paints: bool = False
    corrupts_at: int | None = None
    """The tick at which it spoils its own state, once."""
    last_screen: str = "finale"
    longest: float = 400
    """Seconds."""
