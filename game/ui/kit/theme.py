"""Colours. Every pairing of text and ground here has a contrast of at least 4.5:1."""

Color = tuple[int, int, int]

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
    "teal": (14, 100, 110),
    "plum": (88, 50, 112),
    "tobacco": (106, 72, 36),
    "charcoal": (50, 52, 56),
    "midnight": (34, 42, 100),
}


def tone(chips: float) -> Color:
    return MINT if chips > 0 else CORAL if chips < 0 else MUTED
