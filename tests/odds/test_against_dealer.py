"""The sampler beside the dealer: the same deck must end in the same holes, payments and winners."""

import os
from collections import Counter
from dataclasses import replace
from typing import get_args

import numpy as np
import pytest

from game import Stakes, games, load
from game.cards.batch.pools import NO_CARD
from game.cards.card import known
from game.hand import events as ev
from game.hand import judge
from game.hand.actions import CHECK, Action
from game.hand.dealer import Dealer
from game.hand.setup import shuffled, standard
from game.odds import choices
from game.odds.grid import futures, grid
from game.odds.sampler import Batch, deals
from game.odds.score import pot_shares
from game.odds.shares import shares, shares_as_dealt
from game.odds.situation import Situation
from game.rules.model import Effect, Picture
from game.rules.steps import Betting, Deal, Give, Step
from game.rules.wild_rules import WildFollowing, WildRule
from tests.support.picks import picked_line
from tests.support.variety import generated, homemade

BUILT_IN = """texas-two-step texas-league out-at-home+pay-for-wilds irish dramaha heaven-and-hell wild-widow razz
baseball black-mariah roll-your-own anaconda+declare triple-draw california-lowball badugi monte-carlo+joker"""
SWEEP = 300 * bool(os.environ.get("WIDOW_SWEEP"))  # generated games, and every built-in one
GAMES = [*map(generated, range(SWEEP or 38)), *map(load, games() if SWEEP else BUILT_IN.split())]


def by_rule_of_thumb(dealer):
    rules, state, legal = dealer.rules, dealer.state, dealer.legal
    step, hole = rules.steps[state.step], known(state.holes[dealer.actor])
    if legal.decision in ("discard", "exchange", "show", "give"):
        (leaving,) = choices.chosen(rules, state.step, np.array([hole]), state.table, state.up)
        return Action(legal.decision, cards=tuple(np.array(hole)[leaving].tolist()))
    if legal.decision == "buy":
        return Action("buy" if choices.buys(rules, step, np.array([hole]), state.table, state.up)[0] else "pass")
    if legal.decision == "pick":
        return legal.choices[picked_line(rules, hole, state.table, 1)]
    if legal.decision == "bet" and state.needs_openers:  # or every deal would be passed out
        return legal.choices[-1]
    if legal.decision == "wild":
        return Action("wild", cards=legal.cards)
    return {"declare": "declare high", "guts": "in"}.get(legal.decision, "call" if legal.call else CHECK)


def foreseen(dealer):
    """What the sampler makes of the rest of this deal, given the very cards that the dealer has."""
    state = dealer.state
    situation = Situation.of(state)
    places, _ = situation.lay(np.arange(situation.unknown, dtype=np.uint8)[:, None])
    down = sorted(
        (place, card) for place, card, up in zip(places[:, 0], state.laid, state.table, strict=False) if up is None
    )
    drawn = np.array([*(card for _, card in down), *dealer.deck.stub], np.uint8)[:, None]
    batch = Batch(*situation.play_out(drawn, keep_void=True), 1)
    if batch.effects.void[0]:
        return "void", int(batch.effects.levies[0])
    holes = [sorted(card for card in hole if card != NO_CARD) for hole in batch.played.hole[..., 0].T.tolist()]
    winners = [np.flatnonzero(part == part.max()).tolist() for part in batch.scores(situation)]
    picked = state.rules.picks and state.rules.split  # judged on the table as far as it is known
    return holes, int(batch.effects.levies[0]), batch.played.fees()[:, 0].tolist(), picked or winners


def winners(state):
    """Of each part that is contested, if cards speak."""
    return judge.part_winners(state.rules, {seat: state.hands(seat) for seat in state.live}, {})


def happened(state, since):
    """Up to the end of the deal, which is a showdown or a redeal."""
    paid = Counter()
    for i, (past, event) in enumerate(state.replay()):
        if i < since:
            continue
        if isinstance(event, ev.Paid):
            paid[event.kind, event.seat] += event.chips
        elif isinstance(event, ev.Cleared):
            passed_out = past.step == state.rules.first_betting
            return None if passed_out else ("void", paid["levy", 0])
        elif isinstance(event, ev.Awarded):
            won = winners(past)
            best = [won.get(part.id) or next(iter(won.values())) for part in state.rules.parts]
            fees = [paid["fee", seat] for seat in past.live]
            return (
                list(map(sorted, past.holes)),
                paid["levy", 0],
                fees,
                (state.rules.picks and state.rules.split) or best,
            )
    raise AssertionError("The deal has no end.")


def dealt(rules, seed, players=2):
    key = f"{rules.id} {seed}"
    return Dealer(rules, standard(rules, [10_000] * players, Stakes(bet=1), key, deck=shuffled(rules.deck, key)))


def check_forecasts(rules, seed, players):
    dealer, forecasts = dealt(rules, seed, players), {}
    while dealer.actor is not None and not any(isinstance(each, ev.Awarded) for each in dealer.state.events):
        state = dealer.state
        if (moment := (state.deal, state.step, dealer.legal.decision == "bet" or dealer.actor)) not in forecasts:
            forecasts[moment] = len(state.events), foreseen(dealer)
        dealer.act(by_rule_of_thumb(dealer))
    state = dealer.state
    if ev.Reshuffled() in state.events:  # the sampler's muck is in another order
        return state
    for since, forecast in forecasts.values():
        assert happened(state, since) in (forecast, None)
    if not state.deal and not (rules.picks and rules.split):
        won = winners(state).values()
        split = [sum((seat in each) / len(each) for each in won) / len(won) for seat in state.live]
        assert shares_as_dealt(rules, dealer.setup.deck, range(players)).tolist() == pytest.approx(split)
    return state


