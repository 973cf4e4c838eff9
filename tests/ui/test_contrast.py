"""Every line of text on every screen, against the pixels that really lie behind it."""

import pygame
import pytest

from game.career.nights import nights
from game.ui.art import cards
from game.ui.kit import theme, typeset
from game.ui.kit.draw_cache import DrawCache
from game.ui.kit.paint import Painter
from game.ui.table import session
from tests.support.driver import Driver
from tests.support.sitting import play_out, sit, wait


def luminance(color):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def contrast(one, other):
    dark, light = sorted([luminance(one), luminance(other)])
    return (light + 0.05) / (dark + 0.05)


def faint(window, monkeypatch):
    """Draws the top scene with its text left out, and gives each line that would not stand out."""
    lines, app = [], window.app

    def note(ui, text, rect, pixels, color, weight, align):
        width = typeset.width(text, pixels, weight)
        x = rect.x + {"left": 0, "center": (rect.w - width) // 2, "right": rect.w - width}[align]
        ink = pygame.Rect(x, rect.centery - pixels // 4, width, pixels // 2).clip(ui.surface.clip)
        lines.append((text, color, ink))
        return width / ui.scale

    with monkeypatch.context() as patch:
        patch.setattr(Painter, "_put", note)
        patch.setattr(DrawCache, "draw", lambda _, *rest, draw=DrawCache.draw, **keys: draw(DrawCache(), *rest, **keys))
        patch.setattr(window.scene, "draw", lambda ui, draw=window.scene.draw: (lines.clear(), draw(ui)))
        app.draw()
    assert len(lines) >= 5
    surface, found = app.window.surface, {}
    for text, color, ink in lines:
        thirds = [pygame.Rect(ink.x + ink.w * i // 3, ink.y, ink.w // 3, ink.h) for i in range(3)]
        ratios = [contrast(color, pygame.transform.average_color(surface, part)) for part in thirds if part]
        if min(ratios, default=21) < 4.5:
            found[text] = round(min(ratios), 1)
    return found


@pytest.mark.parametrize("felt", sorted(theme.FELTS, key=lambda name: luminance(theme.FELTS[name]))[-4:])
def test_the_table_on_the_brightest_felts(felt, monkeypatch):
    with sit(
        "church+center-wild+high-low", 9, bots="raiser", limit="pot-limit", stacks=range(200, 1100, 100)
    ) as window:
        window.app.change(felt=felt, coach=True)
        wait(window)
        window.press("c")
        wait(window)
        window.settle()
        assert faint(window, monkeypatch) == {}
        play_out(window)
        assert faint(window, monkeypatch) == {}
        for key in "vm":
            window.press(key)
            window.settle()
            assert faint(window, monkeypatch) == {}
            window.press("escape")


def test_the_table_in_each_room_of_the_circuit(monkeypatch):
    with sit("church+center-wild+high-low", 5, bots="raiser") as window:
        wait(window)
        for night in nights():
            monkeypatch.setattr(session, "night_of", lambda _, night=night: night)
            window.tick(1)
            assert faint(window, monkeypatch) == {}, night.id


def test_cards_and_plain_text_stand_out_on_every_felt():
    for felt in [*theme.FELTS.values(), *(night.felt for night in nights())]:
        assert contrast(cards.PAPER, felt) >= 4.5 and contrast(theme.TEXT, felt) >= 4.5
        assert contrast(theme.GOLD, felt) >= 3 and contrast(theme.CYAN, felt) >= 3  # the edges of a card


@pytest.mark.parametrize("keys", ["", "n", "a", "r", "h", "l", "d", "t", "y", "s", "?"])
def test_the_lobby_and_each_page_from_it(keys, monkeypatch):
    with Driver() as window:
        window.press(*keys)
        window.settle()
        assert faint(window, monkeypatch) == {}
