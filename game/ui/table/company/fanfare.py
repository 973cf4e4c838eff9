"""A triumph, on a ribbon across the table."""

import math
import random

from game.evening.people.happenings import Triumph
from game.text.hands import hand_name
from game.text.words import capital, listed
from game.ui.art.card_view import draw_made
from game.ui.kit import theme
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter
from game.ui.table.layout import Layout
from game.ui.table.motion import eased

_OWN, _THEIRS = 3.0, 1.7  # seconds at normal speed
_OPENS = 0.25
_COLORS = (theme.GOLD, theme.TEXT, theme.GOLD, theme.CYAN, theme.CORAL, theme.MINT)
_chance = random.Random(0)
# Each piece's direction, speed and spin.
_CONFETTI = [(_chance.uniform(-2.9, -0.24), _chance.uniform(420, 1150), _chance.uniform(5, 12)) for _ in range(56)]


class Fanfare:
    def __init__(self, triumph: Triumph, name: str | None) -> None:
        """With no name it is the person's, which lasts longer and has confetti."""
        self._triumph, self._name = triumph, name
        self.age = 0.0

    @property
    def over(self) -> bool:
        return self.age >= (_THEIRS if self._name else _OWN)

    def moving(self, reduced_motion: bool) -> bool:
        return not reduced_motion and (self.age < 2 * _OPENS or not self._name)

    def draw(self, ui: Painter, layout: Layout) -> None:
        hands, still = self._triumph.hands, ui.settings.reduced_motion
        height = 168 if self._name else 232
        whole = Box.around(layout.felt.center, max(520, height * 1.75 * len(hands) + 64), height)
        ribbon = whole.centered(whole.w, height * (1 if still else max(0.2, eased(self.age / _OPENS))))
        if not (still or self._name):
            self._confetti(ui, whole)
        # Drawn in plain fills, since a rounded panel would be rendered afresh at each height.
        ui.panel(ribbon.inset(0, -4), theme.GOLD, 0)
        for edge, way in ((ribbon.x, -1), (ribbon.right, 1)):
            top, bottom, tip = ribbon.y + ribbon.h * 0.16, ribbon.bottom - ribbon.h * 0.16, edge + way * 64
            points = [(edge, top), (tip, top), (tip - way * 30, ribbon.cy), (tip, bottom), (edge, bottom)]
            ui.polygon(points, theme.GOLD, theme.GOLD)
        ui.panel(ribbon, theme.INK, 0)
        with ui.clipped(ribbon):
            title, rest = whole.inset(20, 8).cut_top(height * 0.27)
            words, cards = rest.cut_bottom(26, 12)
            ui.text(f"{self._triumph.title}!", title, height * 0.22 / ui.text_scale, theme.GOLD, "bold", "center")
            for made, cell in zip(hands, cards.columns(len(hands), 24), strict=True):
                draw_made(ui, made, cell)
            named = listed(map(hand_name, hands))
            ui.text(f"{self._name}, with {named}" if self._name else capital(named), words, 18, align="center")

    def _confetti(self, ui: Painter, ribbon: Box) -> None:
        flown = (1 - math.exp(-1.8 * self.age)) / 1.8  # the air slows it
        for i, (angle, speed, spin) in enumerate(_CONFETTI):
            x = ribbon.cx + math.cos(angle) * speed * flown * 1.2
            y = ribbon.cy + math.sin(angle) * speed * flown * 0.8 + 70 * self.age**2
            size = 7 * min(1, 2 * (_OWN - self.age))
            dx, dy = size * math.cos(spin * self.age + i), size * math.sin(spin * self.age + i)
            corners = [(x + dx, y + dy), (x - dy / 2, y + dx / 2), (x - dx, y - dy), (x + dy / 2, y - dx / 2)]
            ui.polygon(corners, _COLORS[i % len(_COLORS)])
