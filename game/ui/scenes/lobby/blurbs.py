"""What the lobby's panel says of a tile that is not a game: the first lesson, a broken file, or writing one's own."""

from typing import NamedTuple

from game import paths
from game.rules.format.loader import Problem
from game.text.words import capital
from game.ui.kit import theme
from game.ui.kit.controls import Scroll
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.theme import Color


class Blurb(NamedTuple):
    title: str
    paragraphs: tuple[tuple[str, Color], ...]


BASICS = Blurb(
    "New to poker?",
    (
        ("Play one hand at a real table, with each step explained as it comes.", theme.TEXT),
        ("You learn which hand beats which, how betting works, and how the pot is won.", theme.MUTED),
        ("Every game also has a lesson of its own: choose the game, then Learn.", theme.MUTED),
    ),
)


def own_games() -> Blurb:
    return Blurb(
        "Make your own game",
        (
            ("Lay out the table, set the steps and choose what is wild. It takes a few minutes.", theme.TEXT),
            ("It is then dealt, taught and played by the opponents like any other.", theme.MUTED),
            ("To start from a game that is here, choose it, then Make my version.", theme.MUTED),
            ("Each is kept as a text file. Press F5 if you change one by hand, in:", theme.MUTED),
            (str(paths.games_folder()), theme.CYAN),
        ),
    )


def fault(problem: Problem) -> str:
    return f"{problem.place}: {problem.cause}" if problem.place else capital(problem.cause)


def broken(problem: Problem) -> Blurb:
    return Blurb(
        "This file can’t work",
        (
            (problem.file.name, theme.TEXT),
            (fault(problem), theme.CORAL),
            (f"It is in {problem.file.parent}", theme.MUTED),
            ("Mend it and save it, then press F5 to read the folder again.", theme.MUTED),
        ),
    )


def draw_blurb(ui: Frame, box: Box, scroll: Scroll, blurb: Blurb) -> None:
    title, body = box.cut_top(36, 6)
    ui.text(blurb.title, title, 27, weight="bold")
    heights = [ui.height_of(text, box.w, 17) + 12 for text, _ in blurb.paragraphs]
    with ui.scrolling(scroll, body._replace(w=body.w + 16), sum(heights)) as rest:
        for (text, color), height in zip(blurb.paragraphs, heights, strict=True):
            row, rest = rest.cut_top(height)
            ui.paragraph(text, row._replace(w=box.w), 17, color)
