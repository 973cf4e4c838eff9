"""The game's icon, in each system's format."""

from pathlib import Path

import pygame
from PIL import Image

from game.ui.art.marks import icon


def draw(folder: Path) -> None:
    """Each size is drawn afresh, since the small ones are a simpler picture."""
    sizes = 16, 24, 32, 48, 64, 128, 256, 512, 1024
    drawn = {size: Image.frombytes("RGBA", (size, size), pygame.image.tobytes(icon(size), "RGBA")) for size in sizes}
    small = [image for size, image in drawn.items() if size <= 256]
    drawn[256].save(folder / "widow.png")
    drawn[256].save(folder / "widow.ico", sizes=[image.size for image in small], append_images=small)
    drawn[1024].save(folder / "widow.icns", append_images=list(drawn.values()))