@pytest.mark.parametrize("rules", GAMES, ids=repr)
def test_from_every_moment_the_sampler_ends_the_deal_as_the_dealer_does(rules):
    states = [check_forecasts(rules, seed, 2 + seed % 2) for seed in range(4 if SWEEP else 2)]
    assert not all(ev.Reshuffled() in state.events for state in states)


@pytest.mark.parametrize("name", ["seven-card-stud", "razz+joker"])
def test_eight_players_share_the_last_card_as_the_dealer_has_them(name):
    assert len(check_forecasts(load(name), 0, 8).table) == 1


def test_the_games_have_every_part():
    assert {type(step) for rules in GAMES for step in rules.steps[1:]} == set(get_args(Step))
    assert {type(rule) for rules in GAMES for rule in rules.wilds} == set(get_args(WildRule))
    assert {trigger.effect for rules in GAMES for trigger in rules.triggers if trigger.on_up} == set(Effect)
    assert {trigger.effect for rules in GAMES for trigger in rules.triggers if not trigger.on_up} == {*Effect} - {"fee"}
    assert any(len(rules.deck) < 52 for rules in GAMES)


def test_a_levy_on_each_wild_turned_is_expected_where_the_table_sets_the_wild():
    levy = [{"when": "wild", "do": "levy"}]
    rules = homemade(table="1 2 3", play=["bet", "turn 1", "turn 2", "turn 3"], wild={"lowest": "table"}, on_turn=levy)
    taken = []
    for seed in range(150):
        dealer = dealt(rules, seed)
        while dealer.actor is not None:
            dealer.act(CHECK)
        taken.append(happened(dealer.state, 0)[1])
    rng = np.random.default_rng(1)
    (sample,) = deals(Situation(rules, [[None] * 2] * 2, [None] * 3), 4_000, rng)
    assert np.mean(taken) == pytest.approx(1.9, abs=0.15)  # the first card, and each later one that is no higher
    assert sample.levies.mean() == pytest.approx(1.9, abs=0.04)
    assert futures(rules, 1, [None] * 3, rules.deck, 4_000, rng).levies.mean() == pytest.approx(1.9, abs=0.04)


def foreseeable(rules):
    """A grid knows nothing of what other seats' up cards set off or make wild, or of what those seats give."""
    giving = any(isinstance(step, Give) for step in rules.steps)
    return not (giving or any(trigger.on_up for trigger in rules.triggers) or rules.wild_rule(WildFollowing))


@pytest.mark.parametrize(
    "rules", [*filter(foreseeable, GAMES[::4]), load("elevator+high-low"), load("pineapple")], ids=repr
)
def test_a_grid_gives_a_hand_the_share_and_the_fees_that_the_sampler_does(rules):
    rng, table = np.random.default_rng(1), [None] * rules.table
    deck, size = rng.permutation(rules.deck), rules.first_deal.cards
    hole, unseen = deck[:size], deck[size:]
    ahead = futures(rules, 1, table, unseen, 400, rng)
    rivals = grid(ahead, rng.permuted(np.tile(unseen, (250, 1)), axis=1)[:, :size])
    own = grid(ahead, hole[None], own=True)
    won = pot_shares(np.stack(np.broadcast_arrays(own.scores, rivals.scores), axis=1))[0]
    situation = Situation(rules, [hole.tolist(), [None] * size], table, steps=[1, 1])
    assert won[rivals.possible & ~ahead.void[:, None]].mean() == pytest.approx(
        shares(situation, 8_000, rng)[0], abs=0.045
    )
    (sample,) = deals(situation, 4_000, rng, keep_void=True)
    assert ahead.void.mean() == pytest.approx(sample.void.mean(), abs=0.04)
    fees = rivals.fees[rivals.possible & ~ahead.void[:, None]].mean()
    assert fees == pytest.approx(sample.fees[1, ~sample.void].mean(), rel=0.15, abs=0.03)


def test_a_holding_never_draws_a_card_that_it_holds():
    holdem = load("texas-holdem")
    rules = replace(holdem, steps=(Deal(4), Deal(1)), picture=Picture())
    ahead = futures(rules, 1, [], range(5), 30, np.random.default_rng(1))
    scores = grid(ahead, np.array([[0, 1, 2, 3], [4, 2, 1, 0]])).scores
    assert len(np.unique(scores)) == 1  # four twos and a three, whichever card was missing


def test_one_card_to_come_is_counted_out():
    rules = load("texas-holdem")
    ahead = futures(rules, 6, [0, 1, 2, 3, None], range(6, 52), 500, np.random.default_rng(1))
    assert sorted(ahead.tables[:, 4]) == list(range(6, 52))


def test_a_later_deal_goes_round_a_card_at_a_time_and_passes_over_a_fold():
    rules = replace(load("razz"), steps=(Deal(2, 1), Betting(), Deal(1, 1), Betting()), showing_opens=False)
    dealer = Dealer(rules, standard(rules, [100] * 3, Stakes(), "", deck=range(52)), ["check", "fold", "check"])
    assert dealer.state.holes == [[0, 1, 2, 9, 11], [], [6, 7, 8, 10, 12]]
    assert dealer.seen_by(0).holes[2] == [None, None, 8, None, 12]
    assert (dealer.view(0).table, dealer.state.cards_to_come) == ("", 0)
