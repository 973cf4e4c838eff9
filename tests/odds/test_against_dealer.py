"""The sampler beside the dealer: the same deck must end in the same holes, payments and winners."""

from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from game import Stakes, load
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
from game.rules.model import Betting, Deal, Effect
from tests.support.picks import picked_line
from tests.support.variety import generated, homemade

GAMES = [*map(generated, range(60)), *map(load, ["texas-two-step", "texas-league", "out-at-home+pay-for-wilds"])]


def by_rule_of_thumb(dealer):
    rules, state, legal = dealer.rules, dealer.state, dealer.legal
    step, hole = rules.steps[state.step], known(state.holes[dealer.actor])
    if legal.decision in ("discard", "exchange"):
        (leaving,) = choices.given_up(rules, step, np.array([hole]), state.table)
        return Action(legal.decision, cards=tuple(np.array(hole)[leaving].tolist()))
    if legal.decision == "buy":
        return Action("buy" if choices.buys(rules, step, np.array([hole]), state.table)[0] else "pass")
    if legal.decision == "pick":
        return legal.choices[picked_line(rules, hole, state.table, 1)]
    return Action("wild", cards=legal.cards) if legal.decision == "wild" else CHECK


def foreseen(dealer):
    """What the sampler makes of the rest of this deal, given the very cards that the dealer has."""
    state = dealer.state
    situation = Situation(state.rules, state.holes, state.table, state.gone, list(map(state.next_step, state.live)))
    places, _ = situation.lay(np.arange(situation.unknown, dtype=np.uint8)[:, None])
    down = sorted(
        (place, card) for place, card, up in zip(places[:, 0], state.laid, state.table, strict=True) if up is None
    )
    drawn = np.array([*(card for _, card in down), *dealer.deck.stub], np.uint8)[:, None]
    batch = Batch(*situation.play_out(drawn, keep_void=True), 1)
    if batch.effects.void[0]:
        return "void", int(batch.effects.levies[0])
    holes = [sorted(card for card in hole if card < 52) for hole in batch.played.hole[..., 0].T.tolist()]
    winners = [np.flatnonzero(part == part.max()).tolist() for part in batch.scores(situation)]
    picked = state.rules.picks and state.rules.split  # judged on the table as far as it is known
    return holes, int(batch.effects.levies[0]), batch.played.fees()[:, 0].tolist(), picked or winners


def happened(state, since):
    events = state.events[since:]
    events = events[: events.index(ev.Cleared()) + 1] if ev.Cleared() in events else events
    paid = Counter()
    for event in events:
        if isinstance(event, ev.Paid):
            paid[event.kind, event.seat] += event.chips
    if ev.Cleared() in events:
        return "void", paid["levy", 0]
    won = [
        judge.winners({s: shown.hands.get(part.id) for s, shown in state.shown.items()}) for part in state.rules.parts
    ]
    winners = (state.rules.picks and state.rules.split) or [each or won[0] for each in won]
    return list(map(sorted, state.holes)), paid["levy", 0], [paid["fee", seat] for seat in state.live], winners


def dealt(rules, seed):
    key = f"{rules.id} {seed}"
    return Dealer(rules, standard(rules, [10_000] * 2, Stakes(bet=1), key, deck=shuffled(rules.deck, key)))


@pytest.mark.parametrize("rules", GAMES, ids=repr)
def test_from_every_moment_the_sampler_ends_the_deal_as_the_dealer_does(rules):
    for seed in range(4):
        dealer, forecasts = dealt(rules, seed), []
        while dealer.actor is not None:
            if dealer.actor or dealer.legal.decision != "bet":
                forecasts.append((len(dealer.state.events), foreseen(dealer)))
            dealer.act(by_rule_of_thumb(dealer))
        state = dealer.state
        assert ev.Reshuffled() not in state.events
        assert [happened(state, since) for since, _ in forecasts] == [forecast for _, forecast in forecasts]
        if not state.deal:
            won = [part.id for part in rules.parts if any(part.id in shown.hands for shown in state.shown.values())]
            best = [judge.winners({seat: shown.hands.get(part) for seat, shown in state.shown.items()}) for part in won]
            split = [sum((seat in each) / len(each) for each in best) / len(best) for seat in state.live]
            assert shares_as_dealt(rules, dealer.setup.deck, [0, 1]).tolist() == pytest.approx(split)


def test_the_generated_games_have_every_part():
    steps = {type(step) for rules in GAMES for step in rules.steps[1:]}
    assert len(steps) == 8
    assert {trigger.effect for rules in GAMES for trigger in rules.triggers} == set(Effect)
    assert len({type(rule) for rules in GAMES for rule in rules.wilds if len(rules.wilds) > 1}) == 4
    assert any(not rules.table for rules in GAMES)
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


@pytest.mark.parametrize("rules", [*GAMES[::4], *GAMES[-3:], load("elevator+high-low"), load("pineapple")], ids=repr)
def test_a_grid_gives_a_hand_the_share_and_the_fees_that_the_sampler_does(rules):
    rng, table = np.random.default_rng(1), [None] * rules.table
    deck, size = rng.permutation(rules.deck), rules.first_deal.cards
    hole, unseen = deck[:size], deck[size:]
    ahead = futures(rules, 1, table, unseen, 500, rng)
    rivals = grid(ahead, rng.permuted(np.tile(unseen, (600, 1)), axis=1)[:, :size])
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
    rules = replace(holdem, steps=(Deal(4), Deal(1)), picture=replace(holdem.picture, cells=()))
    ahead = futures(rules, 1, [], range(5), 30, np.random.default_rng(1))
    scores = grid(ahead, np.array([[0, 1, 2, 3], [4, 2, 1, 0]])).scores
    assert len(np.unique(scores)) == 1  # four twos and a three, whichever card was missing


def test_one_card_to_come_is_counted_out():
    rules = load("texas-holdem")
    ahead = futures(rules, 6, [0, 1, 2, 3, None], range(6, 52), 500, np.random.default_rng(1))
    assert sorted(ahead.tables[:, 4]) == list(range(6, 52))


def test_a_later_deal_goes_round_a_card_at_a_time_and_passes_over_a_fold():
    stud = next(rules for rules in GAMES if not rules.table)
    rules = replace(stud, steps=(Deal(2, 1), Betting(), Deal(1, 1), Betting()), deck=tuple(range(52)))
    dealer = Dealer(rules, standard(rules, [100] * 3, Stakes(), "", deck=range(52)), ["check", "fold", "check"])
    assert dealer.state.holes == [[0, 1, 2, 9, 11], [], [6, 7, 8, 10, 12]]
    assert dealer.seen_by(0).holes[2] == [None, None, 8, None, 12]
    assert (dealer.view(0).table, dealer.state.cards_to_come) == ("", 0)
