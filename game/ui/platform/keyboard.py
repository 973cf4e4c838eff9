"""A key's name, on any layout."""

from string import ascii_lowercase, digits

import pygame

_MODIFIERS = ("shift", "ctrl", "alt", "meta", "super", "caps lock", "numlock", "gui", "alt gr")
_SIGNS = "?/+=-[]"  # those that are shortcuts

# What an American keyboard has in each position.
_LETTERS = dict(enumerate(ascii_lowercase, pygame.KSCAN_A))
_DIGITS = dict(enumerate("1234567890", pygame.KSCAN_1))
_SIGN_KEYS = dict(enumerate("-=[]", pygame.KSCAN_MINUS)) | {pygame.KSCAN_SLASH: "/"}


def _has_key(letter: str) -> bool:
    """Whether the present layout has it. The wrapper is pygame's only way from a key to its position."""
    return bool(pygame.key.ScancodeWrapper(range(512))[ord(letter)])  # type: ignore[arg-type]


def shortcut_text(event: pygame.Event) -> str:
    """The text that X11 sends along with Ctrl and a key that is not Latin. Ctrl with Alt is AltGr, which does type."""
    shortcut = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META) and not event.mod & (
        pygame.KMOD_ALT | pygame.KMOD_MODE
    )
    return str(event.unicode) if shortcut else ""


def key_name(event: pygame.Event) -> str:
    """What is printed on the key. Where the layout lacks a shortcut's letter or sign, the position counts."""
    name, typed, position, mods = pygame.key.name(event.key).lower(), event.unicode, event.scancode, event.mod
    shifted = mods & pygame.KMOD_SHIFT
    if position in _DIGITS and not mods & (pygame.KMOD_SHIFT | pygame.KMOD_ALT | pygame.KMOD_MODE):
        return _DIGITS[position]  # AZERTY has signs there, and its digits above them
    if position in _LETTERS and not _has_key(_LETTERS[position]):
        name = _LETTERS[position]
    elif len(typed) == 1 and typed in digits + _SIGNS:
        return str(typed)
    elif position in _SIGN_KEYS and name not in _LETTERS.values():
        return "?" if shifted and position == pygame.KSCAN_SLASH else _SIGN_KEYS[position]
    elif position in _DIGITS or not name or name.endswith(_MODIFIERS):
        return str(typed) if typed.isprintable() and position in _DIGITS else ""
    name = "return" if name == "enter" else name
    if mods & (pygame.KMOD_CTRL | pygame.KMOD_META):
        return f"ctrl+{name}"
    if mods & pygame.KMOD_LALT:
        return f"alt+{name}" if name == "return" else ""
    return "shift+tab" if name == "tab" and shifted else name
