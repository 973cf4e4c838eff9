"""The review of a finished hand: every card face up, the shares from step to step, and the player's decisions."""

import math
from functools import cache, partial

from msgspec.structs import replace

from game.ai.mind import Mind
from game.cards.card import rank_of
from game.cards.plain import HandValue
from game.hand.actions import WAYS
from game.hand.setup import Seat
from game.learn.review import Decision, Review, Stop
from game.store.record import Record
from game.text.hands import hand_name
from game.text.words import capital
from game.ui.app import App
from game.ui.art.card_view import CardMarks, draw_cards, draw_sign
from game.ui.art.marks import closed_eye
from game.ui.art.picture import bounds, picture_size
from game.ui.art.spread import draw_mat, lay_table, row_of
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Scroll
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, fan
from game.ui.kit.scene import Scene
from game.ui.scenes.review.graph import draw_graph, seat_color, share_text
from game.ui.table.rows import near_row

_SIDE = 320
_GAP = 12
_ROW = 32


class ReviewScene(Scene[App]):
    def __init__(self, app: App, record: Record, mind: Mind | None = None, turn: int | None = None) -> None:
        """It opens at the decision of this `turn`, or else at the deal."""
        super().__init__(app)
        seat = record.seat
        self.review = review = Review(record.rules, record.setup, record.actions, seat, mind)
        self.at = 0 if turn is None else review.stop_of.get(turn, 0)  # the stop shown
        self.seat = seat if seat is not None else review.stops[-1].state.live[0]  # whose hand is marked
        self._hands = cache(lambda at, each: review.stops[at].hands(each))
        self._verdicts = cache(review.verdicts)
        self._scroll = Scroll()
        self._turn, self._reveal = turn, False
        self._pieces = review.work()
        self._advance(0)

    def _advance(self, done: float) -> None:
        """A piece at a time, so that the graph grows as it is worked out."""
        self._done = done
        self._reveal |= self._turn is not None and not self._scroll.offset
        if not self.review.done:
            self._job = self.app.work(partial(next, self._pieces, 1.0), self._advance)

    def closed(self) -> None:
        self._job.cancel()

    def _go(self, at: int) -> None:
        self.at, self._reveal = max(0, min(len(self.review.stops) - 1, at)), True

    def _mark(self, seat: Seat) -> None:
        self.seat = seat % len(self.review.names)

    def _name(self, seat: Seat) -> str:
        return "You" if seat == self.review.seat else self.review.names[seat]

    def draw(self, ui: Frame) -> None:
        review, last = self.review, len(self.review.stops) - 1
        top, body = widgets.heading(ui, "Review", review.rules.title, self.back)
        before, after = top.cut_right(250)[0].columns(2, 10)
        widgets.button(ui, before, "‹  Earlier", partial(self._go, self.at - 1) if self.at else None, id="earlier")
        widgets.button(ui, after, "Later  ›", partial(self._go, self.at + 1) if self.at < last else None, id="later")
        ui.key("left", partial(self._go, self.at - 1), "The step before")
        ui.key("right", partial(self._go, self.at + 1), "The next step")
        ui.key("home", partial(self._go, 0), "The deal")
        ui.key("end", partial(self._go, last), "The end")
        ui.key("up", partial(self._mark, self.seat - 1), "Mark another player’s hand")
        ui.key("down", partial(self._mark, self.seat + 1), "Mark another player’s hand")

        side, body = body.cut_right(_SIDE, _GAP)
        count = len(review.names)
        columns = 2 if count <= 8 else 3
        rows = math.ceil(count / columns)
        least_top = 290 if review.rules.picture.rows > 2 and rows < 5 else 250
        hands, upper = body.cut_bottom(min(rows * 120 + 70, body.h - least_top - _GAP), _GAP)
        stop, graph = review.stops[self.at], upper
        if review.rules.table:
            wide, high = picture_size(review.rules.picture)
            mat, graph = upper.cut_left(max(260, min(upper.w * 0.44, (upper.h - 48) * wide / high + 70)), _GAP)
            self._draw_table(ui, mat, stop)
        elif any(each.state.table for each in review.stops):
            mat, graph = upper.cut_left(150, _GAP)
            self._draw_shared(ui, mat, stop)
        draw_graph(ui, graph, review, self.at, self.seat, self._name(self.seat), self._go)
        cells = [cell for row in hands.rows(rows, 8) for cell in row.columns(columns, 8)]
        for seat, cell in zip(range(count), cells, strict=False):
            self._draw_hand(ui, cell, stop, seat)
        self._draw_side(ui, side)

    def _marks(self, stop: Stop, seat: Seat) -> tuple[CardMarks, HandValue | None]:
        """The cards for the first part of the pot, or the second's for a player who won with that alone."""
        hands, state = self._hands(self.at, seat), stop.state
        halves = {award.contest for award in state.awards if seat in award.winners}
        second = state.rules.split and halves == {state.rules.parts[1].id}
        made = hands[-1 if second else 0] if hands and seat == self.seat else None
        made = made if made and (made.ranking is None or len(made.cards) == made.ranking.size) else None
        wilds = state.wilds(seat)
        dead = [card for card in state.rules.deck if rank_of(card) in wilds.dead]
        return replace(CardMarks.of(made, stop.wild(seat), settled=state.over or wilds.settled), dead=dead), made

    def _draw_table(self, ui: Frame, box: Box, stop: Stop) -> None:
        rules = self.review.rules
        draw_mat(ui, box)
        marks, made = self._marks(stop, self.seat)
        line = made.line if made and not stop.state.cards_to_come else None
        draw_cards(ui, stop.state.table, lay_table(ui, rules, box.inset(24), line), marks, rules.picture.labels)

    def _draw_shared(self, ui: Frame, box: Box, stop: Stop) -> None:
        """The last card, where the deck ran short."""
        draw_mat(ui, box)
        words, place = box.centered(box.w - 24, 150).cut_bottom(26, 8)
        draw_cards(ui, stop.state.table or [None], fan(place, 1), self._marks(stop, self.seat)[0])
        ui.text("For everyone", words, 16, weight="semibold", align="center")

    def _draw_hole(self, ui: Frame, box: Box, stop: Stop, seat: Seat) -> None:
        """In a game with up cards the hidden ones stand apart on the left, over a closed eye."""
        hole, state = stop.holes[seat], stop.state
        marks = self._marks(stop, seat)[0] if seat in state.live or seat == self.seat else CardMarks(dim=True)
        if not state.rules.up_cards:
            draw_cards(ui, hole, row_of(box, len(hole), 6), marks)
            return
        hidden, up = (
            [card for card in hole if card not in state.came_up],
            [card for card in hole if card in state.came_up],
        )
        boxes = near_row(box.centered(box.w, min(box.h - 10, 66)).moved(0, -5), len(hidden), len(up), gap=10)
        if hidden:
            under = bounds(boxes[: len(hidden)])
            pocket = Box(under.x, under.bottom + 2, under.w, 14)
            ui.panel(pocket, theme.INK, 5)
            ui.image(closed_eye(ui.px(14)), pocket.center)
        draw_cards(ui, [*hidden, *up], boxes, marks)

    def _draw_hand(self, ui: Frame, box: Box, stop: Stop, seat: Seat) -> None:
        review, hole, live = self.review, stop.holes[seat], seat in stop.state.live
        touch = ui.area(("seat", seat), box, partial(self._mark, seat), focused=partial(self._mark, seat))
        ui.panel(box, theme.RAISED if seat == self.seat or touch.hovered else theme.PANEL)
        if seat == self.seat:
            ui.outline(box, seat_color(review, seat), 12, 2)
        room = box.inset(10, min(12, box.h / 9))
        share_of_room = 0.54 if room.w < 300 else 0.6 if len(hole) < 7 else 0.64
        cards, words = room.cut_right(min(room.w * share_of_room, len(hole) * (min(room.h, 120) / 1.4 + 6) + 10), 11)
        self._draw_hole(ui, cards, stop, seat)

        won = any(seat in award.winners for award in stop.state.awards)
        first, second = words.centered(words.w, min(words.h, 68)).cut_top(24)
        swatch, first = first.cut_left(10, 6)
        ui.dot(swatch.center, 10, seat_color(review, seat))
        share = share_text(review, self.at, seat) if live else ""
        figure, name = first.cut_right(ui.measure(share, 17, "bold"), 4)
        ui.text(self._name(seat), name, 17, theme.TEXT if live else theme.MUTED, "semibold")
        ui.text(share, figure, 17, theme.GOLD if won else theme.TEXT, "bold", "right")
        made = " · ".join(hand_name(each) for each in self._hands(self.at, seat)) or "cards unknown" * (None in hole)
        said = f"Said {way}: " if (way := stop.state.declared.get(seat)) in WAYS else ""
        state = "Wins: " if won else said if live else "Out: " if made else "Out"
        ui.paragraph(capital(state + made), second, 15, theme.GOLD if won else theme.MUTED)

    def _draw_side(self, ui: Frame, box: Box) -> None:
        review = self.review
        ui.panel(box)
        title, room = box.inset(14, 12).cut_top(28, 2)
        ui.text("Your decisions" if review.seat is not None else "The hand", title, 19, weight="bold")
        status, room = room.cut_top(44 if review.seat is not None or not review.done else 0, 4)
        if not review.done:
            ui.text("Working it out", status.cut_top(26)[0], 16, theme.MUTED)
            widgets.meter(ui, status.cut_bottom(14)[0].inset(0, 4), self._done)
        elif review.seat is not None:
            ui.paragraph(review.summary, status, 16, theme.MUTED)
        width = ui.content_width(room) - 8
        blocks = [self._lines(ui, at, width) for at in range(len(review.stops))]
        heights = [_ROW + sum(height for height, _ in block) + 6 for block in blocks]
        if self._reveal:
            top, self._reveal = sum(heights[: self.at]), False
            self._scroll.offset = min(top, max(self._scroll.offset, top + heights[self.at] - room.h))
        with ui.scrolling(self._scroll, room, sum(heights)) as content:
            for at, (block, height) in enumerate(zip(blocks, heights, strict=True)):
                cell, content = content.cut_top(height)
                if ui.visible(cell):
                    self._draw_block(ui, cell.cut_bottom(4)[1], at, block)

    def _lines(self, ui: Frame, at: int, width: float) -> list[tuple[float, Decision | str]]:
        """What is listed under a step, with the height of each. Reasons are given only for the step shown."""
        review, room = self.review, width - 8
        told: list[Decision | str] = [each for each in review.decisions[:] if each.stop == at]
        if at == self.at and not told:
            told += review.happenings(at)
        if review.stops[at].state.awards:
            told = [f"{each.headline}. {each.detail * (at == self.at)}" for each in self._verdicts(at)]
        return [(self._height(ui, each, room), each) for each in told]

    def _height(self, ui: Frame, told: Decision | str, width: float) -> float:
        if isinstance(told, str):
            return ui.height_of(told, width, 16) + 4
        width -= 26  # for the tick or the cross
        return ui.height_of(told.played, width, 16, "semibold") + ui.height_of(self._remark(told), width, 15) + 6

    def _remark(self, decision: Decision) -> str:
        instead = "" if decision.grade == "same" else f"Coach: {decision.advised}."
        return f"{instead} {decision.reason} {decision.verdict}".strip() if decision.stop == self.at else instead

    def _draw_block(self, ui: Frame, box: Box, at: int, lines: list[tuple[float, Decision | str]]) -> None:
        touch = ui.area(("stop", at), box.inset(4, 3), partial(self._go, at), 6, focused=partial(self._go, at))
        if at == self.at or touch.hovered:
            ui.panel(box, theme.RAISED, 9, 255 if at == self.at else 110)
        if touch.focused:
            ui.outline(box, theme.CYAN, 9, 2.5)
        label, room = box.inset(8, 2).cut_top(_ROW - 4)
        ui.text(self.review.stops[at].label, label, 15, theme.CYAN if at == self.at else theme.MUTED, "bold")
        for height, each in lines:
            row, room = room.cut_top(height)
            if isinstance(each, str):
                ui.paragraph(each, row, 16, theme.GOLD if self.review.stops[at].state.awards else theme.TEXT)
                continue
            if each.turn == self._turn:
                ui.panel(row.inset(-5, -1).cut_bottom(4)[1], theme.INK, 7, 150)
            sign, row = row.cut_left(18, 8)
            color = theme.MUTED if each.grade == "close" else None
            draw_sign(
                ui, sign.cut_top(ui.line_height(16))[0].centered(18, 18), right=each.grade != "worse", color=color
            )
            row = row.cut_top(ui.paragraph(each.played, row, 16, weight="semibold"))[1]
            ui.paragraph(self._remark(each), row, 15, theme.TEXT if at == self.at else theme.MUTED)
