"""A hand as one seat knows it. It is built from that seat's events alone, so it can hold nothing hidden."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import NamedTuple, Self, assert_never

from game.cards.card import Card, known, rank_of
from game.cards.plain import HandValue
from game.hand import events as ev
from game.hand import judge, order
from game.hand.actions import Declaration
from game.hand.betting import CAP, BettingState
from game.hand.setup import ONLOOKER, Seat, Setup
from game.hand.stakes import Stakes
from game.rules.model import PartId, PotPart, Rules
from game.rules.plan import cards_to_come
from game.rules.steps import MOST_PASSED_DEALS, Betting, Exchange
from game.rules.wilds import UpCards, Wilds, wilds_now


class Terms(NamedTuple):
    """What a seat knows of a hand's set-up."""

    stakes: Stakes
    names: tuple[str, ...]
    stacks: tuple[int, ...]
    first: Seat  # opens the first betting round
    blind: int  # the big one, in full
    big_bet: int  # the least bet in a big round
    gone: tuple[Card, ...]  # out of a running deck
    cap: int = CAP  # full wagers in a fixed-limit round
    openers: tuple[Seat | None, ...] = ()  # by betting round, where the up cards can't say
    early: bool = False  # among the first hands of its game at a table


class HandState:
    def __init__(self, rules: Rules, terms: Terms, seat: Seat | None) -> None:
        """Before any event. With no seat it sees every card."""
        count = len(terms.stacks)
        self.rules, self.terms, self.seat = rules, terms, seat
        self.stakes, self.names = terms.stakes, terms.names
        self.stacks = list(terms.stacks)
        self.bets = [0] * count  # this round
        self.put_in = [0] * count  # gathered bets, antes and levies: what side pots are made from
        self.dead = 0  # fees
        self.paid_out = 0
        self.live = list(range(count))
        self.holes: list[list[Card | None]] = [[] for _ in range(count)]  # empty once folded
        self.table: list[Card | None] = [None] * rules.table  # None until turned; a shared last card is added
        self.step = -1  # before the deal
        self.served: set[Seat] = set()  # those whose cards this step has finished with
        self.deal = 0  # counts redeals
        self.betting: BettingState | None = None  # None outside a betting round
        self.rounds = 0  # betting rounds that are over
        self.exchanged = False  # whether anybody took a card in the last exchange
        self.laid: ev.Cards = ()  # the table cards under their backs, known only to a state of every card
        self.face_up: set[Card] = set()
        self.came_up: list[Card] = []  # players' cards in this deal, in order, folded ones included
        self.passed_deals = 0  # that nobody could or would open
        self.set_aside: dict[Seat, ev.Cards] = {}  # chosen to show or give, until all have chosen
        self.declared: dict[Seat, Declaration | None] = {}
        self.mucked: list[Card] = []  # seen to go, and not shuffled back
        self.picks: dict[Seat, int | None] = {}
        self.named: dict[Seat, ev.Cards] = {}  # the wilds paid for
        self.shown: dict[Seat, ev.Shown] = {}
        self.awards: list[ev.Awarded] = []  # this deal's
        self.over = False
        self.events: list[ev.Event] = []

    @classmethod
    def opening(cls, rules: Rules, setup: Setup, seat: Seat | None) -> Self:
        stakes = setup.stakes
        big_bet = (setup.big_bet or 2 * stakes.bet) if stakes.limit == "fixed" else stakes.bet
        gone = setup.gone[seat] if setup.gone and seat is not None and seat != ONLOOKER else ()
        cap = setup.cap or stakes.raises + 1
        blind = max(setup.blinds)
        terms = Terms(
            stakes, setup.names, setup.stacks, setup.first, blind, big_bet, gone, cap, setup.openers, setup.early
        )
        return cls(rules, terms, seat)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HandState) and vars(self) == vars(other)

    def copy(self) -> Self:
        twin = copy(self)
        vars(twin).update({name: each.copy() for name, each in vars(self).items() if type(each) in (list, set, dict)})
        twin.holes = [hole.copy() for hole in self.holes]
        return twin

    def replay(self) -> Iterator[tuple["HandState", ev.Event]]:
        """Each event so far, with the state just before it. That state moves on: copy it to keep it."""
        past = HandState(self.rules, self.terms, self.seat)
        for event in self.events:
            yield past, event
            past.apply(event)

    @property
    def pot(self) -> int:
        """Every chip put in and not yet paid out, this round's bets included."""
        return sum(self.put_in) + sum(self.bets) + self.dead - self.paid_out

    @property
    def gone(self) -> list[Card]:
        return [*(() if self.deal else self.terms.gone), *self.mucked]

    def next_step(self, seat: Seat | None) -> int:
        """The first step that has not yet moved this seat's cards, or with None anybody's."""
        return max(0, self.step + (bool(self.served) if seat is None else seat in self.served))

    @property
    def cards_to_come(self) -> int:
        """Still to be turned, or dealt to each seat. Extra cards and draws are not counted."""
        return cards_to_come(self.rules, self.next_step(None))

    @property
    def up(self) -> UpCards:
        return UpCards(tuple(self.came_up), frozenset(self.face_up))

    def showing(self, seat: Seat) -> list[Card]:
        return [card for card in known(self.holes[seat]) if card in self.face_up]

    @property
    def needs_openers(self) -> bool:
        """Whether a bet now would need the game's least hand to open."""
        first = self.step == self.rules.first_betting and self.betting is not None and not self.betting.wager
        return first and self.rules.open_with is not None and self.passed_deals < MOST_PASSED_DEALS

    def hand(self, seat: Seat, part: PotPart | None = None) -> HandValue:
        """The best that a seat's known cards make so far, for a part or else the first."""
        hole, wild, line = known(self.holes[seat]), self.wild_cards(seat), self.picks.get(seat)
        return judge.best_hand(self.rules, hole, self.table, wild, line, part=part, up=self.up)

    def hands(self, seat: Seat) -> dict[PartId, HandValue]:
        """For the first part, and the second if it qualifies."""
        hole, wild = known(self.holes[seat]), self.wild_cards(seat)
        return judge.best_hands(self.rules, hole, self.table, wild, self.picks.get(seat), self.up)

    def wilds(self, seat: Seat | None) -> Wilds:
        """What the rules make wild for a seat, as far as can be seen, before any is paid for."""
        hole = () if seat is None else self.holes[seat]
        return wilds_now(self.rules, self.table, hole, self.next_step(seat), self.up)

    def wild_cards(self, seat: Seat | None) -> frozenset[Card]:
        """The cards known to be wild for a seat, counting only those paid for once it has named them."""
        if seat is not None and seat in self.shown:
            return self.shown[seat].wild
        if seat is not None and seat in self.named:
            return frozenset([*known(self.named[seat]), *self.rules.jokers])
        return self.wilds(seat).cards

    def apply(self, event: ev.Event) -> None:
        self.events.append(event)
        match event:
            case ev.Wagered(seat, verb, chips):
                self.stacks[seat] -= chips
                self.bets[seat] += chips
                if self.betting:
                    self.betting = self.betting.after(event.action)
                if verb == "fold":
                    self._muck(seat)
            case ev.StepBegan(step):
                self._begin(step)
            case ev.Paid(seat, chips, kind):
                self.stacks[seat] -= chips
                if kind in ("ante", "levy"):
                    self.put_in[seat] += chips
                else:
                    self.dead += chips
            case ev.Returned(seat, chips, from_bet):
                self.stacks[seat] += chips
                (self.bets if from_bet else self.put_in)[seat] -= chips
            case ev.Gathered():
                self.put_in = [before + bet for before, bet in zip(self.put_in, self.bets, strict=True)]
                self.bets, self.betting, self.rounds = [0] * len(self.bets), None, self.rounds + 1
            case ev.Awarded(shares=shares):
                self.awards.append(event)
                for seat, chips in shares:
                    self.stacks[seat] += chips
                    self.paid_out += chips
            case ev.Ended():
                self.over = True
            case ev.Dealt(seat, cards, _, face_up):
                self.holes[seat] += cards
                self.served.add(seat)
                self._turn_up(known(cards[len(cards) - face_up :]))
            case ev.Shared(card):
                self.table.append(card)
                self.served.update(self.live)
            case ev.SetAside(seat, cards):
                self.set_aside[seat] = cards
            case ev.Revealed(revealed):
                for seat, shown_cards in revealed:
                    self._take(seat, shown_cards)
                    self.holes[seat] += shown_cards
                for i in range(max(len(each) for _, each in revealed)):
                    self._turn_up([each[i] for _, each in revealed if i < len(each)])
                self.served, self.set_aside = set(self.live), {}
            case ev.Given(passes):
                for giver, _, cards in passes:
                    self._take(giver, cards)
                for _, receiver, cards in passes:
                    self.holes[receiver] += cards if self.seat in (None, receiver) else [None] * len(cards)
                self.served, self.set_aside = set(self.live), {}
            case ev.Declared(seat, way):
                self.declared[seat] = way
            case ev.DeclarationsShown(ways):
                self.declared.update(ways)
                for seat in [seat for seat, way in ways if way == "out"]:
                    self._muck(seat)
            case ev.Laid(cards):
                self.laid = cards
            case ev.Turned(positions, turned):
                self.served.update(self.live)
                for position, card in zip(positions, turned, strict=True):
                    self.table[position] = card
            case ev.Discarded(seat, cards, exchange):
                self.exchanged |= exchange and bool(cards)
                self.served.add(seat)
                self._take(seat, cards)
                self.mucked += known(cards)
                self.face_up -= set(cards)
            case ev.Reshuffled():
                self.mucked = []
            case ev.Cleared(seats):
                self._clear(seats)
            case ev.WildsNamed(seat, cards):
                self.named[seat] = cards
                self.served.add(seat)
            case ev.Picked(seat, line):
                self.picks[seat] = line
            case ev.PicksShown(lines):
                self.picks.update(lines)
            case ev.Shown(seat, shown):
                self.holes[seat] = list(shown)
                self.shown[seat] = event
            case ev.Mucked(seat):
                self._muck(seat)
            case ev.Passed(seat):
                self.served.add(seat)
            case ev.Triggered():
                pass
            case _:
                assert_never(event)

    def _begin(self, index: int) -> None:
        self.step, self.served, terms = index, set(), self.terms
        step = self.rules.steps[index] if index < len(self.rules.steps) else None
        if isinstance(step, Exchange):
            self.exchanged = False
        elif isinstance(step, Betting) and (self.exchanged or not step.if_exchanged):
            size = terms.big_bet if step.big else self.stakes.bet
            blind = 0 if self.rounds else terms.blind
            bring_in = self.stakes.bring_in * (index == self.rules.first_betting)
            self.betting = BettingState.opening(
                self.stakes.limit,
                size,
                self.stacks,
                self.pot,
                live=self.live,
                bets=self.bets,
                first=self._opener(blind, bring_in),
                blind=blind,
                cap=terms.cap,
                bring_in=bring_in,
            )

    def _opener(self, blind: int, bring_in: int) -> Seat:
        rules, told = self.rules, self.terms.openers
        if self.rounds < len(told) and (opener := told[self.rounds]) is not None:
            return opener
        if blind or not (bring_in or rules.showing_opens) or not self.face_up:
            return 0 if self.rounds else self.terms.first
        if bring_in:
            card = order.bring_in_card(rules, self.face_up, self.wilds(None).cards)
            return next(seat for seat in self.live if card in self.holes[seat])
        hands = self.hands_showing()
        return max(hands, key=lambda seat: hands[seat].key)  # of equals, the earliest

    def hands_showing(self) -> dict[Seat, HandValue]:
        """What each seat still in has face up, as it counts for opening a round. A shared last card does not."""
        wilds, shared = self.wilds(None), [] if self.rules.lines else known(self.table[: self.rules.table])
        alive = {s: [c for c in (*self.showing(s), *shared) if rank_of(c) not in wilds.dead] for s in self.live}
        return {seat: order.hand_showing(self.rules, cards, wilds.cards) for seat, cards in alive.items()}

    def _turn_up(self, cards: list[Card]) -> None:
        self.face_up.update(cards)
        self.came_up += cards

    def _take(self, seat: Seat, cards: Iterable[Card | None]) -> None:
        """A card may be known as it leaves a hole in which it was not."""
        hole = self.holes[seat]
        for card in cards:
            hole.remove(card if card in hole else None)

    def _clear(self, seats: Iterable[Seat]) -> None:
        self.deal += 1
        self.passed_deals += self.step == self.rules.first_betting
        self.live, self.step, self.laid, self.exchanged = list(seats), -1, (), False
        self.mucked, self.face_up, self.came_up = [], set(), []
        self.picks, self.named, self.declared, self.shown, self.awards = {}, {}, {}, {}, []
        self.holes = [[] for _ in self.holes]
        self.table = [None] * self.rules.table

    def _muck(self, seat: Seat) -> None:
        self.live.remove(seat)
        self.mucked += known(self.holes[seat])
        self.face_up -= set(self.holes[seat])
        self.holes[seat] = []
