"""The cards on the table, at rest and in flight, with their marks."""

from collections.abc import Sequence
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

import pygame

from game.cards.card import Card, known, rank_of, suit_of
from game.hand.setup import Seat
from game.ui.art.card_view import WildMark, badge_box, card_image, draw_badge, draw_card, draw_tag
from game.ui.art.picture import line_points, slid
from game.ui.kit import theme
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, fan
from game.ui.kit.paint import DrawCache, Painter
from game.ui.table.layout import LIFT, Layout
from game.ui.table.marks import Marks
from game.ui.table.motion import Sprite
from game.ui.table.stage import Stage

_FAR_LIFT = 6
_SUIT_ORDER = (2, 1, 3, 0)  # by suit: spades, diamonds, clubs, hearts, so that the colours alternate


class _RestingCard(NamedTuple):
    """An opponent's card at rest."""

    card: Card | None
    box: Box
    plays: bool
    dim: bool
    wild: WildMark


def _draw_resting(ui: Painter, cards: Sequence[_RestingCard]) -> None:
    for card, box, plays, dim, _ in cards:
        draw_card(ui, card, box, ring=theme.CYAN if plays else None, dim=dim)
    for still, following in zip_longest(cards, cards[1:]):
        draw_badge(ui, badge_box(still.box, following.box.x - still.box.x if following else None), still.wild)


def _pack(room: Box, count: int) -> list[Box]:
    """Backs have no index to keep clear, so however many there are, they close up and never shrink."""
    card = fan(room, 1)[0]
    step = min(card.w * 0.36, (room.w - card.w) / max(1, count - 1))
    return [card.moved((i - (count - 1) / 2) * step, 0) for i in range(count)]


