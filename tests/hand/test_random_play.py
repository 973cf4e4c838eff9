"""Random legal play in every game and variation, checked at every turn."""

import os
import random
import re

import msgspec
import pytest

from game import Bot, Hand, Stakes, WidowError, showdown
from game.cards.card import DECK, known, write
from game.hand import events as ev
from game.hand import narrate
from game.hand.dealer import Dealer
from game.hand.state import HandState
from game.hand.wild_line import wild_line
from game.rules.steps import Buy, BuyWilds, Discard, Exchange, Give, Pick, Show
from game.text.cards import card_name
from tests.support.variety import EVERY_MIX, EXAMPLES, generated

GENERATED = int(os.environ.get("WIDOW_GENERATED", "40"))
CARD_NAMES = {card_name(card): card for card in DECK}
ANY_CARD_NAME = re.compile("|".join(CARD_NAMES))


def start(rules, chance):
    players = chance.choice([2, 3, chance.randint(2, rules.seats), rules.seats])
    stacks = [chance.choice([1, 4, 13, 27, 60, 151, 400, 2_000]) for _ in range(players)]
    forced = chance.choice([{"ante": 5}, {"blinds": (5, 10)}, {"ante": 3, "blinds": (5, 10)}, {}])
    if rules.guts:
        forced = chance.choice([{"ante": 5}, {"ante": 5}, {}])
    elif rules.ups_in(slice(rules.first_betting)) and chance.random() < 0.5:
        forced = {"ante": 2, "bring_in": 3}
    stakes = Stakes(chance.choice(["fixed", "pot-limit", "no-limit"]), 10, **forced)
    return Hand(rules, stacks, stakes, seed=chance.getrandbits(32))


def wrong_actions(hand):
    legal, dealer = hand.legal, hand._dealer
    foreign = write([next(card for card in DECK if card not in legal.cards)])
    least, most = legal.raise_to or (1, 0)
    actions = ["", "dance", "raise", "raise 1.5", f"raise {least - 1}", f"raise {most + 1}", "fold now"]
    actions += [f"{verb} {foreign}" for verb in ("discard", "exchange", "wild", "pick", "show", "give")]
    actions += [verb for verb in ("fold", "check", "call", "buy", "pass", "in", "bring-in") if verb not in legal.verbs]
    hole = dealer.state.holes[hand.actor]
    return [*actions, f"exchange {write(hole[:1] * 2)}", f"discard {write(hole)}"]


def snapshot(hand):
    return hand.actor, hand.legal, hand.pot, hand.stacks, [hand.view(seat) for seat in range(len(hand.stacks))]


def check_cards_are_in_one_place(dealer):
    held = [card for hole in dealer.state.holes for card in hole]
    shared = dealer.state.table[dealer.rules.table :]
    assert sorted([*held, *dealer.state.laid, *shared, *dealer.deck.stub, *dealer.deck.muck]) == list(dealer.rules.deck)


def cards_in(event):
    if isinstance(event, ev.Revealed | ev.Given):
        return {card for *_, cards in getattr(event, "passes", None) or event.cards for card in known(cards)}
    fields = msgspec.structs.asdict(event)
    cards = [*fields.get("cards", ()), *fields.get("exposed", ()), *fields.get("wild", ()), fields.get("card")]
    return set(known([*cards, *(card for half in ("high", "low") if fields.get(half) for card in fields[half].cards)]))


def named_by_the_rules(state):
    return state.wilds(None).cards | {getattr(part.ranking, "card", None) for part in state.rules.parts}


def check_nothing_leaks(dealer, seat):
    """What a seat may know is worked out here from the rulebook, apart from the code that hides things."""
    seen, state = set(), HandState.opening(dealer.rules, dealer.setup, seat)
    for true, told in zip(dealer.state.events, dealer.seen_by(seat).events, strict=True):
        if isinstance(true, ev.Cleared):
            seen = set()
        elif isinstance(true, ev.Turned | ev.Shown) or (isinstance(true, ev.Dealt) and true.seat == seat):
            seen |= set(true.cards)
        elif isinstance(true, ev.Dealt) and true.why in ("hole", "later") and (up := dealer.rules.steps[state.step].up):
            seen |= set(true.cards[-up:])
        elif isinstance(true, ev.Revealed | ev.Shared):
            seen |= cards_in(true)
        elif isinstance(true, ev.Given):
            seen |= {card for each in true.passes if each.receiver == seat for card in each.cards}
        state.apply(told)
        assert cards_in(told) <= seen, told
        said = narrate.log_line(told, state, seat) + wild_line(state, seat)
        assert {CARD_NAMES[name] for name in ANY_CARD_NAME.findall(said)} <= seen | named_by_the_rules(state), said
        if isinstance(told, ev.Picked) and told.seat != seat:
            assert told.line is None
        if isinstance(told, ev.Declared) and told.seat != seat:
            assert told.way is None
        if isinstance(told, ev.WildsNamed | ev.SetAside) and told.seat != seat:
            assert not known(told.cards)
        assert {card for hole in state.holes for card in known(hole)} | {*known(state.laid), *state.gone} <= seen
        if not dealer.rules.wild_ranks:
            assert set(state.wilds(seat).ranks) <= {card >> 2 for card in seen}


def check_the_showdown_agrees(dealer):
    """Where the listed hands tell the whole deal, the public `showdown` names the main pot's winners."""
    state, rules = dealer.state, dealer.rules
    moved = any(isinstance(step, Discard | Exchange | Give | Buy | BuyWilds | Pick) for step in rules.steps)
    if (
        len(state.shown) < len(state.names)
        or rules.guts
        or (moved and (rules.up_cards or rules.picks or rules.sells_wilds))
    ):
        return
    if rules.up_cards and (rules.most_extra or any(isinstance(step, Show) for step in rules.steps)):
        return
    declares = [state.declared[seat] for seat in state.shown] if rules.declares else None
    shares = showdown(rules, write(state.table), [write(hole) for hole in state.holes], declares=declares).shares
    winners = {seat for award in state.awards if not award.pot for seat in award.winners}
    assert winners == {seat for seat, share in enumerate(shares) if share}


@pytest.mark.parametrize(
    "rules", [*EVERY_MIX, *EXAMPLES, *map(generated, range(GENERATED))], ids=lambda rules: rules.id
)
def test_random_play(rules):
    chance = random.Random(rules.id)
    for deal in range(4):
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
            assert set(view.gone.split()) <= set(write(dealer.deck.muck).split())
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
        check_the_showdown_agrees(dealer)
        check_nothing_leaks(dealer, chance.randrange(len(hand.stacks)))
        assert Dealer(rules, dealer.setup, dealer.actions).state == dealer.state


@pytest.mark.parametrize("rules", EVERY_MIX, ids=lambda rules: rules.id)
def test_a_view_is_the_same_whatever_the_hidden_cards_are(rules):
    deck = [write([card]) for card in rules.deck]
    own, up = " ".join(deck[: rules.first_deal.cards]), deck[10 : 10 + rules.first_deal.up]
    other = " ".join(["??"] * (rules.first_deal.cards - rules.first_deal.up) + up)
    turned = rules.turn_order[: len(getattr(rules.steps[1], "positions", ()))]
    table = " ".join(deck[20 + position] if position in turned else "??" for position in range(rules.table))
    views = [Hand(rules, [100, 100], seed=seed, hands=[own, other], table=table).view(0) for seed in (1, 2)]
    assert views[0] == views[1]
