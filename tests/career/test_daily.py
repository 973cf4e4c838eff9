from datetime import date, timedelta

import pytest

from game.career import daily
from game.career.daily import Calendar
from game.career.nights import built_in
from game.cli import main
from game.evening import tries
from game.evening.evening import Evening
from game.evening.state import PlayedHand
from game.evening.tries import Try
from game.store.database import Database
from tests.support.sitting import plainly

DAY = date(2026, 3, 14)


def setups(choose, name="You"):
    evening = Evening.begin(daily.plan_on(DAY, name))
    while not evening.over:
        evening.next_hand() if evening.between_hands else evening.act(choose(evening.dealer))
    return [hand.setup for hand in evening.state.played]


def test_the_date_alone_fixes_the_decks_the_seats_and_the_stacks():
    calling = setups(plainly)
    assert calling == setups(lambda dealer: dealer.legal.choices[0], name=daily.opponents_on(DAY)[0][0])
    assert len({each.deck for each in calling}) == 10 and {each.stacks for each in calling} == {(1_000,) * 5}


def test_every_game_comes_round_and_needs_nothing_from_the_hand_before():
    games = [built_in(each) for each in daily.games()]
    assert all(rules.seats >= 5 and not (rules.posts or rules.running_deck) for rules in games)
    assert {daily.game_on(DAY + timedelta(days)) for days in range(2 * len(games))} == set(games)


def test_the_expert_gets_the_same_cards_and_plays_them_the_same_each_time():
    first, again = (next(daily.experts_hands(daily.plan_on(DAY))) for _ in range(2))
    assert first == again and first.setup == setups(plainly)[0]


def test_naming_the_same_cards_in_another_order_is_no_parting():
    def hand(*actions):
        return PlayedHand(0, None, actions, 0, 0)

    assert daily.parting(hand("discard As 2c", "call"), hand("discard 2c As", "fold")) == 1
    assert daily.parting(hand("check"), hand("check")) is None


def test_only_a_whole_first_try_on_its_day_counts_for_the_streak():
    database = Database()
    played = [(1, True, True), (2, True, True), (3, True, True), (4, True, False), (5, False, True), (5, True, True)]
    for order, (day, whole, on_the_day) in enumerate([*played, (6, True, True), (7, True, True)]):
        done = Try(name=f"2026-03-0{day}", ended=order, whole=whole, stack=1, nets=(order,), on_the_day=on_the_day)
        database.write(tries.put_try("daily", str(order), done))
    calendar = Calendar.read(database)
    assert [calendar.streak(date(2026, 3, day)) for day in (7, 8, 9)] == [2, 2, 0]
    assert (calendar.best_streak, calendar.on(date(2026, 3, 5)).net) == (3, 4)


def test_the_line_to_share():
    done = Try(name="2026-03-14", ended=0, whole=True, stack=1, nets=(30, -10, 5), expert=(10, 0, 5))
    line = daily.line_to_share(done, "Razz", 4, first=True)
    assert line == "Widow 2026-03-14, Razz: me +25, expert +15 [+ − =] 4-day streak"


@pytest.mark.parametrize(("text", "cause"), [("14/03/2026", "year first"), ("2026-02-30", "no date 2026-02-30")])
def test_a_bad_date_is_named(text, cause, capsys):
    assert main(["daily", "--date", text]) == 2
    assert cause in capsys.readouterr().err
