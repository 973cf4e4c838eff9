"""What the lobby offers first: tonight's table, today's deal and the trophies."""

from collections.abc import Hashable, Sequence
from datetime import date
from functools import partial
from typing import NamedTuple

from game.career import daily, trophies
from game.career.circuit import STARS, Career
from game.career.nights import nights
from game.evening.saving import TableSummary
from game.text.figures import tallied
from game.ui.app import App
from game.ui.art.awards import draw_trophy
from game.ui.art.emblem import draw_emblem
from game.ui.art.rooms import draw_night
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.scenes.lobby.blurbs import Blurb
from game.ui.scenes.lobby.gallery import Tile

_SHOWN = 3  # trophies on their tile


class Offer(NamedTuple):
    tile: Tile
    blurb: Blurb
    label: str  # of its main button
    key: str
    do: Do
    program: str = ""  # the name of the one that it leads to


def _tonight(app: App) -> Offer:
    career, do = Career.read(app.database), partial(app.go, "circuit")
    night = career.tonight
    stars = f"{career.star_count} of {len(STARS) * len(nights())}"
    number = f"Night {nights().index(night) + 1} of {len(nights())}"
    tile = Tile(
        "tonights table",
        "Tonight’s table",
        night.name,
        lambda ui, box: draw_night(ui, night, box, named=False),
        button=("Go", do),
    )
    paragraphs = (
        (f"{number} on the circuit.", theme.TEXT),
        (night.about, theme.MUTED),
        ("Each night teaches a few games and has three stars to earn. Any star opens the next night.", theme.MUTED),
        (
            f"You have {stars} stars, and a bankroll of {career.bankroll:,}.",
            theme.TEXT,
        ),
    )
    return Offer(tile, Blurb(night.name, paragraphs), "To the circuit", "n", do, night.id)


def _today(app: App) -> Offer:
    today, calendar, do = date.today(), daily.Calendar.read(app.database), partial(app.go, "daily")
    rules, streak, done = daily.game_on(today), calendar.streak(today), calendar.on(today)

    def art(ui: Frame, box: Box) -> None:
        draw_emblem(ui, rules, box.cut_right(50)[1], tags=False)

    badge = "Played" if done else f"Streak {streak}" * bool(streak)
    tile = Tile("todays deal", "Today’s deal", f"Ten hands of {rules.name}", art, badge, ("Go", do))
    paragraphs = (
        (f"Ten hands of {rules.title}, the same for everyone.", theme.TEXT),
        ("The expert then plays your seat with your cards, and you see where you parted.", theme.MUTED),
        (f"Your streak is {tallied(streak, 'day', 'days')}." if streak else "Play it to start a streak.", theme.TEXT),
    )
    return Offer(tile, Blurb("The deal of the day", paragraphs), "To the calendar", "a", do, today.isoformat())


def _shelf(app: App) -> Offer:
    earned, every, do = trophies.earned(app.database), trophies.trophies(), partial(app.go, "trophies")
    latest = sorted(every, key=lambda each: (-earned.get(each.id, 0), each.shape != "cup"))[:_SHOWN]

    def art(ui: Frame, box: Box) -> None:
        for trophy, cell in zip(latest, box.inset(14, 8).columns(_SHOWN), strict=True):
            draw_trophy(ui, trophy, cell, earned=trophy.id in earned)

    count = f"{len(earned)} of {len(every)} earned"
    paragraphs = (
        (f"{count}.", theme.TEXT),
        ("They are won at any table, for things worth doing. Some bring a felt or a card back.", theme.MUTED),
    )
    return Offer(Tile("the trophies", "Trophies", count, art), Blurb("Trophies", paragraphs), "To the shelf", "r", do)


class Lead:
    def __init__(self, app: App) -> None:
        self._trophies = _shelf(app)
        offers = _tonight(app), _today(app), self._trophies
        self.offers: dict[Hashable, Offer] = {offer.tile.id: offer for offer in offers}

    def tiles(self, shown: Sequence[TableSummary]) -> list[Tile]:
        """Without any whose table has a tile already."""
        programs = {table.program.name for table in shown if table.program}
        return [offer.tile for offer in self.offers.values() if offer.program not in programs]

    def bind(self, ui: Frame) -> None:
        for offer in self.offers.values():
            ui.key(offer.key, offer.do, offer.tile.title)

    def draw_trophies(self, ui: Frame, box: Box) -> None:
        """Their tile gives way to an unfinished table's, so they have a button too."""
        widgets.button(ui, box, "Trophies", self._trophies.do, id="trophies")
