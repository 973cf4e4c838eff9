"""The card table from above.

The lamp hangs over the middle, so one quarter is drawn and mirrored. The rail is a cross-section,
looked up by each pixel's depth from the table's edge.
"""

import math

import numpy as np
import pygame
from numpy.typing import NDArray

from game.ui.kit.canvas import Size
from game.ui.kit.theme import Color

_STEPS = 4  # samples of the cross-section to a pixel
_WEAVE = 192  # side of the cloth's tile
# The rail from its outer edge (0) to the felt (1): padded leather, a walnut strip and a brass inlay.
_RAIL: tuple[tuple[float, Color], ...] = (
    (0.00, (22, 15, 14)),
    (0.10, (46, 31, 27)),
    (0.30, (72, 49, 41)),
    (0.43, (92, 66, 55)),
    (0.54, (66, 44, 37)),
    (0.68, (36, 23, 20)),
    (0.72, (16, 10, 9)),
    (0.75, (92, 52, 28)),
    (0.84, (128, 76, 40)),
    (0.91, (98, 56, 30)),
    (0.93, (214, 172, 88)),
    (0.97, (190, 146, 68)),
    (1.00, (70, 50, 24)),
)
_THREAD: Color = (138, 108, 80)


def table(size: Size, color: Color, rail: int, radius: int) -> pygame.Surface:
    """No part of the felt is brighter than `color`. Not cached: it is large, and its one caller keeps it."""
    width, height = max(0, size[0]), max(0, size[1])
    surface = pygame.Surface((width, height), pygame.SRCALPHA)
    if not width or not height:
        return surface
    half = ((width + 1) // 2, (height + 1) // 2)
    radius = max(0, min(radius, width // 2, height // 2))

    quarter = _lit_felt(half, color)
    _add_rail(quarter, max(1, rail), radius)
    if rail >= 12:
        _stitch(quarter, rail, radius)
    for right in (False, True):
        for low in (False, True):
            place = ((width - half[0]) * right, (height - half[1]) * low)
            surface.blit(pygame.transform.flip(quarter, right, low), place, special_flags=pygame.BLEND_RGBA_MAX)

    weave = _weave()
    tiles = [(weave, (x, y)) for x in range(0, width, _WEAVE) for y in range(0, height, _WEAVE)]
    surface.fblits(tiles, pygame.BLEND_RGB_SUB)
    return surface


def _lit_felt(size: Size, color: Color) -> pygame.Surface:
    away = np.linspace(1, 0, 48) ** 2
    light = 1 - 0.36 * np.minimum(1.3, away[:, None] + 0.8 * away[None, :]) ** 1.1
    small = pygame.Surface(light.shape, pygame.SRCALPHA)
    small.fill(color)
    pygame.surfarray.pixels3d(small)[:] = light[:, :, None] * color[:3]
    return pygame.transform.smoothscale(small, size)


def _add_rail(quarter: pygame.Surface, rail: int, radius: int) -> None:
    width, height = quarter.size
    x = np.arange(width, dtype=np.float32)[None, :] + 0.5
    y = np.arange(height, dtype=np.float32)[:, None] + 0.5
    depth = np.minimum(x, y)
    depth[:radius, :radius] = radius - np.sqrt((radius - x[:, :radius]) ** 2 + (radius - y[:radius]) ** 2)

    section = _cross_section(rail)
    pixels = section.take(((depth + 1) * _STEPS).astype(np.intp), mode="clip")
    quarter.blit(pygame.image.frombuffer(pixels.data, quarter.size, "BGRA"), (0, 0))
    corner = np.clip(depth[:radius, :radius] + 0.5, 0, 1) * 255
    alpha = pygame.surfarray.pixels_alpha(quarter)
    alpha[:] = 255
    alpha[:radius, :radius] = corner.T


def _cross_section(rail: int) -> NDArray[np.uint32]:
    """What lies over the felt at each depth, from a pixel outside the edge inward, as BGRA."""
    depth = np.arange((rail * 4 + 4) * _STEPS) / _STEPS - 1
    solid = depth < rail
    stops = [stop * rail for stop, _ in _RAIL]
    channels = [np.interp(depth, stops, [color[i] for _, color in _RAIL]) * solid for i in (2, 1, 0)]
    shadow = 140 * np.clip(1 - (depth - rail) / (rail * 1.6), 0, 1) ** 2.5
    betting_line = 30 * (np.abs(depth - rail * 3) < max(0.7, rail * 0.04))
    channels.append(np.where(solid, 255, shadow + betting_line))
    # Averaging over a pixel's width is what smooths the curves.
    smooth = [np.convolve(np.pad(each, (2, 1), "edge"), np.ones(_STEPS) / _STEPS, "valid") for each in channels]
    return np.stack(smooth, axis=1).round().astype(np.uint8).view(np.uint32).ravel()


def _stitch(quarter: pygame.Surface, rail: int, radius: int) -> None:
    inset = rail * 0.2
    bend = max(0.0, radius - inset)
    corner = inset + bend
    side, arc, top = quarter.height - corner, bend * math.pi / 2, quarter.width - corner

    def along(distance: float) -> tuple[float, float]:
        if distance <= side:
            return inset - 0.5, quarter.height - distance - 0.5
        if distance >= side + arc:
            return corner + distance - side - arc - 0.5, inset - 0.5
        angle = (distance - side) / bend
        return corner - bend * math.cos(angle) - 0.5, corner - bend * math.sin(angle) - 0.5

    count = max(1, round((side + arc + top) / max(8, rail * 0.36)))
    pitch = (side + arc + top) / count
    for i in range(count):
        pygame.draw.aaline(quarter, _THREAD, along((i + 0.25) * pitch), along((i + 0.75) * pitch))


def _weave() -> pygame.Surface:
    """Grain to subtract. It also hides the steps in the light."""
    random = np.random.default_rng(7)
    grain = random.integers(0, 5, (_WEAVE, _WEAVE), dtype=np.uint8)
    grain[::2, ::2] += 2
    tile = pygame.Surface((_WEAVE, _WEAVE), pygame.SRCALPHA)
    pygame.surfarray.pixels3d(tile)[:] = grain[:, :, None]
    return tile
