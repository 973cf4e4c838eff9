"""Colours and type. Every pairing of text and ground here has a contrast of at least 4.5:1."""

from functools import lru_cache
from typing import Literal

import font_source_sans_pro
import pygame

Color = tuple[int, int, int]
Weight = Literal["regular", "semibold", "bold", "black"]

INK: Color = (13, 19, 23)
PANEL: Color = (24, 34, 41)
RAISED: Color = (40, 54, 63)
EDGE: Color = (62, 80, 91)
TEXT: Color = (243, 240, 231)
MUTED: Color = (163, 179, 185)
GOLD: Color = (244, 187, 63)  # wild, or won
CYAN: Color = (111, 219, 232)  # plays, or has the focus
GREEN: Color = (20, 118, 88)  # the main button
MINT: Color = (104, 205, 165)  # done, or ahead
CORAL: Color = (255, 148, 134)  # refused, or behind

FELTS: dict[str, Color] = {
    "green": (26, 108, 86),
    "blue": (30, 88, 130),
    "wine": (116, 40, 58),
    "slate": (66, 80, 92),
}

_FILES: dict[Weight, str] = {
    "regular": "SourceSansPro",
    "semibold": "SourceSansProSemibold",
    "bold": "SourceSansProBold",
    "black": "SourceSansProBlack",
}


@lru_cache(maxsize=96)
def font(pixels: int, weight: Weight = "regular") -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(font_source_sans_pro.font_files_ttf[_FILES[weight]], max(1, pixels))
