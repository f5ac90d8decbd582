"""What happened in a tick. The view, the trace and the statistics all listen to these."""

# A replay or a cue names an event by its kind, so every one must have been defined.
from brawler.protocol.events import arena, combat, match, powers

__all__ = ["arena", "combat", "match", "powers"]
