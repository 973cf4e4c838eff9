"""What to say of wild cards: as the hand is dealt, and whenever a card changes which they are."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from game.cards.card import ACE, BUG, Card, is_joker, known, rank_of
from game.learn.lesson import questions
from game.learn.lesson.hands import LessonHand
from game.learn.lesson.model import Beat, Twist
from game.learn.lesson.script import Script
from game.learn.lesson.telling import words
from game.learn.phrases import the
from game.learn.rulebook import wording
from game.rules import wild_rules
from game.rules.wild_rules import LowestInHole, LowestOnTable, WildFollowing, WildRule, WildTableCard
from game.text.cards import a_rank, card_name, plural, rank_name, ranks_wild
from game.text.words import capital, number, sentences


def _means(script: Script) -> str:
    return words.WILD_MEANS * script.first_time("what a wild is")


def at_the_deal(script: Script, rule: WildRule) -> None:
    rules, hand = script.rules, script.hand
    held = tuple(card for card in hand.hole if card in hand.wilds_by(rule).cards)
    luck = f"You have been dealt {the(held)}, so you are off to a good start." if held else "You hold none yet."
    cost = "Here, though, it only counts if you pay for it at the end." * rules.sells_wilds
    match rule:
        case wild_rules.WildRanks(ranks):
            script.say(Beat(title=ranks_wild(ranks), text=sentences(_means(script), luck, cost), cards=held))
        case wild_rules.WildCards(cards):
            named = (
                f"{capital(the(cards))} are wild, and no others of their rank."
                if cards[1:]
                else f"{capital(the(cards))} is wild."
            )
            text = sentences(named if len(cards) < 5 else "A few named cards are wild.", _means(script), luck, cost)
            script.say(Beat(title="Wild cards", text=text, cards=held))
        case wild_rules.WildJokers(cards) if BUG in cards and not held and not rules.low_only:
            pass  # shown before the deal
        case wild_rules.WildJokers(cards):
            means = (
                "It is an ace, unless it completes a straight or a flush."
                if BUG in cards and not rules.low_only
                else ""
            )
            text = sentences(means or _means(script), "A joker has no rank or suit of its own." * (not means), luck)
            script.say(Beat(title="The bug" if BUG in cards else "The joker", text=text, cards=held))
        case WildFollowing(rank):
            text = (
                f"Watch the up cards. When {a_rank(rank)} comes face up, the very next up card makes its rank wild for "
                "everyone, even if it comes in a later round."
            )
            script.say(Beat(title=f"Follow the {rank_name(rank)}", text=text))
        case WildTableCard() | LowestOnTable() | LowestInHole():
            pass  # told as news
        case _:
            assert_never(rule)


def news(script: Script, before: LessonHand, *, at_the_deal: bool = False) -> Iterator[Beat]:
    """A beat for each rule that makes other cards wild than it did."""
    for rule in script.rules.wilds:
        match rule:
            case WildTableCard() | LowestOnTable():
                yield from () if at_the_deal else _on_the_table(script, rule, before)
            case WildFollowing():
                yield from _following(script, rule, before)
            case LowestInHole():
                yield from _in_the_hole(script, rule, before)
            case wild_rules.WildRanks() | wild_rules.WildCards() | wild_rules.WildJokers():
                pass
            case _:
                assert_never(rule)


def _in_the_hole(script: Script, rule: LowestInHole, before: LessonHand) -> Iterator[Beat]:
    hand = script.hand
    now, was = hand.wilds_by(rule), before.wilds_by(rule).ranks
    if now.ranks == was or not now.ranks:
        return
    rank, where = now.ranks[0], ", in your hand and on the table" if script.rules.table else ""
    where = ", face up or down" if rule.hidden and not where else where
    text = sentences(
        "The ace counts low here." * (rule.ace_low and rank == ACE),
        f"Your lowest {'hidden ' * rule.hidden}card is {'now ' * bool(was)}{a_rank(rank)}, so {plural(rank)} are wild "
        f"for you alone{where}.",
        "That can change until your last card." * (not now.settled and not was),
        f"{capital(plural(was[0]))} are ordinary again." if was else _means(script),
    )
    twists: tuple[Twist, ...] = ("hole wild", "ace low") if rule.ace_low and rank == ACE else ("hole wild",)
    cards = tuple(card for card in hand.seen if card in now.cards)
    yield Beat(title="Your wild moves" if was else "A wild of your own", text=text, cards=cards, twists=twists)


def _owned(script: Script, card: Card) -> str:
    seat = next((seat for seat, hole in enumerate(script.state.holes) if card in hole), None)
    return the([card]) if seat is None else f"{script.whose(seat)} {card_name(card)}"


def _following(script: Script, rule: WildFollowing, before: LessonHand) -> Iterator[Beat]:
    hand = script.hand
    came, now, was = hand.up.order, hand.wilds_by(rule).ranks, before.wilds_by(rule).ranks
    latest = max((i for i, card in enumerate(came) if rank_of(card) == rule.rank), default=None)
    if latest is None or latest + 1 < len(before.up.order) or came == before.up.order:
        return
    leader, *follower = came[latest : latest + 2]
    lost = f"{capital(plural(was[0]))} are ordinary again." if was and was != now else ""
    if not follower or not now:
        next_up = "A joker follows it, and has no rank to make wild." if follower else "No up card has followed it yet."
        text = sentences(f"{capital(_owned(script, leader))} is face up.", next_up, lost)
        yield Beat(title=f"{capital(a_rank(rule.rank))} is up", text=text, cards=(leader, *follower))
        return
    moved = script.told(("followed", script.state.deal))
    script.first_time(("followed", script.state.deal))
    title = "The wild moves" if moved else f"Following the {rank_name(rule.rank)}"
    cause = f"{capital(_owned(script, leader))} came face up, and the next up card was {_owned(script, follower[0])}."
    if any(rank_of(card) in now for card in hand.hole) and moved and script.first_time("which are wild"):
        yield Beat(title=title, text=cause, cards=(leader, *follower), ask=questions.which_are_wild(hand, before))
        cause = "That’s right."
    until = f", until another {rank_name(rule.rank)} comes up" * (not hand.wilds_by(rule).settled)
    text = sentences(cause, f"{ranks_wild(now)} for everyone, face up or down{until}.", lost, _means(script))
    twists: tuple[Twist, ...] = ("following", "moving wild") if moved else ("following",)
    yield Beat(title=title, text=text, cards=(leader, *follower), twists=twists)


def _on_the_table(script: Script, rule: WildTableCard | LowestOnTable, before: LessonHand) -> Iterator[Beat]:
    hand = script.hand
    now, was = hand.wilds_by(rule), before.wilds_by(rule)
    if now.source is None or now.source == was.source or (card := hand.table[now.source]) is None:
        return
    rank, mates = rank_of(card), isinstance(rule, WildTableCard) and rule.mates
    twists: list[Twist] = ["ace low"] if isinstance(rule, LowestOnTable) and rule.ace_low and rank == ACE else []
    if was.ranks:
        why = "since the ace counts low here" if twists else "and that changes everything"
        title, cause = "The wild moves", f"{capital(the([card]))} is lower than the {rank_name(was.ranks[0])}, {why}."
        twists.append("moving wild")
    elif isinstance(rule, WildTableCard):
        title, cause = (
            "The wild card",
            f"{capital(wording.place(script.rules, rule.position))} sets a wild, and it is {the([card])}.",
        )
    else:
        title = "The wild card" if now.settled else "Wild, for now"
        only = f"The dealer turns {the([card])}. As the only card up, it is also the lowest."
        cause = f"The lowest card up is {the([card])}." if known(hand.table)[1:] else only
    twins = [each for each in hand.hole if rank_of(each) == rank]
    last = rule == [each for each in script.rules.wilds if isinstance(each, WildTableCard | LowestOnTable)][-1]
    if now.settled and last and twins and card not in hand.dead and script.first_time("which are wild"):
        ask = questions.which_are_wild(hand, before)
        yield Beat(title=title, text=sentences(cause, _means(script)), cards=(card,), ask=ask)
        cause = "That’s right."
    yours = {0: "", 1: ", yours included"}.get(len(twins), f", your {number(len(twins))} included")
    if card in hand.dead:
        state = f"But {plural(rank)} are dead, and a dead card is never wild."
    elif mates:
        state = f"The other three {plural(rank)} are wild{yours}. This one is just {a_rank(rank)}."
        twists.append("mates")
    elif rule.only_one:
        state = "This one card is wild." if now.settled else "This one card is wild, until a lower one comes."
        plain = any(each not in hand.wild for each in twins)
        state += f" Your own {rank_name(rank)} is not." if plain else " It makes no other card wild."
        twists.append("one wild")
    else:
        state = f"{ranks_wild([rank])}{yours}{'' if now.settled else ', until a lower card comes'}."
    for old in was.ranks if not was.cards <= hand.wilds.cards else ():
        state += (
            f" {'Your' if was.cards.intersection(hand.hole) else 'The'} {rank_name(old)} is just {a_rank(old)} again."
        )
    shown = tuple(each for each in hand.seen if each in now.cards or each == card)
    yield Beat(title=title, text=sentences(cause, state, _means(script)), cards=shown, twists=tuple(twists))


def among(script: Script, cards: Sequence[Card], before: LessonHand) -> str:
    """What table cards that changed nothing have to do with the wilds."""
    rules, hand = script.rules, script.hand
    if wild := [card for card in cards if card in hand.wild]:
        whom = "anyone who pays" if rules.sells_wilds and not is_joker(wild[0]) else "every player"
        whom = whom if set(wild) <= script.state.wilds(None).cards else "you, being of your lowest rank"
        if wild[1:]:
            return f"{capital(the(wild))} are wild for {whom}."
        return f"{capital(the(wild))} is wild for {whom}." if cards[1:] else f"It is wild for {whom}."
    rule = rules.wild_rule(LowestOnTable)
    if rule and (was := before.wilds_by(rule)).ranks and not was.settled and was.cards <= hand.wilds.cards:
        rank = was.ranks[0]
        stays = f"the {rank_name(rank)} stays wild" if rule.only_one else f"{plural(rank)} stay wild"
        if len(known(hand.table)) > 2 and len(cards) == 1:
            return f"{capital(stays)}."
        return f"That is no lower than the {rank_name(rank)}, so {stays}."
    return ""
