"""Keys go by their place on the keyboard, so that WASD is the same four keys on every layout."""

import pygame

KEY_SOURCES: dict[int, str] = {
    code: name.removeprefix("KSCAN_").lower()
    for name, code in sorted(vars(pygame).items(), reverse=True)
    if name.startswith("KSCAN_")
} | {pygame.KSCAN_RETURN: "return", pygame.KSCAN_KP_ENTER: "kp_enter"}
MODIFIERS = {
    "lalt": pygame.KMOD_LALT,
    "ralt": pygame.KMOD_RALT,
    "lgui": pygame.KMOD_LGUI,
    "rgui": pygame.KMOD_RGUI,
}
"""Those that make a key the desktop's shortcut, as in Alt+Tab."""

_LABELS = {
    "return": "Enter",
    "kp_enter": "Enter",
    "lshift": "Shift",
    "rshift": "R Shift",
    "lctrl": "Ctrl",
    "rctrl": "R Ctrl",
    "escape": "Esc",
    "back": "Select",
    "left_shoulder": "LB",
    "right_shoulder": "RB",
    "left_trigger": "LT",
    "right_trigger": "RT",
    "left_stick_click": "L3",
    "right_stick_click": "R3",
}


def label_of(source: str) -> str:
    return _LABELS.get(source) or source.replace("_", " ").capitalize()
