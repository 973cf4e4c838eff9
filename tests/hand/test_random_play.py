"""Random legal play in every game and variation, checked at every turn."""

import dataclasses
import random
import re

import pytest

from game import Bot, Hand, Stakes, WidowError
from game.cards.card import DECK, known, read_partial, write
from game.hand import events as ev
from game.hand import narrate
from game.hand.dealer import Dealer
from game.hand.state import HandState
from game.hand.wild_line import wild_line
from game.text.cards import card_name
from tests.support.variety import EVERY_MIX, EXAMPLES

CARD_NAMES = {card_name(card): card for card in DECK}
ANY_CARD_NAME = re.compile("|".join(CARD_NAMES))


def start(rules, chance):
    players = chance.choice([2, 3, chance.randint(2, rules.seats), rules.seats])
    stacks = [chance.choice([1, 4, 13, 27, 60, 151, 400, 2_000]) for _ in range(players)]
    forced = chance.choice([{"ante": 5}, {"blinds": (5, 10)}, {"ante": 3, "blinds": (5, 10)}, {}])
    stakes = Stakes(chance.choice(["fixed", "pot-limit", "no-limit"]), 10, **forced)
    return Hand(rules, stacks, stakes, seed=chance.getrandbits(32))


def wrong_actions(hand):
    legal, dealer = hand.legal, hand._dealer
    foreign = write([next(card for card in DECK if card not in legal.cards)])
    least, most = legal.raise_to or (1, 0)
    actions = ["", "dance", "raise", "raise 1.5", f"raise {least - 1}", f"raise {most + 1}", "fold now"]
    actions += [f"{verb} {foreign}" for verb in ("discard", "exchange", "wild", "pick")]
    actions += [verb for verb in ("fold", "check", "call", "buy", "pass") if verb not in legal.verbs]
    hole = dealer.state.holes[hand.actor]
    return [*actions, f"exchange {write(hole[:1] * 2)}", f"discard {write(hole)}"]


def snapshot(hand):
    return hand.actor, hand.legal, hand.pot, hand.stacks, [hand.view(seat) for seat in range(len(hand.stacks))]


def check_cards_are_in_one_place(dealer):
    held = [card for hole in dealer.state.holes for card in hole]
    assert sorted([*held, *dealer.state.laid, *dealer.deck.stub, *dealer.deck.muck]) == list(DECK)


def cards_in(event):
    fields = {field.name: getattr(event, field.name) for field in dataclasses.fields(event)}
    cards = [*fields.get("cards", ()), *fields.get("exposed", ()), *fields.get("wild", ()), fields.get("card")]
    return set(known([*cards, *(card for half in ("high", "low") if fields.get(half) for card in fields[half].cards)]))


def check_nothing_leaks(dealer, seat):
    """What a seat may know is worked out here from the rulebook, apart from the code that hides things."""
    seen, state = set(), HandState.opening(dealer.rules, dealer.setup, seat)
    for true, told in zip(dealer.state.events, dealer.seen_by(seat).events, strict=True):
        if isinstance(true, ev.Cleared):
            seen = set()
        elif isinstance(true, ev.Turned | ev.Shown) or (isinstance(true, ev.Dealt) and true.seat == seat):
            seen |= set(true.cards)
        elif isinstance(true, ev.Dealt) and true.why == "hole" and dealer.rules.first_deal.up:
            seen |= set(true.cards[-dealer.rules.first_deal.up :])
        state.apply(told)
        assert cards_in(told) <= seen, told
        said = narrate.log_line(told, state, seat) + wild_line(state, seat)
        assert {CARD_NAMES[name] for name in ANY_CARD_NAME.findall(said)} <= seen, said
        if isinstance(told, ev.Picked) and told.seat != seat:
            assert told.line is None
        if isinstance(told, ev.WildsNamed) and told.seat != seat:
            assert not known(told.cards)
        assert {card for hole in state.holes for card in known(hole)} | {*known(state.laid), *state.gone} <= seen
        if not dealer.rules.wild_ranks:
            assert set(state.wilds(seat).ranks) <= {card >> 2 for card in seen}


@pytest.mark.parametrize("rules", [*EVERY_MIX, *EXAMPLES], ids=lambda rules: rules.id)
def test_random_play(rules):
    chance = random.Random(rules.id)
    for deal in range(10):
        hand, bot = start(rules, chance), Bot("random", seed=deal)
        dealer, total = hand._dealer, sum(hand.stacks) + hand.pot
        assert total == sum(dealer.setup.stacks)
        for _ in range(2_000):
            check_cards_are_in_one_place(dealer)
            assert sum(hand.stacks) + hand.pot == total
            assert min(hand.stacks) >= 0
            if hand.actor is None:
                break
            view = hand.view(hand.actor)
            assert set(known(read_partial(view.gone))) <= set(dealer.deck.muck)
            assert not hand.view((hand.actor + 1) % len(hand.stacks)).legal.choices
            if chance.random() < 0.1:
                before = snapshot(hand)
                for action in wrong_actions(hand):
                    with pytest.raises(WidowError):
                        hand.act(action)
                assert snapshot(hand) == before
            action = bot.act(view)
            # In half the deals nobody folds, so that the deck runs short and the last steps are reached.
            hand.act(hand.legal.choices[1] if action == "fold" and deal % 2 else action)
        assert hand.actor is None
        assert hand.pot == 0
        check_nothing_leaks(dealer, chance.randrange(len(hand.stacks)))
        assert Dealer(rules, dealer.setup, dealer.actions).state == dealer.state


@pytest.mark.parametrize("rules", EVERY_MIX, ids=lambda rules: rules.id)
def test_a_view_is_the_same_whatever_the_hidden_cards_are(rules):
    deck = [write([card]) for card in DECK]
    own, up = " ".join(deck[: rules.first_deal.cards]), deck[10 : 10 + rules.first_deal.up]
    other = " ".join(["??"] * (rules.first_deal.cards - rules.first_deal.up) + up)
    turned = rules.turn_order[: len(getattr(rules.steps[1], "positions", ()))]
    table = " ".join(deck[40 + position] if position in turned else "??" for position in range(rules.table))
    views = [Hand(rules, [100, 100], seed=seed, hands=[own, other], table=table).view(0) for seed in (1, 2)]
    assert views[0] == views[1]
