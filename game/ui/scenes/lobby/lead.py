"""What the lobby offers first: tonight's table, today's deal, the trophies, the first lesson and the workshop."""

from collections.abc import Hashable
from datetime import date
from functools import partial
from typing import NamedTuple

from game.career import daily, trophies
from game.career.circuit import STARS, Career
from game.career.nights import nights
from game.store import history, learning
from game.text.figures import tallied
from game.ui.app import App
from game.ui.art.awards import draw_trophy
from game.ui.art.rooms import draw_night
from game.ui.destinations import ToLesson
from game.ui.kit import theme
from game.ui.kit.controls import Do
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.scenes.lobby import blurbs, tables, tile_art
from game.ui.scenes.lobby.blurbs import Blurb
from game.ui.scenes.lobby.gallery import Shelf, Tile
from game.ui.scenes.lobby.seating import Seating

DEALERS_CHOICE = Tile("dealers choice", "Dealer’s choice", "The button calls each game", tile_art.dealers_choice)
NEW_GAME = Tile("own game", "Workshop", "Make a game of your own", tile_art.new_game)
_LEADING = 3  # tall tiles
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
    earned = len(career.stars_at(night))
    stars = f"{career.star_count} of {len(STARS) * len(nights())}"
    number = f"Night {nights().index(night) + 1} of {len(nights())}"
    tile = Tile(
        "tonights table",
        "Tonight’s table",
        night.name,
        lambda ui, box: draw_night(ui, night, box, named=False),
        tallied(earned, "star", "stars") * bool(earned),
        ("Go", do),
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
    badge = "Played" if done else f"Streak {streak}" * bool(streak)
    tile = Tile(
        "todays deal",
        "Today’s deal",
        f"Ten hands of {rules.name}",
        tile_art.clear_of_a_button(rules, "Go"),
        badge,
        ("Go", do),
    )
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


def _basics(app: App, *, learned: bool, new: bool) -> Offer:
    do, badge = partial(app.go, ToLesson(None)), "Learned" if learned else "Start here" * new
    tile = Tile("the basics", "New to poker?", "The basics in five minutes", tile_art.basics, badge, ("Go", do))
    return Offer(tile, blurbs.BASICS, "Start the lesson", "b", do)


class Lead:
    def __init__(self, app: App, new_game: Do) -> None:
        self.learned = learning.learned(app.database)
        learned = learning.BASICS in self.learned
        self._newcomer = not (learned or history.count(app.database))
        self._basics = _basics(app, learned=learned, new=self._newcomer)
        self._next = _tonight(app), _today(app), _shelf(app)
        workshop = Offer(NEW_GAME, blurbs.own_games(), "Open the workshop", "m", new_game)
        self.offers: dict[Hashable, Offer] = {offer.tile.id: offer for offer in (*self._next, self._basics, workshop)}

    def shelves(self, seating: Seating) -> list[Shelf]:
        """A newcomer's begin with the first lesson. An offer whose table has a tile already is left out."""
        saved, basics = seating.saved, self._basics.tile
        first = [tables.tile(saved, seating.resume)] if saved else [basics] * self._newcomer
        shown = saved[0].program.name if saved and saved[0].program else None
        tall = [*first, *(offer.tile for offer in self._next if offer.program != shown)][:_LEADING]
        return [Shelf(tall), Shelf([DEALERS_CHOICE, *[basics] * (basics not in tall), NEW_GAME], short=True)]

    def bind(self, ui: Frame) -> None:
        for offer in self.offers.values():
            ui.key(offer.key, offer.do, offer.tile.title)
