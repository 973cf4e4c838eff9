"""The cards on the table, at rest and in flight, with their marks."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import zip_longest
from typing import NamedTuple

import pygame

from game.cards.card import Card, is_joker, rank_of, suit_of
from game.hand.setup import Seat
from game.ui.art.card_view import WildMark, badge_box, card_image, draw_badge, draw_card, draw_sign, draw_tag
from game.ui.art.marks import closed_eye
from game.ui.art.picture import bounds, line_points, slid
from game.ui.art.spread import draw_chip
from game.ui.kit import theme
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box
from game.ui.kit.paint import Painter, reused
from game.ui.kit.strokes import Stroke
from game.ui.table.layout import LIFT, Layout
from game.ui.table.marks import Marks
from game.ui.table.motion import Sprite
from game.ui.table.rows import clear_of, far_row, near_row
from game.ui.table.stage import Stage

_FAR_LIFT = 6
_FADED = (226, 224, 216)  # the paper of a card that has been folded
_POCKET = 21  # how much of the near hand's hidden cards it covers
_SUIT_ORDER = (2, 1, 3, 0)  # by suit: spades, diamonds, clubs, hearts, so that the colours alternate


@lru_cache(maxsize=64)
def _scaled(image: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Cards that fly together, or one after another, pass through the same sizes."""
    return pygame.transform.smoothscale(image, size)


@lru_cache(maxsize=32)
def _lift(layout: Layout, chair: int) -> float:
    """How far a card that plays rises. An opponent's stays down where it would go under the next seat's words."""
    if not chair:
        return LIFT
    risen = layout.chairs[chair].cards.moved(0, -_FAR_LIFT)
    return 0 if risen.overlaps_any([spot.status for spot in layout.chairs[1:]]) else _FAR_LIFT


class _RestingCard(NamedTuple):
    """An opponent's card at rest."""

    card: Card | None
    box: Box
    plays: bool
    dim: bool
    dead: bool
    wild: WildMark


def _draw_resting(ui: Painter, cards: Sequence[_RestingCard], pocket: Box | None) -> None:
    for card, box, plays, dim, dead, _ in cards:
        draw_card(ui, card, box, ring=theme.CYAN if plays else None, dim=dim, dead=dead)
    if pocket:
        _draw_pocket(ui, pocket)
    for still, following in zip_longest(cards, cards[1:]):
        badge = badge_box(still.box, following.box.x - still.box.x if following else None)
        draw_badge(ui, badge, still.wild)
        if still.dead:  # its neighbour hides much of its cross
            draw_sign(ui, badge, right=False)


@reused
def _draw_pocket(ui: Painter, pocket: Box) -> None:
    """Over the foot of the cards that are held hidden. A small one has only the sign."""
    ui.panel(pocket, theme.INK, pocket.h * 0.3)
    ui.outline(pocket, theme.EDGE, pocket.h * 0.3, 1.5)
    width = 19 if pocket.h < _POCKET else min(pocket.w - 10, 24 + ui.measure("Hidden", 15, "semibold"))
    eye, word = pocket.centered(width, pocket.h).cut_left(19, 5)
    ui.image(closed_eye(ui.px(min(eye.w, eye.h))), eye.center)
    if word.w > 0:
        ui.text("Hidden", word, 15, theme.TEXT, "semibold")


@reused
def _draw_piles(ui: Painter, deck: Box, muck: Box, mucked: int) -> None:
    for lift in (0, 1.5, 3):
        draw_card(ui, None, deck.moved(0, -lift))
    for dx, dy in ((-5, 0), (5, -2), (0, 1))[:mucked]:
        draw_card(ui, None, muck.moved(dx, dy), dim=True)


@reused
def _draw_folded(ui: Painter, plate: Box, cards: tuple[Card, ...]) -> None:
    width = min(plate.w, len(cards) * (plate.h * 0.86 + 3))
    row = Box(plate.cx - width / 2, plate.y - plate.h * 0.52 - 3, width, plate.h * 0.52)
    for card, cell in zip(cards[-4:], row.columns(len(cards[-4:]), 3), strict=True):
        draw_chip(ui, cell, [card], _FADED)


def _poses(sprites: Sequence[Sprite]) -> object:
    return [(each.card, each.up, each.aside, each.new, each.flips_at, each.target) for each in sprites]


