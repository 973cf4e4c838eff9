import pygame
import pytest

from game import load
from game.cards.card import read
from game.ui.kit.dialogs import Keys
from game.ui.platform import keyboard
from game.ui.platform.window import Input
from game.ui.scenes.settings import SettingsScene
from game.ui.scenes.showdown import ShowdownScene
from tests.support.driver import Driver

CTRL, SHIFT, ALT_GR = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT, pygame.KMOD_RALT
WITHOUT_LATIN = {"ru", "gr", "il"}


@pytest.mark.parametrize(
    ("layout", "position", "key", "typed", "mods", "name"),
    [  # as SDL reports them under X11
        ("us", "F", "f", "f", 0, "f"),
        ("us", "SLASH", "/", "?", SHIFT, "?"),
        ("us", "EQUALS", "=", "+", SHIFT, "+"),
        ("ru", "F", "\u0430", "\u0430", 0, "f"),
        ("ru", "V", "м", "м", CTRL, "ctrl+v"),
        ("ru", "Q", "й", "й", CTRL, "ctrl+q"),
        ("ru", "LEFTBRACKET", "\u0445", "\u0445", 0, "["),
        ("ru", "SLASH", ".", ".", 0, "/"),
        ("ru", "7", "7", "?", SHIFT, "?"),
        ("gr", "Q", ";", ";", CTRL, "ctrl+q"),
        ("il", "Q", "/", "/", 0, "q"),
        ("fr", "Q", "a", "a", 0, "a"),
        ("fr", "M", ",", "?", SHIFT, "?"),
        ("fr", "1", "1", "&", 0, "1"),
        ("fr", "2", "2", "é", 0, "2"),
        ("fr", "6", "6", "-", 0, "6"),
        ("fr", "6", "6", "6", SHIFT, "6"),
        ("fr", "MINUS", ")", ")", 0, "-"),
        ("fr", "5", "5", "[", ALT_GR, "["),
        ("de", "Y", "z", "z", 0, "z"),
        ("de", "SLASH", "-", "-", 0, "-"),
        ("de", "7", "7", "/", SHIFT, "/"),
        ("dvorak", "Y", "f", "f", 0, "f"),
        ("dvorak", "Q", "'", "'", CTRL, "ctrl+'"),
        ("dvorak", "SLASH", "z", "z", 0, "z"),
    ],
)
def test_a_key_goes_by_its_letter_or_else_by_its_position(monkeypatch, layout, position, key, typed, mods, name):
    pygame.display.init()
    assert keyboard._has_key("q") and not keyboard._has_key("й")
    monkeypatch.setattr(keyboard, "_has_key", lambda _: layout not in WITHOUT_LATIN)
    scancode = getattr(pygame, f"KSCAN_{position}")
    event = pygame.Event(pygame.KEYDOWN, key=ord(key), scancode=scancode, unicode=typed, mod=mods)
    assert keyboard.key_name(event) == name


def strike(window, keys, texts):
    for key, text in zip(keys, texts, strict=True):
        window.app.handle(Input("key", key))
        window.app.handle(Input("text", text))


def test_cards_are_typed_by_their_keys_and_a_name_by_its_letters():
    with Driver(lambda app: ShowdownScene(app, load("omaha"))) as window:
        strike(window, "ks2d", "лыéв")
        assert list(window.scene.entered.table[:2]) == list(read("Ks 2d"))
    with Driver(SettingsScene) as window:
        window.click("name")
        strike(window, "ks2d", "лыéв")
        assert window.app.settings.name == "лыéв"


@pytest.mark.parametrize(("mods", "name"), [(CTRL, "You"), (0, "ф"), (ALT_GR, "ф"), (CTRL | ALT_GR, "ф")])
def test_a_shortcut_does_not_type_its_letter_as_well(mods, name):
    with Driver(SettingsScene) as window:
        window.click("name")
        pygame.event.clear()
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=ord("ф"), scancode=pygame.KSCAN_A, unicode="ф", mod=mods))
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text="ф"))
        for event in window.app.window.inputs():
            window.app.handle(event)
        assert window.app.settings.name == name


@pytest.mark.parametrize("first", [SettingsScene, lambda app: ShowdownScene(app, load("omaha"))])
def test_f1_lists_the_keys_even_from_a_text_field(first):
    with Driver(first) as window:
        if "name" in window.ids:
            window.click("name")
        scene = window.scene
        window.press("f1")
        assert isinstance(window.scene, Keys)
        window.press("f1")
        assert window.scene is scene
