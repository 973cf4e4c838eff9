"""One leak: how to mend it, its worst hands, each of which opens in the review, and its drill."""

from functools import cache, partial
from typing import NamedTuple

from game.cards.card import Card, known
from game.errors import WidowError
from game.hand.actions import read_action
from game.hand.dealer import Dealer
from game.learn.coach.words import action_name
from game.learn.leaks import words
from game.learn.leaks.trend import big_bets
from game.rules.model import Rules
from game.store import history, leaks
from game.store.leaks import Leak
from game.store.record import Record
from game.ui.app import App
from game.ui.art.card_view import CardMarks, draw_cards
from game.ui.destinations import ToReview, ToStrategy
from game.ui.kit import theme, widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import CARD_RATIO, Box, fan
from game.ui.kit.listing import Listing

_CARD = 44  # its height in a row


class _Moment(NamedTuple):
    """A mistake, as the player saw it."""

    record: Record
    hole: list[Card]  # the hidden ones first
    up: list[Card]
    table: list[Card]
    wild: frozenset[Card]
    said: str


class LeakDetail:
    def __init__(self, app: App, leak: Leak, rules: Rules | None) -> None:
        self._app, self.leak, self._rules = app, leak, rules
        self._worst = leaks.worst(app.database, leak)
        self._moment = cache(self._replayed)
        self.listing = Listing("worst", 86, self._review)

    def _replayed(self, index: int) -> _Moment | None:
        hand, price = self._worst[index]
        try:
            stored = history.load(self._app.database, hand)
            record, seat = stored.record, stored.brief.seat
            view = Dealer(record.rules, record.setup, record.actions[: price.turn]).view(seat)
            played, advised = (action_name(view, read_action(each)) for each in (price.played, price.advised))
        except WidowError:
            return None
        said = words.example(self.leak.kind, played, advised, raises=read_action(price.advised).verb == "raise")
        state = view.state
        up = state.showing(seat)
        hole = [*sorted((card for card in known(state.holes[seat]) if card not in up), reverse=True), *up]
        return _Moment(record, hole, up, known(state.table), state.wild_cards(seat), said)

    def _review(self, index: int) -> None:
        hand, price = self._worst[index]
        if moment := self._moment(index):
            self._app.go(ToReview(moment.record, turn=price.turn))
        else:
            self._app.notices.say(str(history.damaged(hand)))

    def draw(self, ui: Frame, box: Box) -> None:
        mend, width = words.mend(self.leak.kind, self._rules), box.w - 28
        top, box = box.cut_top(58 + ui.height_of(mend, width, 16) + 10, 8)
        ui.panel(top)
        head, text = top.inset(14, 10).cut_top(36, 6)
        button, name = head.cut_right(132, 10)
        ui.text(words.name(self.leak.kind), name, 21, weight="bold")
        leak, rules = self.leak, self._rules
        drill = partial(self._app.go, ToStrategy(rules, leak=leak.kind, round=leak.round)) if rules else None
        widgets.button(ui, button, "Drill this", drill, key="d", look="main")
        ui.paragraph(mend, text.inset(0, -1), 16, theme.MUTED)
        title, box = box.cut_top(22)
        ui.text("The worst hands: choose one to review it", title.inset(14, 0), 15, theme.MUTED)
        for index, row in self.listing.rows(ui, box._replace(w=box.w + 14, h=box.h + 6), len(self._worst)):
            self._draw_hand(ui, row.inset(14, 5), index)

    def _draw_hand(self, ui: Frame, box: Box, index: int) -> None:
        hand, price = self._worst[index]
        if (moment := self._moment(index)) is None:
            ui.text(f"Hand {hand:,} is damaged.", box, 16, theme.MUTED)
            return
        said, above = box.cut_bottom(22)
        cost, cards = above.cut_right(62, 6)
        figure, number = cost.cut_top(28)
        ui.text(f"−{big_bets(price.big_bets)}", figure, 19, theme.CORAL, "bold", "right")
        ui.text(f"#{hand:,}", number, 14, theme.MUTED, align="right")
        ui.text(moment.said, said, 15)
        count = len(moment.hole) + len(moment.table)
        step = min(_CARD / CARD_RATIO + 3, (cards.w - 18) / count)
        for held in (moment.hole, moment.table):
            area, cards = cards.cut_left(step * len(held) - 3, 21)
            boxes = fan(area.centered(area.w, _CARD), len(held), 3) if held else []
            lifts = [(-3 if card in moment.up else 2) * bool(moment.up) for card in held]
            boxes = [each.moved(0, lift) for each, lift in zip(boxes, lifts, strict=True)]
            draw_cards(ui, held, boxes, CardMarks(wild=moment.wild))
