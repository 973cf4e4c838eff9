"""A game's rules as pictures with a sentence each, in chips. They open a lesson, and close it.

Each word is explained by the first rule that uses it.
"""

from collections.abc import Iterator
from itertools import pairwise
from typing import assert_never

from game.cards.card import ACE, BUG, TWO, make, rank_of
from game.cards.ranking import Ranking
from game.hand.stakes import Stakes
from game.learn.lesson.hands import line_part, table_part
from game.learn.lesson.model import PicturedRule, Sheet, Sign
from game.learn.lesson.telling import words
from game.learn.phrases import the
from game.learn.rulebook import wording
from game.rules import steps, wild_rules
from game.rules.model import Effect, HiddenCard, HiddenSuit, PotPart, Rules, Trigger
from game.rules.plan import shares_last_card
from game.rules.steps import MOST_GUTS_DEALS
from game.text.cards import a_rank, rank_name, ranks_wild
from game.text.words import capital, counted, number, sentences

_ROWS = 8  # on a page
_ARROW, _STAR, _BACK, _FACE = Sign("arrow"), Sign("star"), Sign("back"), Sign("face", word="up")
_Picture = tuple[Sign, ...]


def sheets(rules: Rules, stakes: Stakes) -> list[Sheet]:
    """As few pages as will do, filled evenly. The last has the order of play."""
    listed, play = tuple(_rules(rules, stakes)), tuple(_play(rules, stakes))
    rows = len(listed) + 1 + len(play) // 10
    pages = -(-rows // _ROWS)
    cuts = [-(-rows * page // pages) for page in range(pages + 1)]
    return [Sheet(listed[start:end], play if end == rows else ()) for start, end in pairwise(cuts)]


def _word(text: str) -> Sign:
    return Sign("word", word=text)


def _chips(chips: int) -> Sign:
    return Sign("chips", chips)


def _rule(picture: _Picture, *said: str) -> PicturedRule:
    return PicturedRule(picture, sentences(*said))


def _rules(rules: Rules, stakes: Stakes) -> Iterator[PicturedRule]:
    yield from _cards(rules)
    for i, rule in enumerate(rules.wilds):
        picture, text = _wild(rules, rule)
        means = "A wild stands for any card, and five of a kind is possible." if words.makes_fives(rules) else ""
        yield _rule(picture, text, (means or words.WILD_MEANS) * (not i and rule != wild_rules.WildJokers((BUG,))))
    if rules.wild_fee:
        fee = rules.wild_fee * stakes.bet
        yield _rule(
            (_STAR, _word("held"), _ARROW, _chips(fee)), f"When hands are shown, each wild you hold costs {fee}."
        )
    yield from (_part(rules, part) for part in rules.parts)
    for ranking in dict.fromkeys(part.ranking for part in rules.parts):
        if isinstance(ranking, Ranking) and not ranking.is_low and ranking.size > 2:
            yield _rule((_word("best"), _ARROW, _word("worst")), words.order_of_hands(rules, ranking))
    yield from _forced(rules, stakes)
    yield from (_trigger(rules, trigger, stakes) for trigger in rules.triggers)
    for step in {type(step): step for step in rules.steps}.values():
        yield from _choice(rules, step, stakes)
    yield from _order(rules, stakes)
    if rules.posts:
        yield _rule(
            (_chips(rules.posts * words.post_price(stakes)), _ARROW, *[Sign("post")] * min(5, rules.posts)),
            words.buying_posts(rules, stakes),
            "Posts are lives: each hand that you don’t win costs one. The last player left takes all those lost.",
        )
    if rules.running_deck:
        text = "The next hand comes from the rest of the deck. It is shuffled only when too few cards are left."
        yield _rule((_BACK, _BACK, _BACK, _ARROW, _BACK, _BACK, _ARROW, _BACK), text)


def _cards(rules: Rules) -> Iterator[PicturedRule]:
    deck = len(rules.deck) - len(rules.jokers)
    if (lowest := rank_of(min(rules.deck))) != TWO:
        text = f"The deck is short: {deck} cards, with nothing below {a_rank(lowest)}."
        yield _rule((Sign("rank", lowest), _word("to"), Sign("rank", ACE)), text)
    deals = [step for step in rules.steps if isinstance(step, steps.Deal)]
    own = tuple(sign for step in deals for sign in (*[_BACK] * step.down, *[_FACE] * step.up))
    dealt = f"From a deck of {deck}, you are dealt {words.dealt(sum(s.down for s in deals), sum(s.up for s in deals))}"
    dealt += ", in stages." if deals[1:] else "."
    if thrown := sum(step.count for step in rules.steps if isinstance(step, steps.Discard)):
        dealt += f" Later you must discard {number(thrown)}."
    if not rules.table:
        short = "If the deck runs out, one last card is turned for all." * shares_last_card(rules, rules.seats)
        yield _rule(own, dealt, wording.hand(rules), short)
        return
    shared = f"{capital(counted(rules.table, 'more lies', 'more lie'))} on the table, shared by all."
    if rules.table == 1:
        yield _rule((*own, _word("+"), Sign("table")), dealt, shared)
    else:
        yield _rule(own, dealt)
        yield _rule((Sign("places"),), shared, "They start face down, and each is known by its place, as shown here.")
    least, most = rules.use_hole
    if wording.no_choice(rules) or least == most:
        held: _Picture = (_BACK,) * min(most, rules.final_hole[1]) or (_word("none"),)
    else:
        held = _word(f"{least}–{most}" if wording.restricts_hole(rules) else "any"), _BACK
    picture = *held, _word("+"), Sign("table", 0 if rules.lines else None)
    said = [wording.hand(rules, part=table_part(rules) if rules.parts[0].held else None)]
    if line_part(rules):
        named = wording.lines(rules) if len(wording.lines(rules)) < 80 else ""
        said.insert(0, sentences("A hand may use only one line of the table.", named))
    if rules.picture.slides is not None and rules.lines:
        said.append(f"{capital(wording.place(rules, rules.picture.slides))} slides to join it.")
    if line_part(rules) and not rules.picks:
        said.append(
            "Your best line counts, and each half may use its own." if _two_lines(rules) else "Your best line counts."
        )
    yield _rule(picture, *said)


def _two_lines(rules: Rules) -> bool:
    return sum(isinstance(part.ranking, Ranking) and part.line is None and not part.held for part in rules.parts) > 1


def _wild(rules: Rules, rule: wild_rules.WildRule) -> tuple[_Picture, str]:
    ace = f" The ace counts {'low' if rule.ace_low else 'high'}." if isinstance(rule, wild_rules.Lowest) else ""
    match rule:
        case wild_rules.WildRanks(ranks):
            return (*(Sign("rank", rank) for rank in ranks), _ARROW, _STAR), f"{ranks_wild(ranks)}."
        case wild_rules.WildJokers(cards) if BUG in cards:
            return (Sign("card", BUG), _ARROW, Sign("rank", ACE), _word("or"), _STAR), words.bug(rules)
        case wild_rules.WildJokers(cards):
            text = "Two jokers are added, and are wild." if cards[1:] else "A joker is added, and is wild."
            return (*(Sign("card", card) for card in cards), _ARROW, _STAR), text
        case wild_rules.WildCards(cards):
            text = f"{capital(the(cards))} {'are' if cards[1:] else 'is'} wild."
            return (*(Sign("card", card) for card in cards[:5]), _ARROW, _STAR), text
        case wild_rules.WildTableCard(position, only_one, mates):
            card, back = wording.place(rules, position), Sign("back", word=rules.picture.labels[position])
            if mates:
                text = f"The other three cards of the same rank as {card} are wild, but it is not."
                return (back, _ARROW, *[Sign("face", word="=", mark="wild")] * 3), text
            if only_one:
                return (back, _ARROW, _STAR), f"{capital(card)} is wild, but not the rest of its rank."
            return (back, _word("rank"), _ARROW, _STAR), f"{capital(card)} is wild, and so is every card of its rank."
        case wild_rules.WildFollowing(rank):
            text = (
                f"When {a_rank(rank)} comes face up, the next up card makes its own rank wild, even if it comes "
                f"in a later round. Each new face-up {rank_name(rank)} cancels that rank. "
                "If no up card follows, none replaces it."
            )
            return (Sign("rank", rank), _word("then"), Sign("face", word="?"), _ARROW, _STAR), text
        case wild_rules.LowestOnTable():
            which = "The one lowest card on the table" if rule.only_one else "The lowest rank on the table"
            return (_word("lowest"), Sign("table"), _ARROW, _STAR), f"{which} is wild.{ace}"
        case wild_rules.LowestInHole():
            text = f"The lowest rank that you hold{' face down' * rule.hidden} is wild, for you alone.{ace}"
            return (_word("lowest"), _BACK, _ARROW, _STAR), text
    assert_never(rule)


def _part(rules: Rules, part: PotPart) -> PicturedRule:
    picture: _Picture
    match ranking := part.ranking:
        case HiddenCard(card):
            picture = Sign("card", card), _word("hidden")
        case HiddenSuit(suit, lowest):
            cards = [card for card in rules.deck if card % 4 == suit and card not in rules.jokers]
            picture = Sign("card", min(cards) if lowest else max(cards)), _word("hidden")
        case Ranking() if part.line is not None:
            picture = (Sign("table", part.line),)
        case Ranking() if part.held:
            picture = (_BACK,) * ranking.size
        case Ranking() if ranking.is_low:
            picture = tuple(Sign("rank", rank) for rank in words.best_low(rules, ranking).plays_as)
        case Ranking():
            picture = (_word("best hand"),)
        case _:
            assert_never(ranking)
    how = wording.ranking_rule(ranking) if isinstance(ranking, Ranking) else ""
    if isinstance(ranking, HiddenSuit):
        how = "The ace is high."
    elif part == rules.parts[0] and not (how or part.qualifier or rules.guts):
        how = "Equal hands share it. If all the others fold, the last player takes the pot."
    prize = _word("½ pot" if rules.split else "pot")
    both = "One player can win both halves." * (part != rules.parts[0] and not rules.declares)
    return _rule((*picture, _ARROW, prize), words.prize(rules, part), how, words.unclaimed(rules, part), both)


def _forced(rules: Rules, stakes: Stakes) -> Iterator[PicturedRule]:
    cap = words.raise_cap(stakes) * any(isinstance(step, steps.Betting) for step in rules.steps)
    if stakes.blinds:
        small, big = stakes.blinds
        text = f"Before the deal, the two players left of the dealer must bet {small} and {big}: the blinds."
        later = "" if rules.showing_opens else "Later rounds start left of the dealer."
        yield _rule((_chips(small), _word("and"), _chips(big)), text, "The next player acts first.", later, cap)
    else:
        by_seat = not (rules.showing_opens or rules.guts or stakes.bring_in)
        text = f"Before the deal, everyone pays {stakes.ante} into the pot: the ante."
        yield _rule(
            (_word("all"), _ARROW, _chips(stakes.ante)), text, "Betting starts left of the dealer." * by_seat, cap
        )


def _order(rules: Rules, stakes: Stakes) -> Iterator[PicturedRule]:
    picture: _Picture
    if stakes.bring_in:
        picture = _word("highest" if rules.low_only else "lowest"), _FACE, _ARROW, _chips(stakes.bring_in)
        yield _rule(picture, words.bring_in(rules, stakes))
    if rules.showing_opens:
        yield _rule(
            (_word("lowest" if rules.low_only else "best"), _FACE, _FACE, _ARROW, _word("first")),
            words.opener(rules, stakes),
        )
    if least := rules.open_with:
        picture = (*[Sign("rank", least.rank)] * (1 + least.kind), _word("+")) if least.rank else (_word("good hand"),)
        yield _rule((*picture, _ARROW, _word("bet")), words.least_to_open(rules, stakes))


def _trigger(rules: Rules, trigger: Trigger, stakes: Stakes) -> PicturedRule:
    named = *(Sign("rank", rank) for rank in trigger.ranks), *(Sign("card", card) for card in trigger.cards)
    cause = (_STAR,) if trigger.on_wild else named if len(named) < 5 else (Sign("face", word="?"),)
    effect: _Picture
    match trigger.effect:
        case Effect.EXTRA_CARD:
            effect = _word("+"), _BACK
        case Effect.LEVY | Effect.FEE:
            effect = _word("pay"), _chips(trigger.bets * stakes.bet)
        case Effect.REDEAL:
            effect = (_word("redeal"),)
        case Effect.DEAD_RANK if wording.any_card(trigger):
            cause = (Sign("card", make(ACE, 3)),)
            effect = tuple(Sign("card", make(ACE, suit), mark="dead") for suit in range(2))
            effect += (_word("dead"),)
        case Effect.DEAD_RANK:
            effect = (_word("rank dies"),)
        case _:
            assert_never(trigger.effect)
    return _rule((*cause, *[_word("up")] * trigger.on_up, _ARROW, *effect), words.named_trigger(rules, trigger, stakes))


def _choice(rules: Rules, step: steps.Step, stakes: Stakes) -> Iterator[PicturedRule]:
    """What a kind of step means. The order of play says when, how many and at what price."""
    match step:
        case steps.Exchange():
            text = "To draw is to swap any of your cards for new ones from the deck. You may keep them all."
            yield _rule((Sign("back", mark="dead"), _ARROW, _word("new"), _BACK), text)
        case steps.Show():
            text = "To show is to turn hidden cards of your choice face up. All choose first, then turn together."
            yield _rule((_BACK, _ARROW, _FACE), text)
        case steps.Give():
            text = "To pass is to give hidden cards to the player on your left, and get as many from your right."
            yield _rule((_word("left"), _word("‹"), _BACK, _word("‹"), _word("right")), text)
        case steps.BuyWilds(fee):
            text = f"A wild counts only if you pay {fee * stakes.bet} for it at the end, even one on the table."
            yield _rule((_chips(fee * stakes.bet), _ARROW, _STAR), text, "Jokers are free." * bool(rules.jokers))
        case steps.Pick():
            text = "You pick your line before any hand is shown, and the pick stands."
            both = "That one line must serve for both halves." * rules.split
            yield _rule((Sign("table", 0), _word("or"), Sign("table", 1)), text, both)
        case steps.Declare():
            yield _rule((_word("high, low or both?"),), words.DECLARING, words.BOTH_WAYS)
        case steps.InOrOut():
            text = "There is no betting. All say at once “in” or “out”, and only those in can win the pot."
            yield _rule((_word("in or out?"),), text)
            yield _rule((_word("in, and lose"), _ARROW, _word("pay")), words.matching(stakes))
            yield _rule((_word("tie"), _ARROW, _word("share")), "Equal best hands share the pot, and don’t match it.")
            yield _rule(
                (_word("one in"), _ARROW, _word("pot")), "A player alone in takes the pot, and no deal follows."
            )
            text = f"With nobody in, everyone pays {stakes.ante} more and is dealt again."
            yield _rule((_word("none in"), _ARROW, _chips(stakes.ante)), text)
            yield _rule((_word(f"deal {MOST_GUTS_DEALS}"), _ARROW, _word("the last")), words.LAST_DEAL)
        case steps.Deal() | steps.Betting() | steps.Turn() | steps.Discard() | steps.Buy():
            pass
        case _:
            assert_never(step)


def _play(rules: Rules, stakes: Stakes) -> Iterator[PicturedRule]:
    for step in rules.steps:
        yield PicturedRule(*_step(rules, step, stakes))
    yield PicturedRule((), "Split the pot" if rules.split else f"{'Lowest' if rules.low_only else 'Best'} hand wins")


def _step(rules: Rules, step: steps.Step, stakes: Stakes) -> tuple[_Picture, str]:
    match step:
        case steps.Deal(down, up):
            ways = ", ".join(f"{count} {way}" for count, way in ((down, "down"), (up, "up")) if count)
            return (*[_BACK] * down, *[Sign("face")] * up), ways
        case steps.Betting(big, if_exchanged):
            return (), f"Bet {stakes.bet * (1 + big)}{', if anyone drew' * if_exchanged}"
        case steps.Turn(positions):
            which = "all" if len(positions) == rules.table > 1 else wording.places(rules, positions)
            return (Sign("face"),), f"Turn {which}"
        case steps.Discard(count):
            return (Sign("back", mark="dead"),), f"Discard {count}"
        case steps.Exchange(most, fee):
            return (), f"Draw up to {most}{f', {fee * stakes.bet} each' if fee else ''}"
        case steps.Buy(fee):
            return (_BACK,), f"May buy 1 for {fee * stakes.bet}" if fee else "May take 1"
        case steps.BuyWilds():
            return (_STAR,), "Pay for wilds"
        case steps.Pick():
            return (), "Pick a line"
        case steps.Show(count):
            return (Sign("face"),), f"Show {count}"
        case steps.Give(count):
            return (), f"Pass {count} left"
        case steps.Declare():
            return (), "Declare"
        case steps.InOrOut():
            return (), "In or out"
    assert_never(step)
