"""The wild badge, the sign of a hidden card, and the application's icon."""

import pygame

from game.ui.art import shapes
from game.ui.kit import theme
from game.ui.kit.canvas import cached, drawing, paint, render


@cached
def wild_badge(diameter: int, settled: bool) -> pygame.Surface:
    """Filled gold for a card that is wild for good, and dark for one that may yet lose it."""
    gold, ink = paint(theme.GOLD), paint(theme.INK)
    mark = ink if settled else gold
    badge = (
        f'<circle cx="50" cy="50" r="50" fill="{ink}"/>'
        f'<circle cx="50" cy="50" r="42" fill="{gold if settled else ink}" stroke="{gold}" stroke-width="7"/>'
        f'<path d="{shapes.star(50, 51, 29, 13)}" fill="{mark}" stroke="{mark}" stroke-width="4"'
        ' stroke-linejoin="round"/>'
    )
    return render(badge, (diameter, diameter))


@cached
def closed_eye(width: int) -> pygame.Surface:
    lid = "M8 34Q50 82 92 34M22 47L9 66M40 57L34 79M60 57L66 79M78 47L91 66"
    ink = f'fill="none" stroke="{paint(theme.TEXT)}" stroke-width="10" stroke-linecap="round"'
    return render(f'<path d="{lid}" {ink}/>', (width, width))


@cached
def icon(size: int) -> pygame.Surface:
    """A widow spider on a fan of cards. Where her legs would blur, only her mark is shown."""
    if size < 40:
        return render(drawing("icon-small"), (size, size), (16, 16))
    return render(drawing("icon"), (size, size))
