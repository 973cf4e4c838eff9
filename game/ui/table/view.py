"""Drawing a stage: the felt, the cards, the seats and the chips."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from game.cards.card import Card
from game.career.nights import Night
from game.evening.people.happenings import Mood
from game.hand.setup import Seat
from game.ui.kit import theme
from game.ui.kit.draw_cache import DrawCache
from game.ui.kit.frame import FULL_EFFORT, Frame
from game.ui.kit.geometry import Box
from game.ui.table import chips, seats
from game.ui.table.cards import CardLayer
from game.ui.table.declaring import draw_fists
from game.ui.table.layout import Layout, table_layout
from game.ui.table.marks import Marks
from game.ui.table.seats import Nameplate
from game.ui.table.slow_art import SlowArt
from game.ui.table.stage import Stage


@dataclass(frozen=True, slots=True)
class TableExtras:
    """What the table knows beyond the hand."""

    chairs: int = 0  # all of them, where some are not dealt in
    idle: Mapping[int, Nameplate] = field(default_factory=dict)  # by chair
    posts: Mapping[int, int] = field(default_factory=dict)  # by chair
    post_pot: chips.PostPot | None = None  # None in a game without posts
    bonus: Mapping[int, int] = field(default_factory=dict)  # by chair: chips won outside the hand
    moods: Mapping[int, Mood] = field(default_factory=dict)  # by chair
    underlay: Callable[[Frame, Layout], object] | None = None  # drawn on the felt, under every card
    own_name: str = ""  # the person's, where it may have changed since the deal
    night: Night | None = None  # of the circuit, which brings its room and felt


_art = SlowArt()  # one for all tables, since its backdrop is as large as the window


class TableView:
    """After `draw`, `layout` and `boxes` say where things are, for a scene to put its own on top."""

    layout: Layout

    def __init__(self) -> None:
        self.boxes: dict[Card, Box] = {}  # each face-up card, where it comes to rest
        self.pocket: Box | None = None  # the label over the near hand's hidden cards
        self._cache = DrawCache()
        self._cards = CardLayer()
        self._seated = False  # every seat has been drawn
        self._size: tuple[int, int] | None = None

    def plan(self, ui: Frame, stage: Stage, extras: TableExtras | None = None, *, side: bool = False) -> Layout:
        rules = stage.state.rules
        chairs = max(extras.chairs if extras else 0, len(stage.chairs))
        return table_layout(ui.window, chairs, rules, side=side)

    def draw_empty(self, ui: Frame, stage: Stage, layout: Layout, extras: TableExtras) -> None:
        _art.draw_backdrop(ui, layout, stage.state.rules.picture, extras.night)

    def draw(
        self,
        ui: Frame,
        stage: Stage,
        marks: Marks,
        *,
        turn: Seat | None = None,
        extras: TableExtras | None = None,
        side: bool = False,
    ) -> Layout:
        """All but the header, the caption and the trays. `turn` is whose turn it is once the stage has caught up.

        With `side`, the table leaves room for a panel at `layout.side`.
        """
        extras = extras or TableExtras()
        layout = self.layout = self.plan(ui, stage, extras, side=side)
        snap = ui.settings.reduced_motion or stage.instant or ui.surface.size != self._size
        if self._size is None:
            ui.afford(FULL_EFFORT)  # the first frame has the fonts to open
        self._size = ui.surface.size
        self.draw_empty(ui, stage, layout, extras)
        if not marks.hide_wilds:
            self._message(ui, stage, layout.middle.message, marks.aside)
        if extras.underlay and not ui.unfinished and (self._seated or not ui.hurried):
            extras.underlay(ui, layout)
        cards = self._cards
        cards.draw_resting(ui, stage, layout, marks, snap)
        turn = stage.turn if stage.busy else turn
        for chair in range(len(layout.chairs)):
            who = extras.idle.get(chair) or seats.nameplate(
                stage, stage.chairs.index(chair), marks.part, turn, alone=marks.part_alone
            )
            self._seat(ui, chair, who._replace(mood=extras.moods[chair]) if chair in extras.moods else who, extras)
        chips.draw_chips(ui, stage, layout, extras.post_pot, extras.bonus)
        draw_fists(ui, stage.fists, layout, stage.chairs, stage.clock, snap)
        cards.draw_flying()
        if not (self._seated or ui.unfinished):
            self._seated, ui.unfinished = True, ui.hurried
        self.boxes, self.pocket = cards.boxes, cards.pocket
        if ui.hurried and not stage.instant:
            _art.prepare(ui, layout, stage.state.rules)
        return layout

    def _seat(self, ui: Frame, chair: int, who: Nameplate, extras: TableExtras) -> None:
        spot, posts = self.layout.chairs[chair], extras.posts.get(chair, 0)
        if chair in extras.bonus:
            who = who._replace(stack=who.stack + extras.bonus[chair])
        if chair:
            paint = partial(seats.draw_seat, spot=spot, who=who, posts=posts, near=False)
            self._cache.draw(ui, chair, spot.plate, (who, posts), paint, effort=1)
        else:
            seats.draw_seat(ui, spot, who._replace(name=extras.own_name or who.name), posts, near=True)

    def _message(self, ui: Frame, stage: Stage, box: Box, aside: str) -> None:
        banner, seat = stage.banner, stage.you if stage.you in stage.state.live else None
        dealt = stage.cards.table or stage.state.step > 0
        text = banner or aside or (stage.wilds.line(seat) if dealt else "")
        standing = not text and stage.note
        text = text or stage.note
        if not text:
            return
        ink, ground = (theme.INK, theme.TEXT) if banner else (theme.CORAL if aside else theme.GOLD, theme.INK)
        ink = ink if banner or aside or (stage.state.rules.wilds and not standing) else theme.TEXT
        wide = box.w > 300
        if wide and ui.measure(text, 16 / ui.text_scale, "semibold") < box.w - 24:
            ui.pill(text, box._replace(h=30), 18 if banner else 17, ink, ground)
            return
        box = box._replace(h=max(48, box.h))
        for size in (16,) if wide else range(17, int(13 / ui.text_scale), -1):
            if (height := ui.height_of(text, box.w - 16, size, "semibold") + 13) <= box.h:
                break
        shape = box if wide else box.cut_bottom(min(box.h, height))[0]
        ui.panel(shape, ground, 12)
        ui.paragraph(text, shape.inset(8, 3 if wide else 6), size, ink, "semibold", "center")
