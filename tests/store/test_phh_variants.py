"""Random hands of all eleven variants, played by us and read by pokerkit, and the other way round.

WIDOW_PHH=100 makes the run a hundred times as long.
"""

import os
import random
import re

import pokerkit
import pytest
from pokerkit import Automation

from game.cards.card import known, write
from game.hand import events as ev
from game.store.phh import reading, variants, writing
from tests.support.dealing import played

pytestmark = pytest.mark.filterwarnings("ignore")

LENGTH = int(os.environ.get("WIDOW_PHH", "1"))
CODES = ["NT", "FT", "NS", "PO", "FO/8", "F7S", "F7S/8", "FR", "N2L1D", "F2L3D", "FB"]
TURNS = (
    pokerkit.BringInPosting,
    pokerkit.Folding,
    pokerkit.CheckingOrCalling,
    pokerkit.CompletionBettingOrRaisingTo,
    pokerkit.StandingPatOrDiscarding,
)


def our_turns(state):
    turns = [each for each in state.events if isinstance(each, ev.Wagered | ev.Discarded)]
    return [each.seat for each in turns if getattr(each, "verb", "") != "blind"]


def their_turns(state):
    return [each.player_index for each in state.operations if isinstance(each, TURNS)]


def assert_paid_alike(ours, theirs, text):
    """But for the odd chips of a tie."""
    slack = sum(len(award.shares) - 1 for award in ours.awards)
    assert max(abs(a - b) for a, b in zip(ours.stacks, theirs.stacks, strict=True)) <= slack, text


def by_pokerkit_at_random(code, seed):
    """Even stacks, so that an all-in is never a short one."""
    random.seed(seed)  # pokerkit shuffles with it
    rules, limit = variants.game_of(code)
    players = random.choice([2, random.randint(2, rules.seats), rules.seats])
    forced = {"bring_in": 3} if rules.showing_opens else {"blinds_or_straddles": [5, 10, *[0] * (players - 2)]}
    bets = {"small_bet": 10, "big_bet": 20} if limit == "fixed" else {"min_bet": 10}
    stacks = [random.choice([21, 61, 1000])] * players
    blank = pokerkit.HandHistory(
        variant=code, antes=[1] * players, starting_stacks=stacks, actions=[], **forced, **bets
    )
    game = blank.create_game()
    game.automations = tuple(
        each for each in Automation if seed % 2 or each != Automation.HOLE_CARDS_SHOWING_OR_MUCKING
    )
    state, folds = game(stacks, players), random.choice([0, 0.05, 0.3])
    while state.status:
        if (seat := state.stand_patter_or_discarder_index) is not None:
            hole = state.hole_cards[seat]
            state.stand_pat_or_discard(random.sample(hole, random.randint(0, len(hole))))
        elif state.showdown_indices:
            state.show_or_muck_hole_cards(True)
        elif state.can_complete_bet_or_raise_to() and random.random() < 0.2:
            state.complete_bet_or_raise_to()
        elif state.can_post_bring_in():
            state.post_bring_in()
        elif state.checking_or_calling_amount and random.random() < folds:
            state.fold()
        else:
            state.check_or_call()
    return state, pokerkit.HandHistory.from_game_state(game, state).dumps()


@pytest.mark.parametrize("code", CODES)
def test_we_play_pokerkits_hands_in_its_order_and_pay_as_it_does(code):
    for seed in range(3 * LENGTH):
        theirs, text = by_pokerkit_at_random(code, seed)
        ours = reading.parse(text).state
        assert ours.over and our_turns(ours) == their_turns(theirs), text
        assert_paid_alike(ours, theirs, text)


@pytest.mark.parametrize(
    ("code", "limit"), [*((code, None) for code in CODES), ("NT", "pot-limit"), ("PO", "fixed"), ("N2L1D", "fixed")]
)
def test_pokerkit_plays_our_hands_in_our_order_and_pays_as_we_do(code, limit):
    rules, usual = variants.game_of(code)
    for seed in range(3 * LENGTH):
        players = rules.seats - 2 * seed % (rules.seats - 1) if seed % 3 else 2 + seed % (rules.seats - 1)
        dealer = played(rules.id, seed, [1000] * players, limit or usual, folds=seed % 3 / 10)
        text = writing.dumps(dealer)
        theirs = list(pokerkit.HandHistory.loads(text))[-1]
        assert f'variant = "{code}"' in text and our_turns(dealer.state) == their_turns(theirs), text
        assert_paid_alike(dealer.state, theirs, text)


@pytest.mark.parametrize("code", ["F7S/8", "FR", "F2L3D", "FB"])
def test_cards_that_are_known_only_at_the_showdown_change_no_result(code):
    def hidden(found):
        return found[1] + "?" * len(found[2])

    for seed in range(0, 8 * LENGTH, 2):
        theirs, text = by_pokerkit_at_random(code, seed)
        last_show = text.rfind(" sm ")  # what is dealt after it is never shown
        hand = reading.parse(text := re.sub(r"(dh p\d | sd )(\w+)", hidden, text[:last_show]) + text[last_show:])
        assert_paid_alike(hand.state, theirs, text)
        if len(hand.record.setup.unknown) < 7:
            continue  # too few cards are left unnamed to stand in for a whole hand
        seen = hand.record.dealer().seen_by(None)
        for event in (event for event in seen.events if isinstance(event, ev.Dealt)):
            named = "".join(re.findall(rf"(?:p{event.seat + 1} sm|dh p{event.seat + 1}) (\w+)", text))
            assert all(write([card]) in named for card in known(event.cards)), text


@pytest.mark.parametrize("code", CODES)
def test_we_read_back_what_we_write_however_short_the_stacks(code):
    rules, limit = variants.game_of(code)
    for seed in range(6 * LENGTH):
        rng = random.Random(seed)
        chips = [rng.randint(1, 80) for _ in range(rng.randint(2, rules.seats))]
        dealer = played(rules.id, seed, chips, limit)
        hand = reading.parse(text := writing.dumps(dealer))
        assert hand.state.events[-2:] == dealer.state.events[-2:], text
        assert (our_turns(hand.state), hand.differences()) == (our_turns(dealer.state), []), text
