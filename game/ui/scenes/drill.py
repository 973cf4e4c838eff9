"""The drills: a deal on the felt, a question beside it, and the answer shown on the cards."""

import secrets
from collections.abc import Sequence
from functools import partial

from game.cards.card import RANKS, Card, known, rank_of
from game.cards.kinds import CATEGORIES
from game.learn.drill.marking import Mark, mark_cards, mark_option
from game.learn.drill.questions import LOW_RULE, NAMES, TITLES, Drill, Kind, drill, kinds
from game.learn.phrases import line_name
from game.rules.model import Rules
from game.rules.wilds import wilds_now
from game.store import learning
from game.text.hands import hand_name
from game.text.words import capital, counted
from game.ui.app import App
from game.ui.art.card_view import CardMarks, corner, draw_cards, draw_made, draw_sign
from game.ui.art.spread import draw_mat, lay_table, row_of
from game.ui.kit import theme, widgets
from game.ui.kit.controls import Control
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene

_SIDE = 344
_LIFT = 10  # how far a picked card rises


class DrillScene(Scene[App]):
    def __init__(self, app: App, rules: Rules, seed: int | None = None) -> None:
        super().__init__(app)
        self.rules = rules
        self.seed = secrets.randbits(32) if seed is None else seed
        self.kind: Kind | None = None  # None mixes them
        self.number = 0
        self.drill: Drill | None = None  # None while it is being dealt
        self.chosen: list[Card] = []
        self.mark: Mark | None = None
        self.progress = learning.progress(app.database, rules.id)
        self._job = app.work(partial(drill, rules, self.seed, 0), self._ask)

    def closed(self) -> None:
        self._job.cancel()

    def _ask(self, asked: Drill) -> None:
        self.drill, self.chosen, self.mark = asked, [], None
        self.controls.focus = "1" if asked.options else ("card", asked.hands[0].hole[0])

    def _next(self) -> None:
        self._job.cancel()
        self.number += 1
        self._job = self.app.work(partial(drill, self.rules, self.seed, self.number, self.kind), self._ask)
        self.app.sounds.play("deal")

    def _choose_kind(self, kind: Kind | None) -> None:
        self.kind = kind
        self._next()

    def _toggle(self, asked: Drill, card: Card) -> None:
        if card in self.chosen:
            self.chosen.remove(card)
        elif asked.kind == "five" and len(self.chosen) == 5:
            self.app.sounds.play("error")
        else:
            self.chosen.append(card)

    def _take_rank(self, asked: Drill, rank: int) -> None:
        """Picks one more card of the rank, or puts them all back when no more can be picked."""
        cards = [card for card in (*asked.hands[0].hole, *known(asked.table)) if rank_of(card) == rank]
        left = [card for card in cards if card not in self.chosen]
        if left and not (asked.kind == "five" and len(self.chosen) == 5):
            self.chosen.append(left[0])
        else:
            self.chosen = [card for card in self.chosen if card not in cards]

    def _ready(self, asked: Drill) -> bool:
        return asked.kind != "five" or len(self.chosen) == 5

    def _answer(self, asked: Drill, option: int | None = None) -> None:
        self.mark = mark_cards(asked, self.chosen) if option is None else mark_option(asked, option)
        learning.record_answer(self.app.database, self.rules.id, asked.kind, self.mark.right)
        self.progress = self._counted(self.mark.right, asked.kind)
        self.app.sounds.play("pot" if self.mark.right else "error")
        self.controls.focus = "next"

    def _counted(self, right: bool, kind: str) -> learning.Progress:
        """Counted here too, so that the run goes on where nothing can be saved."""
        before = self.progress
        tally, run = before.kinds.get(kind, learning.Tally()), (before.run + 1) * right
        tallies = before.kinds | {kind: learning.Tally(tally.answered + 1, tally.right + right)}
        return learning.Progress(before.lesson, tallies, run, max(run, before.best_run))

    def draw(self, ui: Frame) -> None:
        top, body = widgets.heading(ui, "Drills", self.rules.title, self.back)
        side, mat = body.cut_right(_SIDE, 16)
        draw_mat(ui, mat)
        ui.panel(side)
        if self.drill is None:
            widgets.working(ui, side, "Dealing")
        else:
            self._draw_deal(ui, mat.inset(34, 30), self.drill)
            self._draw_side(ui, side.inset(20, 18), self.drill)
        options: dict[Kind | None, str] = {None: "Mixed", **{kind: TITLES[kind] for kind in kinds(self.rules)}}
        width = min(top.w, sum(ui.measure(name, 16, "semibold") + 32 for name in options.values()) - 8)
        widgets.tabs(ui, top.cut_right(width)[0], options, self.kind, self._choose_kind)

    def _draw_deal(self, ui: Frame, room: Box, asked: Drill) -> None:
        mark, tall = self.mark, self.rules.picture.rows <= 2
        hands, table = room.cut_bottom(196 if tall else 166, 22)
        shown = mark.winners[0] if mark and mark.winners else 0
        made = mark.made[shown] if mark and mark.made else None
        boxes = lay_table(ui, self.rules, table, made.line if made else None, 108 if tall else 90)
        cells = hands.columns(len(asked.hands), 56)
        # The hand comes first, so that the keyboard starts there.
        for i, (hand, cell) in enumerate(zip(asked.hands, cells, strict=True)):
            caption, row = cell.cut_bottom(30, 16)
            self._draw_cards(ui, asked, hand.hole, row_of(row, len(hand.hole), 10 if len(cells) == 1 else 6), i)
            won = mark is not None and i in mark.winners
            ui.pill(
                self._caption(asked, i), caption, 17, theme.INK if won else theme.TEXT, theme.GOLD if won else theme.INK
            )
            if asked.options and not mark:
                ui.add(Control(("hand", i), cell, partial(self._answer, asked, i), focusable=False))
        self._draw_cards(ui, asked, asked.table, boxes, shown, self.rules.picture.labels)

    def _caption(self, asked: Drill, i: int) -> str:
        if not asked.options:
            return "Your hand"
        hand, said = asked.hands[i], NAMES[i]
        if self.mark:
            made = self.mark.made[i]
            return f"{said}: {hand_name(made, kicker=True) if made else 'no low'}"
        if hand.pick is not None:
            said += f" picked {line_name(self.rules, hand.pick)}"
        return said

    def _draw_cards(
        self,
        ui: Frame,
        asked: Drill,
        cards: Sequence[Card | None],
        boxes: Sequence[Box],
        i: int,
        labels: Sequence[str] = (),
    ) -> None:
        """`i` is the hand that they are marked for."""
        hand, mark = asked.hands[i], self.mark
        if mark:
            made = mark.made[i] if mark.made else None
            settled = wilds_now(self.rules, asked.table, hand.hole).settled
            wrong = [] if mark.right else [card for card in self.chosen if card not in mark.cards]
            lit, stands_for = (made.cards, made.stands_for()) if made else (() if asked.options else mark.cards, {})
            draw_cards(ui, cards, boxes, CardMarks(lit, hand.wild, settled, True, stands_for, wrong), labels)
            return
        lifted = [
            box.moved(0, -_LIFT * (card in self.chosen and not labels)) for card, box in zip(cards, boxes, strict=True)
        ]
        draw_cards(ui, cards, lifted, CardMarks(self.chosen), labels)
        for card, box, at in zip(cards, boxes, lifted, strict=True):
            if card is not None and not asked.options:
                keys = {"return": partial(self._answer, asked)} if self._ready(asked) else {}  # even from a card
                touch = ui.add(Control(("card", card), box, partial(self._toggle, asked, card), keys=keys))
                if card in self.chosen:
                    draw_sign(
                        ui, Box.around((at.x + min(at.w / 2, 22), at.bottom - 2), 22, 22), right=True, color=theme.CYAN
                    )
                if touch.focused or touch.hovered:
                    ui.outline(at.inset(-8), theme.TEXT, corner(at) + 8, 2.5 if touch.focused else 1)

    def _draw_side(self, ui: Frame, room: Box, asked: Drill) -> None:
        score, room = room.cut_bottom(50, 14)
        self._draw_score(ui, score)
        room = room.cut_top(ui.paragraph(asked.question, room._replace(h=100), 24, weight="bold"), 8)[1]
        if self.mark:
            self._draw_mark(ui, room, asked, self.mark)
            return
        room = (self._draw_options if asked.options else self._draw_check)(ui, room, asked)
        room = room.cut_top(ui.paragraph(asked.hint, room, 17), 18)[1]
        if asked.low:
            ui.paragraph(LOW_RULE, room, 16, theme.MUTED)
        elif asked.kind != "wild":
            self._draw_ranking(ui, room)

    def _draw_options(self, ui: Frame, room: Box, asked: Drill) -> Box:
        """At the foot of the room, like `_draw_check`. Gives the room above."""
        buttons, room = room.cut_bottom(122, 12)
        first, second = buttons.rows(2, 10)
        cells = [*first.columns(2, 10), *second.columns(len(asked.options) - 2, 10)]
        for i, (label, cell) in enumerate(zip(asked.options, cells, strict=True)):
            widgets.button(ui, cell, label, partial(self._answer, asked, i), key=str(i + 1), size=19)
        return room

    def _draw_check(self, ui: Frame, room: Box, asked: Drill) -> Box:
        button, room = room.cut_bottom(56, 10)
        if self._ready(asked):
            label, check = "Check" if self.chosen else "None is wild", partial(self._answer, asked)
        else:
            label, check = f"Pick {counted(5 - len(self.chosen), 'more card', 'more cards')}", None
            label = label if self.chosen else "Pick five cards"
        widgets.button(ui, button, label, check, key="return" * bool(check), look="main", size=19, id="check")
        keys, room = room.cut_bottom(48, 6)
        ui.paragraph("Click a card, type its rank, or use the arrows and Space.", keys, 15, theme.MUTED)
        for rank, letter in enumerate(RANKS):
            ui.key("t,1" if letter == "T" else letter, partial(self._take_rank, asked, rank), "Pick a card by rank")
        ui.key("backspace", self.chosen.clear, "Put the cards back")
        return room

    def _draw_ranking(self, ui: Frame, room: Box) -> None:
        """Only where it has room: it is a crib, not part of the question."""
        names = CATEGORIES[::-1][0 if self.rules.wilds else 1 :]
        if room.h >= 150:
            title, room = room.cut_top(26, 2)
            ui.text("Hands, best first", title, 15, theme.MUTED, "semibold")
            cells = [cell for column in room.cut_top(min(room.h, 130))[0].columns(2, 8) for cell in column.rows(5)]
            for i, (name, cell) in enumerate(zip(names, cells, strict=False)):
                place, cell = cell.cut_left(20, 7)
                ui.text(str(i + 1), place, 15, theme.MUTED, align="right")
                ui.text(capital(name), cell, 16, theme.MUTED)

    def _draw_mark(self, ui: Frame, room: Box, asked: Drill, mark: Mark) -> None:
        button, room = room.cut_bottom(56, 12)
        widgets.button(ui, button, "Next", self._next, key="return,space", look="main", size=19, id="next")
        row, room = room.cut_top(34, 6)
        sign, word = row.cut_left(26, 8)
        draw_sign(ui, sign.centered(26, 26), right=mark.right)
        ui.text("Right" if mark.right else "Not quite", word, 21, theme.MINT if mark.right else theme.CORAL, "bold")
        hands = [made for made in mark.made if made]
        words = ui.height_of(mark.headline, room.w, 19, "semibold") + ui.height_of(mark.reason, room.w, 17) + 14
        tall = max(56, min(80, (room.h - words) / max(1, len(hands))))
        fives, room = room.cut_bottom(len(hands) * tall, 4)
        room = room.cut_top(ui.paragraph(mark.headline, room._replace(h=56), 19, theme.GOLD, "semibold"), 4)[1]
        ui.paragraph(mark.reason, room, 17)
        for i, made in enumerate(mark.made):
            if made:
                row, fives = fives.cut_top(tall)
                name, cards = row.inset(0, 7).cut_left(46)
                ui.text(NAMES[i] if asked.options else "Best", name, 16, theme.MUTED)
                draw_made(ui, made, cards)

    def _draw_score(self, ui: Frame, box: Box) -> None:
        progress, total = self.progress, self.progress.total
        pips, words = box.cut_top(22, 4)
        figure, pips = pips.cut_right(110)
        for i in range(learning.GOOD_RUN):
            center, done = (pips.x + 8 + i * 22, pips.cy), i < progress.run
            ui.dot(center, 16 if done else 10, theme.MINT if done else theme.EDGE)
        if total.answered:
            ui.text(f"{total.right:,} of {total.answered:,} right", figure, 15, theme.MUTED, align="right")
        if progress.learned:
            said = f"Learned. This run is {progress.run:,}, and your best {progress.best_run:,}."
        else:
            said = capital(f"{counted(learning.GOOD_RUN, 'right answer', 'right answers')} in a row mark it learned.")
        ui.text(said, words, 15, theme.MINT if progress.learned else theme.MUTED)
