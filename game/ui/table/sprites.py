"""The cards on a stage, and the ways that they move. Where each one rests is left to the drawing."""

from collections.abc import Sequence

from game.cards.card import Card, known
from game.hand import events as ev
from game.hand.setup import Seat
from game.ui.table import pacing
from game.ui.table.motion import PASS, TRAVEL, Mover, Sprite


class Sprites:
    """Each `now` is by the stage's clock."""

    def __init__(self, seats: int) -> None:
        self.hands: list[list[Sprite]] = [[] for _ in range(seats)]
        self.table: list[Sprite] = []
        self.leaving: list[tuple[Sprite, bool]] = []  # and whether to the deck, not the muck
        self.muck = 0
        self.folded_up: dict[Seat, list[Card]] = {}  # what a seat showed as it folded, while that is in the muck
        self.badge = Mover()  # the mark on the table card that sets the wild

    def _in_play(self) -> list[Sprite]:
        return [*self.table, *(sprite for hand in self.hands for sprite in hand)]

    def moving(self, now: float) -> bool:
        return bool(self.leaving) or self.badge.moving(now) or any(each.animating(now) for each in self._in_play())

    def update(self, now: float) -> None:
        self.leaving = [each for each in self.leaving if now < each[0].waits_until + TRAVEL]

    def finish(self) -> None:
        self.leaving, self.badge = [], Mover()
        for sprite in self._in_play():
            sprite.target, sprite.from_deck = None, False

    def age(self) -> None:
        """No card counts as new any more."""
        for sprite in self._in_play():
            sprite.new = False

    def deal(self, event: ev.Dealt, live: Sequence[Seat], now: float) -> None:
        """A card dealt up turns as it leaves the deck, and any other as it arrives."""
        count = len(event.cards)
        rounds, order = (count, live.index(event.seat) / len(live)) if event.why == "hole" else (8, 0)
        for i, card in enumerate(event.cards):
            leaves, up = now + pacing.DEAL * (i + order) / rounds, i >= count - event.face_up
            flips, new = leaves + TRAVEL * 0.7 * (not up), event.why != "hole" and not up
            self.hands[event.seat].append(Sprite(leaves, card=card, flips_at=flips, up=up, new=new))

    def lay(self, turn_order: Sequence[int], now: float) -> None:
        self.table = [Sprite(now + pacing.DEAL + turn_order.index(at) * 0.035) for at in range(len(turn_order))]

    def share(self, card: Card | None, now: float) -> None:
        self.table.append(Sprite(now, card=card, flips_at=now))

    def turn(self, event: ev.Turned, now: float) -> None:
        for i, (position, face) in enumerate(zip(event.positions, event.cards, strict=True)):
            self.table[position].card, self.table[position].flips_at = face, now + pacing.NEXT_FLIP * i

    def _pull(self, seat: Seat, cards: ev.Cards) -> list[Sprite]:
        """Takes cards out of a hand. One that was not known there is the last of its backs."""
        hand, pulled = self.hands[seat], []
        for card in reversed(cards):
            held = card if any(sprite.card == card for sprite in hand) else None
            places = [i for i, sprite in enumerate(hand) if sprite.card == held]
            pulled.append(hand.pop(max(places, key=lambda i: (not hand[i].up, i))))
        return pulled[::-1]

    def set_aside(self, seat: Seat, cards: ev.Cards) -> None:
        hand = self.hands[seat].copy()
        for sprite in self._pull(seat, cards):
            sprite.aside = True
        self.hands[seat] = hand

    def reveal(self, event: ev.Revealed, now: float) -> None:
        for seat, cards in event.cards:
            for sprite, card in zip(self._pull(seat, cards), cards, strict=True):
                sprite.flips_at = now if sprite.card is None else sprite.flips_at
                sprite.card, sprite.up, sprite.aside, sprite.new = card, True, False, False
                self.hands[seat].append(sprite)

    def give(self, event: ev.Given, viewer: Seat | None, now: float) -> None:
        """The cards cross the felt face down, and the viewer's turn over as they arrive."""
        self.age()
        for each, sprites in [(each, self._pull(each.giver, each.cards)) for each in event.passes]:
            for sprite, card in zip(sprites, each.cards, strict=True):
                sprite.flips_at = now + PASS * 0.6 if sprite.card is None else sprite.flips_at
                sprite.card = card if viewer in (None, each.receiver) else None
                sprite.aside, sprite.new, sprite.passed_at = False, True, now
                self.hands[each.receiver].append(sprite)

    def show(self, seat: Seat, cards: ev.Cards, now: float) -> None:
        hand = self.hands[seat]
        hidden = iter([card for card in cards if all(card != sprite.card for sprite in hand)])
        for sprite in [sprite for sprite in hand if sprite.card is None]:
            sprite.card, sprite.flips_at = next(hidden, None), now

    def discard(self, seat: Seat, cards: ev.Cards, now: float) -> None:
        for sprite in self._pull(seat, cards):
            sprite.waits_until = now
            self.leaving.append((sprite, False))
        self.muck += len(cards)

    def fold(self, seat: Seat, now: float) -> None:
        self.folded_up[seat] = known(sprite.card for sprite in self.hands[seat] if sprite.up)
        self.discard(seat, tuple(sprite.card for sprite in self.hands[seat]), now)

    def clear(self, now: float) -> None:
        self.leaving += [(sprite, True) for sprite in self._in_play()]
        for sprite, _ in self.leaving:
            sprite.waits_until = now
        self.table, self.hands, self.badge = [], [[] for _ in self.hands], Mover()
        self.empty_muck()

    def empty_muck(self) -> None:
        self.muck, self.folded_up = 0, {}
