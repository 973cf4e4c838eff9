"""The drills: a deal on the felt, a question beside it, and the answer shown on the cards."""

import secrets
from functools import partial

from game.cards.card import RANKS, Card, rank_of
from game.cards.ranking import Ranking
from game.learn.drill.cards import in_sight
from game.learn.drill.marking import mark_cards, mark_option
from game.learn.drill.model import NAMES, Drill, Kind, Mark
from game.learn.drill.questions import drill, kinds
from game.learn.rulebook import wording
from game.learn.rulebook.ladders import ladder
from game.rules.model import Rules
from game.store import learning
from game.text.words import capital, counted, sentences
from game.ui.app import App
from game.ui.art.card_view import draw_made, draw_sign
from game.ui.art.spread import draw_mat
from game.ui.kit import theme, widgets
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.scenes.drill.board import Board

_SIDE = 344
_LEAST_MADE = 50  # the height of a hand under the explanation


class DrillScene(Scene[App]):
    def __init__(self, app: App, rules: Rules, seed: int | None = None) -> None:
        super().__init__(app)
        self.rules = rules
        self.seed = secrets.randbits(32) if seed is None else seed
        self.kind: Kind | None = None  # None mixes them
        self._kinds = kinds(rules)
        self.number = 0
        self.drill: Drill | None = None  # None while it is being dealt
        self.chosen: list[Card] = []
        self.mark: Mark | None = None
        self._answered = False  # since this screen was opened
        self.progress = learning.progress(app.database, rules.id)
        self._job = app.work(partial(drill, rules, self.seed, 0), self._ask)

    def closed(self) -> None:
        self._job.cancel()

    def _ask(self, asked: Drill) -> None:
        self.drill, self.chosen, self.mark = asked, [], None
        self.controls.focus = "1" if asked.options else ("card", in_sight(asked.deal)[0])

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
        elif len(self.chosen) == asked.count:
            self.app.sounds.play("error")
        else:
            self.chosen.append(card)

    def _take_rank(self, asked: Drill, rank: int) -> None:
        """Picks one more card of the rank, or puts them all back when no more can be picked."""
        cards = [card for card in in_sight(asked.deal) if rank_of(card) == rank]
        left = [card for card in cards if card not in self.chosen]
        if left and len(self.chosen) != asked.count:
            self.chosen.append(left[0])
        else:
            self.chosen = [card for card in self.chosen if card not in cards]

    def _ready(self, asked: Drill) -> bool:
        return len(self.chosen) == asked.count if asked.count else bool(self.chosen) or asked.kind != "five"

    def _answer(self, asked: Drill, option: int | None = None) -> None:
        self.mark = mark_cards(asked, self.chosen) if option is None else mark_option(asked, option)
        learning.record_answer(self.app.database, self.rules.id, asked.kind, self.mark.right)
        self.progress = self._counted(self.mark.right, asked.kind)
        self.app.sounds.play("pot" if self.mark.right else "error")
        self.controls.focus, self._answered = "next", True

    def _counted(self, right: bool, kind: str) -> learning.Progress:
        """Counted here too, so that the run goes on where nothing can be saved."""
        before = self.progress
        tally, run = before.kinds.get(kind, learning.Tally()), (before.run + 1) * right
        tallies = before.kinds | {kind: learning.Tally(tally.answered + 1, tally.right + right)}
        return learning.Progress(before.lesson, tallies, run, max(run, before.best_run))

    def draw(self, ui: Frame) -> None:
        top, body = widgets.heading(
            ui, "Drills", self.rules.title if len(self._kinds) < 5 else self.rules.name, self.back
        )
        side, mat = body.cut_right(_SIDE, 16)
        draw_mat(ui, mat)
        ui.panel(side)
        if self.drill is None:
            widgets.working(ui, side, "Dealing")
        else:
            asked, answer = self.drill, partial(self._answer, self.drill)
            check = answer if self._ready(asked) else None
            Board(asked, self.mark, self.chosen, partial(self._toggle, asked), answer, check).draw(
                ui, mat.inset(34, 30)
            )
            self._draw_side(ui, side.inset(20, 18), asked)
        options: dict[Kind | None, str] = dict([(None, "Mixed"), *self._kinds.items()])
        width = min(top.w, sum(ui.measure(name, 16, "semibold") + 32 for name in options.values()) - 8)
        widgets.tabs(ui, top.cut_right(width)[0], options, self.kind, self._choose_kind)

    def _draw_side(self, ui: Frame, room: Box, asked: Drill) -> None:
        score, room = room.cut_bottom(50, 14)
        self._draw_score(ui, score)
        room = room.cut_top(ui.paragraph(asked.question, room._replace(h=100), 24, weight="bold"), 8)[1]
        if self.mark:
            self._draw_mark(ui, room, asked, self.mark)
            return
        room = (self._draw_options if asked.options else self._draw_check)(ui, room, asked)
        room = room.cut_top(ui.paragraph(asked.hint, room, 17), 18)[1]
        self._draw_ranking(ui, room, asked)

    def _draw_options(self, ui: Frame, room: Box, asked: Drill) -> Box:
        """At the foot of the room, like `_draw_check`. Gives the room above."""
        counts = [min(2, len(asked.options) - start) for start in range(0, len(asked.options), 2)]
        buttons, room = room.cut_bottom(66 * len(counts) - 10, 12)
        rows = zip(buttons.rows(len(counts), 10), counts, strict=True)
        cells = [cell for row, count in rows for cell in row.columns(count, 10)]
        for i, (label, cell) in enumerate(zip(asked.options, cells, strict=True)):
            widgets.button(ui, cell, label, partial(self._answer, asked, i), key=str(i + 1), size=19)
        return room

    def _draw_check(self, ui: Frame, room: Box, asked: Drill) -> Box:
        button, room = room.cut_bottom(56, 10)
        if self._ready(asked):
            label, check = "Check" if self.chosen else f"None is {asked.kind}", partial(self._answer, asked)
        elif asked.count:
            one, many = ("more card", "more cards") if self.chosen else ("card", "cards")
            label, check = f"Pick {counted(asked.count - len(self.chosen), one, many)}", None
        else:
            label, check = "Pick your cards", None
        widgets.button(ui, button, label, check, key="return" * bool(check), look="main", size=19, id="check")
        keys, room = room.cut_bottom(48, 6)
        ui.paragraph("Click a card, type its rank, or use the arrows and Space.", keys, 15, theme.MUTED)
        for rank, letter in enumerate(RANKS):
            ui.key("t,1" if letter == "T" else letter, partial(self._take_rank, asked, rank), "Pick a card by rank")
        if self.rules.jokers:
            ui.key("x", partial(self._take_rank, asked, rank_of(self.rules.jokers[0])), "Pick a joker")
        ui.key("backspace", self.chosen.clear, "Put the cards back")
        return room

    def _draw_ranking(self, ui: Frame, room: Box, asked: Drill) -> None:
        """Only where it has room: it is a crib, not part of the question."""
        if asked.part is None or not isinstance(ranking := asked.part.ranking, Ranking):
            return
        if ranking.is_low or ranking.size == 2:
            rule = sentences(wording.ranking_rule(ranking), "Compare from the top card down." * ranking.is_low)
            if ui.height_of(rule, room.w, 16) <= room.h:
                ui.paragraph(rule, room, 16, theme.MUTED)
        elif room.h >= 150:
            names = [rung.name for rung in ladder(self.rules, asked.part)]
            title, room = room.cut_top(26, 2)
            ui.text("Hands, best first", title, 15, theme.MUTED, "semibold")
            cells = [
                cell
                for column in room.cut_top(min(room.h, 130))[0].columns(2, 8)
                for cell in column.rows(max(5, (len(names) + 1) // 2))
            ]
            for i, (name, cell) in enumerate(zip(names, cells, strict=False)):
                place, cell = cell.cut_left(20, 7)
                ui.text(str(i + 1), place, 15, theme.MUTED, align="right")
                ui.text(name, cell, 16, theme.MUTED)

    def _draw_mark(self, ui: Frame, room: Box, asked: Drill, mark: Mark) -> None:
        button, room = room.cut_bottom(56, 12)
        widgets.button(ui, button, "Next", self._next, key="return,space", look="main", size=19, id="next")
        row, room = room.cut_top(34, 6)
        sign, word = row.cut_left(26, 8)
        draw_sign(ui, sign.centered(26, 26), right=mark.right)
        ui.text("Right" if mark.right else "Not quite", word, 21, theme.MINT if mark.right else theme.CORAL, "bold")
        hands = [made for made in mark.made if made]
        words = ui.height_of(mark.headline, room.w, 19, "semibold") + ui.height_of(mark.reason, room.w, 17) + 14
        tall = min(80, (room.h - words) / max(1, len(hands)))
        if tall < _LEAST_MADE:  # the words come first, since the hands are lit on the felt too
            hands, tall = [], 0
        fives, room = room.cut_bottom(len(hands) * tall, 4)
        room = room.cut_top(ui.paragraph(mark.headline, room._replace(h=56), 19, theme.GOLD, "semibold"), 4)[1]
        ui.paragraph(mark.reason, room, 17)
        for i, made in enumerate(mark.made if hands else ()):
            if made:
                row, fives = fives.cut_top(tall)
                name, cards = row.inset(0, 7).cut_left(46)
                ui.text(NAMES[i] if mark.made[1:] else "Best", name, 16, theme.MUTED)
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
        if progress.learned and not total.answered:
            said = "Learned from the lesson."
        elif progress.learned and not self._answered:
            said = f"Learned. Your best run is {progress.best_run:,}."
        elif progress.learned:
            said = f"Learned. This run is {progress.run:,}, and your best {progress.best_run:,}."
        else:
            said = capital(f"{counted(learning.GOOD_RUN, 'right answer', 'right answers')} in a row mark it learned.")
        ui.text(said, words, 15, theme.MINT if progress.learned else theme.MUTED)
