"""The village's tips. There, the powerup and style buttons also cast and choose skills."""

from brawler.app.play.tips import BLOCK, SHADOW_STEP, SPECIAL, USE_POWERUP, Tip
from brawler.input.bindings import Control

VILLAGE_TIPS = (
    USE_POWERUP._replace(due=lambda card, _: bool(card.powerups) and "skill" not in card.meters),
    Tip(Control.USE, "Cast", "skill_cast", lambda card, _: "skill" in card.meters),
    Tip(Control.STYLE, "Next skill", "skill_chosen", lambda _, count: count("learned") > 1),
    SPECIAL,
    BLOCK,
    SHADOW_STEP,
)
