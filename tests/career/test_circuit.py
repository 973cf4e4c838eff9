from contextlib import closing

import pytest
from msgspec import structs

import game
from game.career import circuit, trophies
from game.career.circuit import Career
from game.career.nights import nights
from game.evening import feats, pricer, tries
from game.evening.evening import Evening
from game.evening.planning import check_plan
from game.evening.saving import SavedTable
from game.evening.state import Leg
from game.evening.tries import Try
from game.paths import ASSETS
from game.store import history, prices, settings, stats
from game.store.database import Database
from tests.support.sitting import plainly

KITCHEN, PORCH = nights()[:2]


def tried(night=KITCHEN, net=0, **keys):
    return Try(**{"name": night.id, "ended": 0, "whole": True, "stack": night.buy_in, "nets": (net,)} | keys)


def after(*played):
    return Career.after(dict(enumerate(played)))


def shortened(night, *legs):
    plan = night.plan(seed=1)
    return structs.replace(plan, program=structs.replace(plan.program, legs=legs))


def step(evening):
    evening.next_hand() if evening.between_hands else evening.act(plainly(evening.dealer))
    evening.state.studied = True


def test_every_night_can_be_dealt_and_together_they_cover_the_first_games():
    for night in nights():
        check_plan(night.plan())
        assert night.goals.feat in feats.FEATS and all(each.game.startswith("builtin:") for each in night.games)
        assert all((ASSETS / "art" / kind / f"{night.id}.svg").exists() for kind in ("rooms", "places"))
    covered = [each.rules.game for night in nights() for each in night.games]
    assert covered[0] == "cincinnati-liz" and set(covered) >= set(game.games()[:23])


def test_a_player_with_a_regulars_name_does_not_keep_the_regular_away():
    players = Evening.begin(PORCH.plan("theo")).state.players
    assert [(each.name, each.mind.level) for each in players[1:]] == list(PORCH.regulars)


def test_the_games_follow_the_program_and_posts_are_played_out():
    evening, dealt = Evening.begin(shortened(nights()[5], Leg(0, 2, 3), Leg(2, 1))), {}
    while not evening.over:
        step(evening)
        dealt[evening.state.hands] = evening.rules.game, evening.state.setup.stakes.bet
    assert list(dealt.values())[:3] == [("pineapple", 60), ("pineapple", 60), ("tic-tac-toe", 20)]
    assert len(dealt) >= 5 and evening.state.posts is None
    assert sum(hand.net for hand in evening.state.played) == evening.state.players[0].stack - 2_000


def test_a_night_dropped_at_every_turn_ends_once_and_is_kept_apart():
    plan, over = shortened(PORCH, Leg(0, 1), Leg(1, 1)), False
    while not over:
        with closing(Database()) as database:
            table = SavedTable.open(database, plan)
            for _ in range(5):
                if not (over := table.evening.over):
                    step(table.evening)
                    table.save()
            over = table.evening.over
            table._release()  # as a kill does, with no last save
    database = Database()
    [outcome] = Career.read(database).outcomes.values()
    assert outcome.done.whole and outcome.unjudged and not SavedTable.under_way(database, "circuit")
    assert (history.count(database), stats.lifetime(database).hands) == (2, 0)
    assert stats.apart(database) == {"circuit": (2, outcome.done.net)}
    assert list(circuit.judging(database, table.token)) == [0.5, 1]
    assert Career.read(database).outcomes[table.token].done.cost >= 0


def test_only_the_hands_that_wait_for_a_price_are_judged():
    database = Database()
    table = SavedTable.open(database, shortened(PORCH, Leg(0, 3)))
    while not table.evening.over:
        step(table.evening)
        table.save()
    database.write(prices.storing(2, pricer.price(pricer.Job.of(database, 2))))
    assert list(circuit.judging(database, table.token)) == [0.5, 1]
    state = table.evening.state
    every = [cost for hand in state.played for cost in circuit.costs(state.plan, hand)]
    assert Career.read(database).outcomes[table.token].done.cost == pytest.approx(sum(every) / len(every))


def test_a_buy_in_of_three_stacks_is_lost_one_at_a_time():
    night, database = nights()[-1], Database()
    table, stacks = SavedTable.open(database, night.plan(seed=1)), []
    evening, stack = table.evening, night.buy_in // 3
    for rival in evening.state.players[1:]:
        rival.stack = 100 * night.buy_in
    while not evening.over:
        if evening.busted:
            evening.rebuy()
            stacks.append(evening.state.players[0].stack)
        if evening.between_hands or "raise" not in (legal := evening.dealer.legal).verbs:
            step(evening)
        else:
            evening.act(
                f"raise {legal.raise_to[1]}" if evening.dealer.actor == evening.seat else plainly(evening.dealer)
            )
        table.save()
    [outcome] = Career.read(database).outcomes.values()
    assert stacks == [stack, stack] and outcome.done.net == -night.buy_in == -outcome.done.stack
    assert stats.lifetime(database).rebuys == 0
    with pytest.raises(game.WidowError):
        evening.rebuy()


@pytest.mark.parametrize(
    ("done", "stars"),
    [
        (tried(net=1), {"ahead"}),
        (tried(net=0), set()),
        (tried(net=50, whole=False), set()),
        (tried(net=-5, feats={"four-of-a-kind": 1}, whole=False), {"feat"}),
        (tried(net=-900, cost=KITCHEN.goals.par / 100), {"skill"}),
        (tried(net=-900, cost=KITCHEN.goals.par / 100 + 0.001), set()),
    ],
)
def test_any_star_opens_the_next_night(done, stars):
    career = after(done)
    assert career.stars_at(KITCHEN) == stars
    assert (career.is_open(PORCH), career.tonight) == (bool(stars), PORCH if stars else KITCHEN)
    assert not career.is_open(nights()[2])


def test_a_star_pays_once():
    assert after(tried(net=100), tried(net=30)).bankroll == 2_000 + 100 + 500 + 30


def test_a_broke_player_is_backed_for_half_and_never_owes():
    broke = [tried(net=-1_000, whole=False)] * 3
    assert after(*broke).bankroll == 0
    assert after(*broke, tried(net=300)).bankroll == 150 + 500


def test_a_trophy_is_awarded_once_and_every_one_can_be_asked_for():
    database = Database()
    assert trophies.award(database) == []
    database.write(stats.adding_feat("scoop"), tries.put_try("circuit", "a", tried(net=5)))
    assert [each.id for each in trophies.award(database)] == ["scoop", "first-star"]
    assert trophies.award(database) == []
    for each in trophies.trophies():
        assert each.asked and (not each.reward or each.reward.value in settings.options(each.reward.setting))