class CardLayer:
    """One frame's drawing of them. Cards in flight go over the seats, so they are drawn apart."""

    def __init__(self, ui: Frame, stage: Stage, layout: Layout, marks: Marks, cache: DrawCache, snap: bool) -> None:
        self.boxes: dict[Card, Box] = {}
        self._ui, self._stage, self._layout, self._marks, self._snap = ui, stage, layout, marks, snap
        self._cache = cache
        self._wild_cards: dict[Seat | None, frozenset[Card]] = {}
        self._flying: list[tuple[Sprite, Box, Box]] = []

    def draw_resting(self) -> None:
        self._piles()
        self._table()
        for seat in range(len(self._stage.hands)):
            self._hand(seat)

    def draw_flying(self) -> None:
        stage, middle = self._stage, self._layout.middle
        for sprite, to_deck in () if self._snap else stage.leaving:
            if sprite.target:
                home = middle.deck if to_deck else middle.muck
                sprite.card = None
                self._moving(sprite, sprite.place(home, stage.clock, None, False), home)
        for sprite, box, home in self._flying:
            self._moving(sprite, box, home)

    def _piles(self) -> None:
        middle = self._layout.middle
        landed = max(0, min(3, self._stage.muck - sum(not to_deck for _, to_deck in self._stage.leaving)))

        def paint(ui: Painter) -> None:
            for lift in (0, 1.5, 3):
                draw_card(ui, None, middle.deck.moved(0, -lift))
            for dx, dy in ((-5, 0), (5, -2), (0, 1))[:landed]:
                draw_card(ui, None, middle.muck.moved(dx, dy), dim=True)

        self._cache.draw(self._ui, "piles", middle.deck.union(middle.muck).inset(-7), landed, paint)

    def _table(self) -> None:
        ui, stage, marks, state = self._ui, self._stage, self._marks, self._stage.state
        if not stage.table:
            return
        rules, boxes = state.rules, self._layout.middle.cards
        if marks.line is not None:
            ui.line(line_points(rules, boxes, marks.line), theme.CYAN, 5)
        if marks.missed is not None:
            ui.line(line_points(rules, boxes, marks.missed), theme.CORAL, 3)
        homes = slid(rules, boxes, marks.line)
        lift = 8 if rules.picture.rows == 1 else 0
        on_line = rules.lines[marks.line] if marks.line is not None else None
        placed = []
        for position, (sprite, home) in enumerate(zip(stage.table, homes, strict=True)):
            off_line = on_line is not None and position not in on_line
            placed.append(self._card(sprite, home, lift, rules.picture.labels[position], off_line))
            if on_line and not off_line and placed[-1] and sprite.card not in marks.lifted:
                ui.outline(home.inset(-3), theme.CYAN, home.w * 0.085 + 3, 1.5)
        for position in () if marks.missed is None else rules.lines[marks.missed]:
            draw_tag(ui, homes[position].inset(-8, 0).moved(0, -14), "missed", theme.CORAL)
        seat = stage.near if marks.wild_for is None else marks.wild_for
        seat = seat if seat in state.live else None
        source = state.wilds(seat).source
        for position, (sprite, box) in enumerate(zip(stage.table, placed, strict=True)):
            if box:
                self._mark(sprite, box, None, None if position == source else self._wild(seat, sprite.card))
        if source is not None and (rest := stage.table[source].target):
            box = stage.badge.place(badge_box(rest), stage.clock, None, self._snap)
            draw_badge(ui, box.inset(-5 * stage.badge.moving(stage.clock)), self._wild(seat, state.table[source]))

    def _wild(self, seat: Seat | None, card: Card | None) -> WildMark:
        state = self._stage.state
        if card is None or self._marks.hide_wilds:
            return None
        if seat not in self._wild_cards:
            self._wild_cards[seat] = state.wild_cards(seat)
        if card not in self._wild_cards[seat]:
            return None
        unpaid = state.rules.sells_wilds and seat not in state.named and card not in self._marks.paid
        return "settled" if state.wilds(seat).settled and not unpaid else "candidate"

    def _hand(self, seat: Seat) -> None:
        stage, state = self._stage, self._stage.state
        if not stage.hands[seat]:
            return
        sprites, chair = self._sorted(stage.hands[seat]), stage.chairs[seat]
        room = self._layout.chairs[chair].cards
        if chair:
            hidden = not known(sprite.card for sprite in sprites)
            # Open cards are smaller, so that the suit clears the plate.
            room = room.moved(0, 5).inset(room.w * 0.16, 0) if hidden else room.moved(0, 4)._replace(h=room.h * 0.9)
            homes = _pack(room, len(sprites)) if hidden else fan(room, len(sprites), -room.h * 0.1)
            if self._draw_cached(seat, sprites, homes, room):
                return
        else:
            homes = fan(room, len(sprites), 10)
        placed = [
            self._card(sprite, home, _FAR_LIFT if chair else LIFT) for sprite, home in zip(sprites, homes, strict=True)
        ]
        for i, (sprite, box) in enumerate(zip(sprites, placed, strict=True)):
            if box and sprite.card is not None:
                showing = homes[1].x - homes[0].x if i + 1 < len(homes) else None
                self._mark(sprite, box, showing, self._wild(seat, sprite.card), tags=not chair)
                tagged = sprite.card in self._marks.tags
                if not chair and sprite.card in state.face_up and not tagged and not state.shown:
                    draw_tag(self._ui, box, "face up", theme.MUTED, showing)

    def _draw_cached(self, seat: Seat, sprites: Sequence[Sprite], homes: Sequence[Box], room: Box) -> bool:
        """Draws an opponent's hand as one kept picture, unless any of it is in motion."""
        clock, marks, cards = self._stage.clock, self._marks, []
        for sprite, home in zip(sprites, homes, strict=True):
            plays = sprite.card in marks.lifted
            box = home.moved(0, -_FAR_LIFT) if plays else home
            if not sprite.rests_at(box, clock) or sprite.animating(clock):
                return False
            dim = marks.dim and sprite.card is not None and not plays and sprite.card not in marks.bright
            cards.append(_RestingCard(sprite.card, box, plays, dim, self._wild(seat, sprite.card)))
        self.boxes |= {still.card: still.box for still in cards if still.card is not None}
        paint = partial(_draw_resting, cards=cards)
        self._cache.draw(self._ui, ("hand", seat), room.inset(-8, -_FAR_LIFT - 16), cards, paint)
        return True

    def _sorted(self, sprites: Sequence[Sprite]) -> list[Sprite]:
        order, face_up = self._ui.settings.sort_hand, self._stage.state.face_up

        def place(sprite: Sprite) -> tuple[int, ...]:
            card = sprite.card
            if card is None or order == "dealt":
                return (card in face_up,)
            return card in face_up, _SUIT_ORDER[suit_of(card)] * (order == "suit"), -rank_of(card), -card

        return sorted(sprites, key=place)

    def _card(self, sprite: Sprite, home: Box, lift: float, label: str = "", dim: bool = False) -> Box | None:
        """Draws a card that is in place and whole, and gives its box. Any other is left to fly."""
        stage, marks = self._stage, self._marks
        turned = sprite.turned(stage.clock)
        if self._ui.settings.reduced_motion:
            turned = round(turned)
        plays = turned == 1 and sprite.card in marks.lifted
        home = home.moved(0, -lift * plays)
        deck = self._layout.middle.deck if sprite.from_deck else None
        box = sprite.place(home, stage.clock, deck, self._snap and stage.clock >= sprite.waits_until)
        if sprite.card is not None:
            self.boxes[sprite.card] = home
        if stage.clock < sprite.waits_until:
            return None
        if abs(box.w - home.w) > 0.3:
            self._flying.append((sprite, box, home))
        elif 0 < turned < 1:
            self._moving(sprite, box, home)
        else:
            dim = turned == 1 and not plays and (dim or marks.dim) and sprite.card not in marks.bright
            card = sprite.card if turned else None
            ring = theme.CYAN if plays else None
            draw_card(self._ui, card, box._replace(w=home.w, h=home.h), ring=ring, dim=dim, label=label)
            return box
        return None

    def _moving(self, sprite: Sprite, box: Box, home: Box) -> None:
        """Scaled from the art of its resting size, since drawing afresh at every size would be slow."""
        turned = sprite.turned(self._stage.clock)
        image = card_image(self._ui, sprite.card if turned >= 0.5 else None, home)
        rect = self._ui.rect(box.centered(box.w * abs(1 - 2 * turned), box.h))
        self._ui.surface.blit(pygame.transform.smoothscale(image, rect.size), rect)

    def _mark(self, sprite: Sprite, box: Box, showing: float | None, wild: WildMark, *, tags: bool = True) -> None:
        if sprite.card is None or sprite.turned(self._stage.clock) < 0.5:
            return
        draw_badge(self._ui, badge_box(box, showing), wild)
        if tags and sprite.card in self._marks.tags:
            draw_tag(self._ui, box, self._marks.tags[sprite.card], self._marks.tag_color, showing)