class _Still(NamedTuple):
    """A hand, or the table's cards, as drawn when none of them was moving."""

    sprites: object
    strokes: list[Stroke]
    boxes: dict[Card, Box]
    only_backs: bool  # of an opponent, which nothing marks


class CardLayer:
    """Cards in flight go over the seats, so each frame calls `draw_resting`, and later `draw_flying`."""

    def __init__(self) -> None:
        self.boxes: dict[Card, Box] = {}
        self.pocket: Box | None = None  # over the near hand's hidden cards
        self._place: object = None
        self._meaning: object = None  # what decides how a card that is face up is marked
        self._still: dict[Seat | None, _Still] = {}

    def draw_resting(self, ui: Frame, stage: Stage, layout: Layout, marks: Marks, snap: bool) -> None:
        self._ui, self._stage, self._layout, self._marks, self._snap = ui, stage, layout, marks, snap
        self._dead = () if marks.hide_wilds else stage.wilds.common.dead
        self._flying: list[tuple[Sprite, Box, Box]] = []
        place, meaning = (stage, layout, ui.look), (stage.wilds, marks, marks.wild_for in stage.state.live)
        if place != self._place or not ui.hurried:
            self._still, self.pocket = {}, None
        elif meaning != self._meaning:
            self._still = {seat: still for seat, still in self._still.items() if still.only_backs}
        self._place, self._meaning = place, meaning
        self._piles()
        boxes = self._group(None, stage.cards.table).copy()
        for seat, hand in enumerate(stage.cards.hands):
            boxes |= self._group(seat, hand)
        self.boxes = boxes

    def _group(self, seat: Seat | None, sprites: Sequence[Sprite]) -> dict[Card, Box]:
        """Draws a seat's cards, or with None the table's. Gives the boxes of those face up."""
        strokes, clock, still = self._ui.surface.strokes, self._stage.clock, self._still.get(seat)
        if still and still.sprites == _poses(sprites):
            strokes += still.strokes
            return still.boxes
        start, self.boxes = len(strokes), {}
        if seat is None:
            self._table()
        else:
            self._hand(seat)
        self._still.pop(seat, None)
        if not any(sprite.animating(clock) or clock < sprite.waits_until for sprite in sprites):
            far = seat is not None and self._stage.chairs[seat] != 0
            only_backs = far and bool(sprites) and not self.boxes
            self._still[seat] = _Still(_poses(sprites), strokes[start:], self.boxes, only_backs)
        return self.boxes

    def draw_flying(self) -> None:
        stage, middle = self._stage, self._layout.middle
        for sprite, to_deck in () if self._snap else stage.cards.leaving:
            if sprite.target:
                home = middle.deck if to_deck else middle.muck
                sprite.card = None
                self._moving(sprite, sprite.place(home, stage.clock, None, False), home)
        for sprite, box, home in self._flying:
            self._moving(sprite, box, home)

    def _piles(self) -> None:
        middle = self._layout.middle
        landed = max(0, min(3, self._stage.cards.muck - sum(not to_deck for _, to_deck in self._stage.cards.leaving)))
        _draw_piles(self._ui, middle.deck, middle.muck, landed)

    def _table(self) -> None:
        ui, stage, marks, state = self._ui, self._stage, self._marks, self._stage.state
        if not stage.cards.table:
            return
        rules, boxes = state.rules, self._layout.middle.cards
        if marks.line is not None:
            ui.line(line_points(rules, boxes, marks.line), theme.MUTED if marks.dim else theme.CYAN, 5)
        if marks.missed is not None:
            ui.line(line_points(rules, boxes, marks.missed), theme.CORAL, 3)
        homes, labels = slid(rules, boxes, marks.line), rules.picture.labels or ("",)
        lift = 8 if rules.picture.rows <= 1 else 0
        on_line = rules.lines[marks.line] if marks.line is not None else None
        placed = []
        for position, (sprite, home) in enumerate(zip(stage.cards.table, homes, strict=True)):
            off_line = on_line is not None and position not in on_line and not marks.all_lines
            placed.append(self._card(sprite, home, lift, labels[position], off_line))
            unused = sprite.card is not None and (marks.lifted or self._is_dead(sprite.card))
            if on_line and position in on_line and placed[-1] and not unused:
                ui.outline(home.inset(-3), theme.CYAN, home.w * 0.085 + 3, 1.5)
        for position in () if marks.missed is None else rules.lines[marks.missed]:
            draw_tag(ui, homes[position].inset(-8, 0).moved(0, -14), "missed", theme.CORAL)
        seat = stage.near if marks.wild_for is None else marks.wild_for
        seat = seat if seat in state.live else None
        source = stage.wilds.of(seat).source
        for position, (sprite, box) in enumerate(zip(stage.cards.table, placed, strict=True)):
            if box:
                self._mark(sprite, box, None, None if position == source else self._wild(seat, sprite.card))
        if not rules.table and placed[0] and stage.cards.table[0].card not in marks.tags:
            draw_tag(ui, placed[0].inset(-6, 0), "for all", theme.MINT)
        if source is not None and (rest := stage.cards.table[source].target):
            box = stage.cards.badge.place(badge_box(rest), stage.clock, None, self._snap)
            draw_badge(ui, box.inset(-5 * stage.cards.badge.moving(stage.clock)), self._wild(seat, state.table[source]))

    def _wild(self, seat: Seat | None, card: Card | None) -> WildMark:
        state = self._stage.state
        if card is None or self._marks.hide_wilds:
            return None
        wild, settled, _ = self._stage.wilds.of(seat)
        if self._marks.would_be_wild is not None and seat == self._stage.near:
            wild = self._marks.would_be_wild
        if card not in wild:
            return None
        for_sale = state.rules.sells_wilds and seat not in state.named and not is_joker(card)
        return "settled" if card in settled and (not for_sale or card in self._marks.paid) else "candidate"

    def _is_dead(self, card: Card | None) -> bool:
        return card is not None and rank_of(card) in self._dead

    def _hand(self, seat: Seat) -> None:
        stage = self._stage
        if not stage.chairs[seat]:
            self.pocket = None
        if not stage.cards.hands[seat]:
            self._remembered(seat)
            return
        sprites, chair = self._sorted(stage.cards.hands[seat]), stage.chairs[seat]
        room, up = self._layout.chairs[chair].cards, sum(sprite.up for sprite in sprites)
        hidden, pocket = len(sprites) - up, None
        if chair:
            backs = sum(sprite.card is None and not sprite.up for sprite in sprites)
            if hidden > backs:
                room = clear_of(self._layout.chairs[chair].plate, room)
            homes = far_row(room, backs, hidden - backs, up)
            if up and hidden > backs:  # without their backs, only this tells which were hidden
                width = min(homes[hidden - 1].right, homes[hidden].x - 1) - homes[0].x
                pocket = Box(homes[0].x, self._layout.chairs[chair].plate.y - 13, width, 15)
            if self._draw_at_rest(seat, sprites, homes, pocket):
                return
        else:
            homes = near_row(room, hidden, up)
        lift = _lift(self._layout, chair)
        placed = [self._card(sprite, home, lift) for sprite, home in zip(sprites, homes, strict=True)]
        if pocket and all(placed):
            _draw_pocket(self._ui, pocket)
        pocketed = not chair and hidden and (up or stage.state.rules.up_cards) and any(placed[:hidden])
        if pocketed:
            self.pocket = bounds(homes[:hidden]).inset(-5, -4).cut_bottom(_POCKET + 4)[0]
            _draw_pocket(self._ui, self.pocket)
        for i, (sprite, box) in enumerate(zip(sprites, placed, strict=True)):
            if box and sprite.card is not None:
                showing = homes[i + 1].x - homes[i].x if i + 1 < len(homes) else None
                if pocketed and not sprite.up:
                    box = box._replace(h=homes[i].bottom - _POCKET - 4 - box.y)
                self._mark(sprite, box, showing, self._wild(seat, sprite.card), tags=not chair)

    def _remembered(self, seat: Seat) -> None:
        """The opponents remember up cards that were folded, so the coach keeps them in sight."""
        ui, chair, cards = self._ui, self._stage.chairs[seat], self._stage.cards.folded_up.get(seat)
        if cards and chair and ui.settings.coach:
            _draw_folded(ui, self._layout.chairs[chair].plate, tuple(cards))

    def _draw_at_rest(self, seat: Seat, sprites: Sequence[Sprite], homes: Sequence[Box], pocket: Box | None) -> bool:
        """Draws an opponent's hand, unless any of it is in motion."""
        clock, marks, cards = self._stage.clock, self._marks, []
        lift = _lift(self._layout, self._stage.chairs[seat])
        for sprite, home in zip(sprites, homes, strict=True):
            plays = sprite.card in marks.lifted
            box = home.moved(0, -lift) if plays or sprite.aside else home
            if not sprite.rests_at(box, clock) or sprite.animating(clock):
                return False
            dim = marks.dim and sprite.card is not None and not plays and sprite.card not in marks.bright
            cards.append(
                _RestingCard(sprite.card, box, plays, dim, self._is_dead(sprite.card), self._wild(seat, sprite.card))
            )
        self.boxes |= {still.card: still.box for still in cards if still.card is not None}
        _draw_resting(self._ui, cards, pocket)
        return True

    def _sorted(self, sprites: Sequence[Sprite]) -> list[Sprite]:
        """Up cards keep the order that they came in, which some rules go by."""
        order, ranking = self._ui.settings.sort_hand, self._stage.state.rules.ranking

        def place(sprite: Sprite) -> tuple[int, ...]:
            card = sprite.card
            if card is None or sprite.up or order == "dealt":
                return sprite.up, card is not None
            if is_joker(card):
                return False, True, -1, -card
            return False, True, _SUIT_ORDER[suit_of(card)] * (order == "suit"), -ranking.place(rank_of(card)), -card

        return sorted(sprites, key=place)

    def _card(self, sprite: Sprite, home: Box, lift: float, label: str = "", dim: bool = False) -> Box | None:
        """Draws a card that is in place and whole, and gives its box. Any other is left to fly."""
        stage, marks = self._stage, self._marks
        turned = sprite.turned(stage.clock)
        if self._ui.settings.reduced_motion:
            turned = round(turned)
        plays = turned == 1 and sprite.card in marks.lifted
        home = home.moved(0, -lift * (plays or sprite.aside))
        deck = self._layout.middle.deck if sprite.from_deck else None
        box = sprite.place(home, stage.clock, deck, self._snap and stage.clock >= sprite.waits_until)
        if sprite.card is not None:
            self.boxes[sprite.card] = home
        if stage.clock < sprite.waits_until:
            return None
        swing = sprite.swing(stage.clock)
        if abs(box.w - home.w) > 0.3 or swing:
            self._flying.append((sprite, box.toward(self._layout.felt.centered(box.w, box.h), swing * 0.3), home))
        elif 0 < turned < 1:
            self._moving(sprite, box, home)
        else:
            dim = turned == 1 and not plays and (dim or marks.dim) and sprite.card not in marks.bright
            card = sprite.card if turned else None
            ring = theme.CYAN if plays else None
            whole = box if box is home else Box(box.x, box.y, home.w, home.h)
            draw_card(self._ui, card, whole, ring=ring, dim=dim, dead=self._is_dead(card), label=label)
            return box
        return None

    def _moving(self, sprite: Sprite, box: Box, home: Box) -> None:
        """Scaled from the art of its resting size, since drawing afresh at every size would be slow."""
        turned = sprite.turned(self._stage.clock)
        image = card_image(self._ui, sprite.card if turned >= 0.5 else None, home)
        rect = self._ui.rect(box.centered(box.w * abs(1 - 2 * turned), box.h))
        self._ui.surface.blit(_scaled(image, rect.size), rect)

    def _mark(self, sprite: Sprite, box: Box, showing: float | None, wild: WildMark, *, tags: bool = True) -> None:
        if sprite.card is None or sprite.turned(self._stage.clock) < 0.5:
            return
        draw_badge(self._ui, badge_box(box, showing), wild)
        if tags and sprite.card in self._marks.tags:
            draw_tag(self._ui, box, self._marks.tags[sprite.card], self._marks.tag_color, showing)
        elif tags and self._is_dead(sprite.card):
            draw_tag(self._ui, box, "dead", theme.CORAL, showing)
        elif tags and sprite.new:  # sorting would lose it among the rest
            draw_tag(self._ui, box, "new", theme.MINT, showing)
